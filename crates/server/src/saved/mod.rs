//! The teams and terms that an account keeps under a name. It calls the `store` and the rules.

mod team_check;

use twister_protocol::{AccountId, SavedTeam, SavedTerms};
use twister_rules::Ability;
use twister_text::{Text, text};

pub(crate) use self::team_check::check_teams;
use crate::{
    app::App,
    error::{Result, request_error},
    store::{Change, SavedChange},
    util::{json, text::line},
};

/// Of each kind.
const MAX_SAVED: usize = 30;
const MAX_PIECES: usize = 32;
const MAX_TERMS_BYTES: usize = 2000;

pub(crate) fn name(given: &str) -> Result<String> {
    line(text!("a-name"), given, 1..=40)
}

pub(crate) async fn save_team(app: &App, account: AccountId, mut team: SavedTeam) -> Result<()> {
    team.name = name(&team.name)?;
    if !(1..=MAX_PIECES).contains(&team.pieces.len()) {
        return Err(request_error!(BadRequest, "saved-team-size", most = MAX_PIECES));
    }
    team.pieces.sort();
    let mut neighbours = team.pieces.windows(2);
    if let Some(twice) = neighbours.find(|two| two[0] == two[1] && !two[0].has(Ability::Common)) {
        let piece = Text::key(format!("piece-{}", twice[0]));
        return Err(request_error!(BadRequest, "saved-team-twice", piece));
    }
    let _permit = app.saves.acquire(account).await;
    let saved = app.store.read().saved_teams(account).await?;
    if saved.iter().filter(|other| other.name != team.name).count() >= MAX_SAVED {
        return Err(request_error!(LimitReached, "saved-team-limit", most = MAX_SAVED));
    }
    Ok(app.store.commit(vec![Change::Saved(account, SavedChange::SaveTeam(team))]).await?)
}

pub(crate) async fn save_terms(app: &App, account: AccountId, mut new: SavedTerms) -> Result<()> {
    new.name = name(&new.name)?;
    if json::bytes(&new.terms).len() > MAX_TERMS_BYTES {
        return Err(request_error!(BadRequest, "saved-terms-size", most = MAX_TERMS_BYTES));
    }
    let _permit = app.saves.acquire(account).await;
    let saved = app.store.read().saved_terms(account).await?;
    if saved.iter().filter(|other| other.name != new.name).count() >= MAX_SAVED {
        return Err(request_error!(LimitReached, "saved-terms-limit", most = MAX_SAVED));
    }
    Ok(app.store.commit(vec![Change::Saved(account, SavedChange::SaveTerms(new.into()))]).await?)
}
