//! Guests and their tokens. Only a token's hash is stored.

use sha2::{Digest, Sha256};
use twister_protocol::{Account, AccountId, ApiError, ErrorCode, Guest};
use uuid::Uuid;

use crate::{
    node::wall_time,
    store::{Change, Store},
};

/// Lets people and secret scanners recognise a token.
const TOKEN_PREFIX: &str = "twister_";
const LONGEST_NAME: usize = 40;

pub(crate) async fn add_guest(store: &Store, name: &str) -> Result<Guest, ApiError> {
    let name = name.trim();
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        let cause = format!("A name must have from 1 to {LONGEST_NAME} characters.");
        return Err(ErrorCode::BadRequest.because(cause));
    }
    if name.chars().any(char::is_control) {
        return Err(ErrorCode::BadRequest.because("A name cannot hold control characters."));
    }
    let account = Account { id: AccountId(Uuid::new_v4()), name: name.into() };
    let token = format!("{TOKEN_PREFIX}{}", hex::encode(rand::random::<[u8; 32]>()));
    let guest =
        Change::Guest { account: account.clone(), token_hash: hash(&token), at: wall_time() };
    store.commit(vec![guest]).await?;
    Ok(Guest { token, account })
}

pub(crate) async fn authenticate(store: &Store, token: &str) -> Result<Account, ApiError> {
    let account = store.read().account(&hash(token)).await?;
    account.ok_or_else(|| ErrorCode::Unauthorized.because("This server does not know that token."))
}

fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}
