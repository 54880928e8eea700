//! A case file is run or refused.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Err(error) = twister_rules::run_cases(text) {
        twister_fuzz::check_refusal(&error, text);
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    twister_fuzz::mutate(data, size, most, seed)
});

libfuzzer_sys::fuzz_crossover!(|one: &[u8], other: &[u8], out: &mut [u8], seed: u32| {
    twister_fuzz::cross(one, other, out, seed)
});
