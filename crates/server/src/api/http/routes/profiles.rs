//! Profiles and leaderboards, and what an administrator can do to an account.

use twister_protocol::{
    AccountId, AccountList, BanQuery, Leaderboard, LeaderboardQuery, ModerationKind, PasswordReset,
    PastGameList, PastGameQuery, Profile,
};

use super::{
    AppState, Caller, Json, JsonResult, MaybeCaller, Path, Query, Routes, callers_language,
};
use crate::{
    accounts::{self, check_administrator, unknown_account},
    error::request_error,
    language::Translate,
    moderation::{self, RecordEntry},
};

/// Ranks are found by counting rows from the top, so the offset is limited.
const LARGEST_OFFSET: u32 = 10_000;

pub(super) fn routes() -> Routes {
    Routes::default()
        .get("/leaderboard", leaderboard, "leaderboard", "Lists the highest ratings")
        .get("/bans", list_bans, "bans", "Lists banned accounts, for an administrator")
        .under("/accounts/{account}")
        .get("", profile, "profile", "Gives an account and its ratings")
        .get("/games", past_games, "past_games", "Lists finished games")
        .put("/ban", ban::<true>, "ban", "Bans an account and its bots, for an administrator")
        .delete("/ban", ban::<false>, "lift_ban", "Lifts a ban, for an administrator")
        .post("/password", reset, "reset_password", "Resets a password, for an administrator")
}

async fn leaderboard(
    app: AppState,
    Query(page): Query<LeaderboardQuery>,
) -> JsonResult<Leaderboard> {
    if page.offset > LARGEST_OFFSET {
        return Err(request_error!(BadRequest, "http-offset", most = LARGEST_OFFSET).into());
    }
    Ok(Json(Leaderboard::builder().leaders(app.store.read().leaders(page).await?).build()))
}

async fn profile(app: AppState, Path(id): Path<AccountId>) -> JsonResult<Profile> {
    let store = app.store.read();
    let stored = store.stored_account(id).await?.ok_or_else(unknown_account)?;
    let owner = match stored.owner {
        Some(owner) => store.account_by_id(owner).await?,
        None => None,
    };
    Ok(Json(
        Profile::builder()
            .account(stored.account)
            .maybe_owner(owner)
            .created_at(stored.created_at)
            .banned(stored.banned)
            .ratings(store.ratings(id).await?)
            .build(),
    ))
}

async fn past_games(
    app: AppState,
    MaybeCaller(viewer): MaybeCaller,
    Path(id): Path<AccountId>,
    Query(page): Query<PastGameQuery>,
) -> JsonResult<PastGameList> {
    accounts::by_id(&app.store, id).await?;
    let games = app.store.read().past_games(id, viewer.map(|viewer| viewer.id), page).await?;
    Ok(Json(PastGameList::builder().games(games.translated(callers_language())).build()))
}

async fn ban<const BANNED: bool>(
    app: AppState,
    caller: Caller,
    Path(id): Path<AccountId>,
) -> JsonResult<Profile> {
    moderation::set_banned(&app, &caller, id, BANNED).await?;
    profile(app, Path(id)).await
}

async fn reset(
    app: AppState,
    caller: Caller,
    Path(id): Path<AccountId>,
) -> JsonResult<PasswordReset> {
    let entry = RecordEntry::new(ModerationKind::ResetPassword, &caller, None);
    let password = accounts::reset_password(&app, &caller, id).await?;
    entry.about(app.store.read().account_by_id(id).await?).commit(&app).await?;
    Ok(Json(PasswordReset::builder().password(password).build()))
}

async fn list_bans(
    app: AppState,
    caller: Caller,
    Query(page): Query<BanQuery>,
) -> JsonResult<AccountList> {
    check_administrator(&caller)?;
    Ok(Json(AccountList::builder().accounts(app.store.read().bans(page).await?).build()))
}
