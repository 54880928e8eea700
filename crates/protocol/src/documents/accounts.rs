//! The routes of accounts, their administration and their ratings.

use super::route::Route;
use crate::{
    account::{
        AccessTokenList, Account, AccountList, AccountQuery, BanQuery, Credentials, NewAccessToken,
        NewBot, PasswordChange, PasswordReset, SignIn,
    },
    rating::{Leaderboard, LeaderboardQuery, PastGameList, PastGameQuery, Profile},
};

pub(super) fn routes() -> Vec<Route> {
    let (tokens, token) = ("/api/v1/accounts/{id}/tokens", "/api/v1/accounts/{id}/tokens/{token}");
    let (ban, password) = ("/api/v1/accounts/{id}/ban", "/api/v1/accounts/{id}/password");
    vec![
        Route::new(
            "post",
            "/api/v1/accounts",
            "register",
            "Registers the calling guest, or anyone",
        )
        .takes::<SignIn>()
        .gives::<Credentials>(),
        Route::new("post", "/api/v1/sessions", "sign_in", "Trades a password for a token")
            .takes::<SignIn>()
            .gives::<Credentials>(),
        Route::new("delete", "/api/v1/sessions/current", "sign_out", "Revokes the caller's token")
            .needs_token()
            .gives::<Account>(),
        Route::new(
            "put",
            "/api/v1/me/password",
            "change_password",
            "Changes the caller's password",
        )
        .needs_token()
        .takes::<PasswordChange>()
        .gives::<Account>(),
        Route::new("get", "/api/v1/me/bots", "own_bots", "Lists the caller's bots")
            .needs_token()
            .gives::<AccountList>(),
        Route::new("post", "/api/v1/me/bots", "add_bot", "Makes a bot account")
            .needs_token()
            .takes::<NewBot>()
            .gives::<Credentials>(),
        Route::new("get", tokens, "tokens", "Lists the tokens of the caller or its bot")
            .needs_token()
            .gives::<AccessTokenList>(),
        Route::new("post", tokens, "add_token", "Makes a token for the caller's bot")
            .needs_token()
            .takes::<NewAccessToken>()
            .gives::<Credentials>(),
        Route::new("delete", token, "revoke_token", "Revokes a token of the caller or its bot")
            .needs_token()
            .gives::<AccessTokenList>(),
        Route::new("get", "/api/v1/accounts", "accounts", "Finds people and bots by name")
            .reads::<AccountQuery>()
            .gives::<AccountList>(),
        Route::new("get", "/api/v1/accounts/{id}", "profile", "Gives an account and its ratings")
            .gives::<Profile>(),
        Route::new("get", "/api/v1/accounts/{id}/games", "past_games", "Lists finished games")
            .reads::<PastGameQuery>()
            .gives::<PastGameList>(),
        Route::new("get", "/api/v1/leaderboard", "leaderboard", "Lists the highest ratings")
            .reads::<LeaderboardQuery>()
            .gives::<Leaderboard>(),
        Route::new("get", "/api/v1/bans", "bans", "Lists banned accounts, for an administrator")
            .needs_token()
            .reads::<BanQuery>()
            .gives::<AccountList>(),
        Route::new("put", ban, "ban", "Bans an account and its bots, for an administrator")
            .needs_token()
            .gives::<Profile>(),
        Route::new("delete", ban, "lift_ban", "Lifts a ban, for an administrator")
            .needs_token()
            .gives::<Profile>(),
        Route::new("post", password, "reset_password", "Resets a password, for an administrator")
            .needs_token()
            .gives::<PasswordReset>(),
    ]
}
