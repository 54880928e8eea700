//! Direct challenges. The first answer to be committed counts, on whichever node.

use twister_protocol::{
    Account, AccountId, Challenge, ChallengeId, ChallengeQuery, ChallengeStatus, GameTerms,
    NewChallenge, Player, ServerMessage,
};

use crate::{
    accounts::{self, permissions},
    api::limits::ClientKey,
    app::App,
    error::{Result, request_error},
    lobby, mail,
    pubsub::Topic,
    store::{ChallengeChange, Change, Deal, OnConflict, StoreError, TableMeta},
    table,
    util::time::{self, DAY_SECONDS, Millis, wall_time},
};

const USUAL_SECONDS: u32 = 5 * 60;
const USUAL_SLOW_SECONDS: u32 = 7 * DAY_SECONDS;
const MAX_SECONDS: u32 = 30 * DAY_SECONDS;
const PENDING_PER_ACCOUNT: i64 = 100;
/// How often the challenger to a live game is recorded as online.
const SEEN_EVERY: Millis = 5_000;
/// How long after that the challenge is kept, which is time enough to reconnect.
const RECONNECT_GRACE: Millis = 20_000;

pub(crate) async fn issue(app: &App, from: Account, new: NewChallenge) -> Result<Challenge> {
    // It appears on someone else's screen, so it counts against the chat limit.
    app.limiters.chat(ClientKey::Account(from.id))?;
    if new.expires_in_seconds.is_some_and(|seconds| !(1..=MAX_SECONDS).contains(&seconds)) {
        return Err(request_error!(BadRequest, "challenge-expiry", most = MAX_SECONDS));
    }
    let to = addressee(app, new.to.trim()).await?;
    if to.id == from.id {
        return Err(request_error!(BadRequest, "challenge-self"));
    }
    permissions::may_challenge(app, &from, &to).await?;
    let terms = match (new.terms, new.lobby) {
        (Some(terms), _) => terms,
        (None, Some(id)) => {
            lobby::usual_game(app, &lobby::admit(app, id, Some(from.id)).await?).await?.0
        }
        (None, None) => GameTerms::default(),
    };
    let usual = if terms.clock.is_slow() { USUAL_SLOW_SECONDS } else { USUAL_SECONDS };
    let seconds = new.expires_in_seconds.unwrap_or(usual);
    let created_at = wall_time();
    let challenge = Challenge::builder()
        .id(ChallengeId::random())
        .from(from)
        .to(to)
        .terms(terms)
        .maybe_lobby(new.lobby)
        .status(ChallengeStatus::Pending)
        .created_at(created_at)
        .expires_at(created_at + time::seconds(seconds))
        .build();
    prepare_table(app, &challenge, (&challenge.from, &challenge.to)).await?;
    if app.store.read().challenges_issued(challenge.from.id).await? >= PENDING_PER_ACCOUNT {
        return Err(request_error!(LimitReached, "challenge-limit", most = PENDING_PER_ACCOUNT));
    }
    let is_online = app.pubsub.has_local_subscriber(Topic::Account(challenge.from.id));
    let seen_at =
        time::is_live(challenge.terms.clock).then_some(if is_online { created_at } else { 0 });
    let issue = ChallengeChange::Issue { challenge: Box::new(challenge.clone()), seen_at };
    let mut changes = vec![Change::Challenge(issue)];
    changes.extend(mail::notices::of_challenge(app, &challenge).await?);
    let pending =
        || request_error!(AlreadyChallenged, "challenge-pending", name = challenge.to.name);
    app.store.commit(changes).await.refuse_conflict(pending)?;
    announce(app, &challenge);
    Ok(challenge)
}

/// A challenge from or to `party`. Nobody else learns that it exists.
pub(crate) async fn find(app: &App, id: ChallengeId, party: AccountId) -> Result<Challenge> {
    let challenge = app.store.read().challenge(id).await?;
    let own = challenge.filter(|challenge| [challenge.from.id, challenge.to.id].contains(&party));
    own.ok_or_else(|| request_error!(UnknownChallenge, "challenge-unknown"))
}

/// Accepts, declines or withdraws. The same answer again gets the same reply.
pub(crate) async fn answer(
    app: &App,
    id: ChallengeId,
    party: &Account,
    answer: ChallengeStatus,
) -> Result<Challenge> {
    let mut challenge = find(app, id, party.id).await?;
    if (answer == ChallengeStatus::Withdrawn) != (party.id == challenge.from.id) {
        return Err(request_error!(BadRequest, "challenge-wrong-party"));
    }
    if challenge.status == ChallengeStatus::Pending {
        // As they are now: a guest may have registered since.
        let challenger = app.store.read().stored_account(challenge.from.id).await?;
        let challenger = challenger.ok_or_else(accounts::unknown_account)?;
        let status = match answer {
            _ if challenge.expires_at <= wall_time() => ChallengeStatus::Expired,
            ChallengeStatus::Accepted if challenger.banned => ChallengeStatus::Withdrawn,
            answer => answer,
        };
        let game = match status {
            ChallengeStatus::Accepted => {
                Some(prepare_table(app, &challenge, (party, &challenger.account)).await?)
            }
            _ => None,
        };
        challenge = match settle(app, challenge, status, game).await {
            Err(StoreError::Conflict) => find(app, id, party.id).await?,
            settled => settled?,
        };
    }
    match challenge.status {
        status if status == answer => Ok(challenge),
        ChallengeStatus::Pending => Err(request_error!(Unavailable, "challenge-no-table")),
        ChallengeStatus::Expired => Err(request_error!(NotPending, "challenge-lapsed")),
        status => Err(request_error!(NotPending, "challenge-settled", status = status.to_string())),
    }
}

