//! The random keys in links and invitations, and what is stored of them and of tokens.

use sha2::{Digest, Sha256};

pub fn new_key() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}

pub fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}
