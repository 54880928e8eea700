//! Output that nobody reads, as under `| head`.

use std::io;

use crate::{
    case::WRONG,
    run::{folder_of, twister_into},
};

#[test]
fn a_closed_pipe_changes_no_exit_code_and_causes_no_panic() {
    let folder = folder_of(&[("wrong.case", WRONG)]);
    let commands = [
        ("catalog", 0, ""),
        ("rooms show", 0, ""),
        ("rooms check", 0, ""),
        ("selfplay --games 1", 0, ""),
        ("case wrong.case", 1, "error: 1 case failed\n"),
    ];
    for (args, code, err) in commands {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let run = twister_into(folder.path(), args, writer.into());
        assert_eq!((run.code, run.err.as_str()), (Some(code), err), "{args}");
    }
}