/// Declines the pending challenges that `to` no longer takes.
pub(crate) async fn decline_unwanted(app: &App, to: &Account) -> Result<()> {
    for challenge in all_pending(app, to.id).await?.into_iter().filter(|it| it.to.id == to.id) {
        // As they are now: a guest may have registered since.
        let from = accounts::by_id(&app.store, challenge.from.id).await?;
        let Err(refusal) = permissions::accepts_challenger(app, &from, to).await else { continue };
        if refusal.retryable {
            return Err(refusal);
        }
        settle(app, challenge, ChallengeStatus::Declined, None).await.ignore_conflict()?;
    }
    Ok(())
}

/// Withdraws the pending challenges from `account`, and declines those to it.
pub(crate) async fn settle_all(app: &App, account: AccountId) -> Result<(), StoreError> {
    for challenge in all_pending(app, account).await? {
        let status = match challenge.from.id == account {
            true => ChallengeStatus::Withdrawn,
            false => ChallengeStatus::Declined,
        };
        settle(app, challenge, status, None).await.ignore_conflict()?;
    }
    Ok(())
}

async fn all_pending(app: &App, party: AccountId) -> Result<Vec<Challenge>, StoreError> {
    let (mut all, mut query) = (Vec::new(), ChallengeQuery::default());
    loop {
        let page = app.store.read().challenges(party, query.clone(), wall_time()).await?;
        let Some(last) = page.last() else { return Ok(all) };
        query.before = Some(last.id);
        all.extend(page);
    }
}

/// Expires challenges, and forgets those that were settled long ago.
pub(crate) async fn expire_due(app: &App) -> Result<(), StoreError> {
    let (read, now) = (app.store.read(), wall_time());
    let mut online = read.challengers_unseen(now - SEEN_EVERY).await?;
    online.retain(|&challenger| app.pubsub.has_local_subscriber(Topic::Account(challenger)));
    if !online.is_empty() {
        let see = |challenger| Change::Challenge(ChallengeChange::MarkSeen { challenger, at: now });
        app.store.commit(online.into_iter().map(see).collect()).await?;
    }
    let left = read.abandoned_challenges(now - RECONNECT_GRACE).await?;
    for challenge in read.challenges_due(now).await?.into_iter().chain(left) {
        if challenge.status == ChallengeStatus::Pending {
            settle(app, challenge, ChallengeStatus::Expired, None).await.ignore_conflict()?;
        } else {
            let forget = Change::Challenge(ChallengeChange::Forget(challenge.id));
            app.store.commit(vec![forget]).await?;
        }
    }
    Ok(())
}

/// One transaction settles the challenge and opens its table, so neither happens twice or alone.
async fn settle(
    app: &App,
    mut challenge: Challenge,
    status: ChallengeStatus,
    game: Option<(TableMeta, Deal)>,
) -> Result<Challenge, StoreError> {
    challenge.status = status;
    challenge.table = game.as_ref().map(|(meta, _)| meta.id);
    let settle =
        ChallengeChange::Settle { challenge: Box::new(challenge.clone()), at: wall_time() };
    let mut changes = vec![Change::Challenge(settle)];
    changes.extend(game.as_ref().map(|(meta, deal)| Change::open(meta, deal)).transpose()?);
    changes.extend(game.iter().flat_map(|(meta, _)| Change::end_searches(meta)));
    app.store.commit(changes).await?;
    announce(app, &challenge);
    if let Some((meta, _)) = &game {
        app.notify_players(meta);
    }
    Ok(challenge)
}

/// The table that `challenge` would open. Refusals are worded for `caller`.
async fn prepare_table(
    app: &App,
    challenge: &Challenge,
    (caller, other): (&Account, &Account),
) -> Result<(TableMeta, Deal)> {
    let (from, to) = if caller.id == challenge.from.id { (caller, other) } else { (other, caller) };
    let terms = challenge.terms.clone().into();
    let (mut meta, deal) = match challenge.lobby {
        Some(id) => {
            let lobby = lobby::admit(app, id, Some(caller.id)).await?;
            lobby::admit_opponent(app, id, (other.id, &other.name)).await?;
            lobby::prepare_table(app, &lobby, from, terms).await?
        }
        None => table::prepare_table(&app.library, from, terms)?,
    };
    for player in [caller, other] {
        permissions::may_seat(app, caller, player, &meta).await?;
    }
    let [_, second] = meta.players.as_mut_slice() else {
        return Err(request_error!(BadSettings, "challenge-seats", seats = meta.players.len()));
    };
    *second = Some(Player::from(to));
    Ok((meta, deal))
}

async fn addressee(app: &App, to: &str) -> Result<Account> {
    let account = match to.parse() {
        Ok(id) => app.store.read().account_by_id(id).await?,
        Err(_) => accounts::named(&app.store, to).await?,
    };
    account.ok_or_else(|| request_error!(UnknownAccount, "challenge-nobody"))
}

fn announce(app: &App, challenge: &Challenge) {
    for party in [challenge.from.id, challenge.to.id] {
        let message = ServerMessage::Challenge { challenge: Box::new(challenge.clone()) };
        app.pubsub.publish(Topic::Account(party), message);
    }
}
