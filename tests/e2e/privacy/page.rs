//! The operator's page of rules and privacy.

use std::fs;

use serde_json::json;

use crate::{
    harness::{Store, TestServer, complaint, twister},
    languages::read_in,
};

#[tokio::test]
async fn the_page_is_read_as_editors_save_it_and_given_in_the_readers_language() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rules.txt");
    fs::write(&file, "\u{feff}# Rules\r\n\r\nBe kind.\r\n").unwrap();
    let notepad = "\u{feff}# Règlement\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(folder.path().join("rules.fr.txt"), Vec::from_iter(notepad)).unwrap();
    let config = format!("privacy_page = {}", json!(file));
    let server = TestServer::start_with(Store::Sqlite, &config).await;
    assert_eq!(read_in(&server, "de", "/privacy").await["text"], "# Rules\n\nBe kind.");
    assert_eq!(read_in(&server, "fr-CA", "/privacy").await["text"], "# Règlement");
}

#[tokio::test]
async fn a_file_that_cannot_be_shown_stops_the_start_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes, cause) in [
        ("missing.txt", None, "No such file"),
        ("latin-1.txt", Some(&b"R\xe8glement"[..]), "not plain text in UTF-8"),
        ("word.docx", Some(b"PK\x03\x04\x14\x00"), "not plain text in UTF-8"),
        ("blank.txt", Some(b" \r\n"), "holds no text"),
        ("long.txt", Some(&vec![b'a'; 300_000]), "holds more than"),
    ] {
        bytes.iter().for_each(|bytes| fs::write(folder.path().join(name), bytes).unwrap());
        let mut serve = twister();
        serve.current_dir(&folder).args(["serve", "--listen", "127.0.0.1:0"]);
        let said = complaint(serve.args(["--privacy-page", name])).await;
        assert!(said.contains(name) && said.contains(cause), "{said}");
    }
}
