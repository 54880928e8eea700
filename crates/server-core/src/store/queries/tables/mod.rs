//! The SQL for tables. Their steps are in `log`, and their owners in `nodes`.

mod read;
mod write;

pub use self::read::{Listing, StoredTable};
pub(crate) use self::write::{MetaRow, TableRowUpdate, open, save_meta, update_rows};
