//! The documents under `docs/` are generated from the wire types.

use std::{env, fs, path::Path};

use serde_json::Value;

fn assert_current(name: &str, generated: &Value) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name);
    if env::var_os("TWISTER_WRITE_DOCS").is_some() {
        fs::write(&path, format!("{generated:#}\n")).expect("docs/ is writable");
    }
    let text = fs::read_to_string(&path).expect("the document exists");
    let committed: Value = serde_json::from_str(&text).expect("the document is JSON");
    assert!(
        committed == *generated,
        "docs/{name} is out of date: run `TWISTER_WRITE_DOCS=1 cargo test -p twister-protocol`"
    );
}

#[test]
fn the_committed_json_schema_is_current() {
    assert_current("protocol.schema.json", &twister_protocol::json_schema());
}

#[test]
fn the_committed_openapi_document_is_current() {
    assert_current("openapi.json", &twister_protocol::openapi());
}

#[test]
fn every_reference_in_both_documents_leads_to_a_schema() {
    for document in [twister_protocol::json_schema(), twister_protocol::openapi()] {
        let text = document.to_string();
        let targets: Vec<_> = text.split(r##""$ref":"#"##).skip(1).collect();
        assert!(!targets.is_empty());
        for target in targets.iter().filter_map(|rest| rest.split('"').next()) {
            assert!(document.pointer(target).is_some(), "{target} is missing");
        }
    }
}
