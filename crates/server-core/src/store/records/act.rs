//! An organiser's act, as a tournament's record holds it.

use serde::{Deserialize, Serialize};
use twister_protocol::Act;
use twister_text::Text;

use crate::util::codec::{CodecError, decode};

#[derive(Clone, Serialize)]
pub struct StoredAct {
    /// Its `text` is in English.
    #[serde(flatten)]
    pub act: Act,
    /// The same text for any language. An earlier release stored none.
    pub wording: Option<Text>,
}

impl StoredAct {
    /// In two passes, since `flatten` would read the ids in it as JSON has them.
    #[inline]
    pub(in crate::store) fn decode(bytes: &[u8]) -> Result<Self, CodecError> {
        #[derive(Deserialize)]
        struct Rest {
            #[serde(default)]
            wording: Option<Text>,
        }
        Ok(Self { act: decode(bytes)?, wording: decode::<Rest>(bytes)?.wording })
    }
}
