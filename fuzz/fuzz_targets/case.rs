//! A case file is run or refused.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Err(error) = twister_rules::run_cases(text) {
        twister_fuzz::check_refusal(&error, text);
    }
});
