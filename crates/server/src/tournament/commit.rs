//! Creating tournaments, and committing changes to them by compare-and-swap.

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
    net::IpAddr,
    sync::Arc,
    time::Duration,
};

use futures_util::{StreamExt, stream};
use tokio::time::sleep;
use twister_protocol::{
    Account, AccountId, LobbyId, NewCopy, PersonalLink, ServerMessage, Status, TournamentId,
    TournamentNotice, TournamentTerms,
};

use super::{
    editor::TournamentEditor,
    model::{Entry, PendingCommand, Ranking, Tournament, plan},
    read::{info, load},
    spectators::RevokedSpectators,
    table_commands::{LOCK_TIME, run},
};
use crate::{
    accounts::permissions,
    app::App,
    content::LobbyContent,
    error::{Result, request_error},
    lobby,
    pubsub::Topic,
    store::{Change, Lobby, StoreError, StoredAct, TournamentRow},
    util::{
        codec::encode,
        time::{Millis, downtime_clock, wall_time},
        workers,
    },
};

/// Boxed, so that the commit loop is compiled once and not for each kind of change.
type Edit = Arc<dyn Fn(&mut TournamentEditor) -> Result<Answer> + Send + Sync>;
type Answer = Box<dyn Any + Send>;

const RETRY: Millis = 1_000;
const ATTEMPTS: u64 = 100;
const TOURNAMENTS_AT_ONCE: usize = 8;
const MAX_FOUNDED: i64 = 100;

pub(crate) async fn create(
    app: &App,
    founder: Account,
    terms: TournamentTerms,
) -> Result<TournamentId> {
    let event = prepare(app, founder, terms).await?;
    app.store.commit(vec![save(&event, 0, &BTreeSet::new(), &[])?]).await?;
    Ok(event.id)
}

/// Founds a tournament like `original`, for one of its organisers. Each person who is entered again
/// counts as a new guest of that address.
pub(crate) async fn copy(
    app: &App,
    original: TournamentId,
    (founder, address): (Account, IpAddr),
    new: NewCopy,
) -> Result<(TournamentId, Vec<PersonalLink>)> {
    info(app, original).await?.check_organiser(founder.id)?;
    let (original, _) = load(app, original).await?;
    let terms = new.terms.unwrap_or_else(|| original.terms.clone().with_starts_at(None));
    permissions::may_compete(app, &founder, &terms).await?;
    let mut organisers = Vec::new();
    for organiser in original.organisers() {
        match permissions::may_appoint(app, &founder, organiser).await {
            Ok(()) => organisers.push(organiser.clone()),
            Err(error) if error.retryable => return Err(error),
            Err(_) => {}
        }
    }
    let event = prepare(app, founder, terms).await?;
    let (id, content) = (event.id, content(app, &event.terms).await?);
    let mut editor = TournamentEditor::new((event, 0), content, 0, wall_time(), 0);
    editor.departed =
        app.store.read().banned_or_deleted_among(&Vec::from_iter(members(&original))).await?;
    let draft = workers::TOURNAMENTS.run(move || -> Result<_> {
        let links = editor.copy_people(&original, organisers, new.entrants)?;
        editor.event.number_namesakes();
        editor.changes.push(save(&editor.event, 0, &BTreeSet::new(), &editor.acts)?);
        Ok((links, editor.changes))
    });
    let (links, changes) = draft.await.map_err(StoreError::record)??;
    links.iter().try_for_each(|_| app.limiters.guest(address))?;
    app.store.commit(changes).await?;
    Ok((id, links))
}

/// The record of a new tournament, if `founder` may have one on these terms.
async fn prepare(app: &App, founder: Account, mut terms: TournamentTerms) -> Result<Tournament> {
    let lobby = admit(app, terms.lobby, Some(founder.id)).await?;
    let shape = plan::check(&content(app, &terms).await?.library, &founder, &mut terms)?;
    plan::check_start(terms.starts_at, wall_time())?;
    check_founder_limit(app, founder.id).await?;
    Ok(Tournament {
        id: TournamentId::random(),
        created_at: wall_time(),
        terms,
        in_private_lobby: lobby.is_some_and(|lobby| lobby.private),
        teams: shape.teams,
        table_sizes: shape.table_sizes,
        founder,
        helpers: Vec::new(),
        status: Status::Open,
        called_off: false,
        held_up: None,
        held_up_text: None,
        entries: Vec::new(),
        rounds: Vec::new(),
        acts: 0,
        undelivered: Vec::new(),
        commands_issued: 0,
        delivery_locked_until: 0,
        ranking: Ranking::Second,
        ended_early: false,
        locked: false,
        reopened: false,
        retry: None,
        warning: None,
        warning_text: None,
        changed: BTreeMap::new(),
    })
}

/// Refuses one more unfinished tournament of a founder who has too many.
pub(crate) async fn check_founder_limit(app: &App, founder: AccountId) -> Result<()> {
    if app.store.read().tournaments_founded(founder).await? >= MAX_FOUNDED {
        return Err(request_error!(LimitReached, "tournament-limit", most = MAX_FOUNDED));
    }
    Ok(())
}

/// Refuses someone who may not use the lobby, if there is one.
pub(crate) async fn admit(
    app: &App,
    lobby: Option<LobbyId>,
    account: Option<AccountId>,
) -> Result<Option<Lobby>> {
    match lobby {
        Some(id) => lobby::admit(app, id, account).await.map(Some),
        None => Ok(None),
    }
}

async fn content(app: &App, terms: &TournamentTerms) -> Result<Arc<LobbyContent>> {
    match terms.lobby {
        Some(id) => lobby::content(app, id).await,
        None => Ok(Arc::new(LobbyContent::read(app.library.clone(), &[]))),
    }
}

/// Makes one change, and all that follows from it. `edit` runs on a blocking thread, and again
/// whenever someone else has written first.
pub(crate) async fn change<T: Send + 'static>(
    app: &App,
    id: TournamentId,
    edit: impl Fn(&mut TournamentEditor) -> Result<T> + Send + Sync + 'static,
) -> Result<T> {
    let edit: Edit = Arc::new(move |editor| Ok(Box::new(edit(editor)?)));
    let answer = commit_and_deliver(app, id, edit).await?;
    Ok(*answer.downcast().expect("it is what `edit` returned"))
}

async fn commit_and_deliver(app: &App, id: TournamentId, edit: Edit) -> Result<Answer> {
    let (answer, mut undelivered) = commit(app, id, edit).await?;
    // The change is committed now. If delivery fails, the tournament stays due and a background job
    // retries.
    while !undelivered.is_empty() {
        let done = run(app, &undelivered).await;
        let free_at = if done.len() == undelivered.len() { 0 } else { wall_time() + RETRY };
        let remove_delivered: Edit = Arc::new(move |editor| {
            editor.event.undelivered.retain(|pending| !done.contains(&pending.number));
            editor.event.delivery_locked_until = free_at;
            Ok(Box::new(()))
        });
        undelivered =
            commit(app, id, remove_delivered).await.map(|(_, more)| more).unwrap_or_default();
    }
    Ok(answer)
}

/// Runs `edit` on a copy that is thrown away.
pub(crate) async fn dry_run<T: Send + 'static>(
    app: &App,
    id: TournamentId,
    edit: impl FnOnce(&mut TournamentEditor) -> Result<T> + Send + 'static,
) -> Result<T> {
    let _lock = app.tournament_cache.lock(id).await;
    let (event, version) = load_with_new_names(app, id).await?;
    let content = content(app, &event.terms).await?;
    let mut editor = TournamentEditor::new((event, version), content, 0, wall_time(), 0);
    workers::TOURNAMENTS.run(move || edit(&mut editor)).await.map_err(StoreError::record)?
}

/// The record, in which the guests who have registered meanwhile are people.
async fn load_with_new_names(app: &App, id: TournamentId) -> Result<(Tournament, u64)> {
    let (mut event, version) = load(app, id).await?;
    for (account, name) in app.store.read().registered_among(&event.guests()).await? {
        event.note_registered(account, &name);
    }
    Ok((event, version))
}

/// Also returns the table commands that this node must deliver.
async fn commit(app: &App, id: TournamentId, edit: Edit) -> Result<(Answer, Vec<PendingCommand>)> {
    let _lock = app.tournament_cache.lock(id).await;
    for attempt in 0..ATTEMPTS {
        let (event, version) = load_with_new_names(app, id).await?;
        let (content, edit) = (content(app, &event.terms).await?, Arc::clone(&edit));
        let _opening = app.openings.acquire(event.founder.id).await;
        let tables_left = app.tables_left(event.founder.id).await?;
        let now = wall_time();
        let downtime = app.store.read().downtime(downtime_clock()).await?.total;
        let departed = app.store.read().banned_or_deleted_among(&could_return(&event)).await?;
        let mut editor =
            TournamentEditor::new((event, version), content, tables_left, now, downtime);
        editor.departed = departed;
        let draft = workers::TOURNAMENTS.run(move || draft(editor, &edit)).await;
        let Draft { answer, changes, undelivered, notice, revoked } =
            draft.map_err(StoreError::record)??;
        match app.store.commit(changes).await {
            Err(StoreError::Conflict) => {
                sleep(Duration::from_millis(rand::random_range(0..=attempt))).await;
            }
            committed => {
                committed?;
                app.pubsub.publish(Topic::Tournament(id), ServerMessage::Tournament(notice));
                revoked.disconnect(&app.pubsub);
                return Ok((answer, undelivered));
            }
        }
    }
    Err(request_error!(Unavailable, "tournament-busy"))
}

struct Draft {
    answer: Answer,
    changes: Vec<Change>,
    undelivered: Vec<PendingCommand>,
    notice: TournamentNotice,
    revoked: RevokedSpectators,
}

fn draft(mut editor: TournamentEditor, edit: &Edit) -> Result<Draft> {
    let before = editor.event.clone();
    editor.allow_for_downtime();
    let answer = edit(&mut editor)?;
    if before.status == Status::Finished {
        editor.resume_without_departed()?;
    }
    editor.event.number_namesakes();
    editor.pair_again |= editor.event.active() != before.active();
    editor.advance();

    let TournamentEditor { mut event, version, mut changes, acts, now, from_round, .. } = editor;
    event.note_changes(&before, version + 1);
    let (members, revoked) = (members(&before), RevokedSpectators::after_change(&before, &event));
    let mut undelivered = Vec::new();
    if !event.undelivered.is_empty() && event.delivery_locked_until <= now {
        event.delivery_locked_until = now + LOCK_TIME;
        undelivered.clone_from(&event.undelivered);
    }
    changes.push(save(&event, version, &members, &acts)?);
    let notice = TournamentNotice::builder()
        .tournament(event.id)
        .version(version + 1)
        .status(event.status)
        .round(event.rounds.len() as u32)
        .from_round(from_round)
        .build();
    Ok(Draft { answer, changes, undelivered, notice, revoked })
}

fn members(event: &Tournament) -> BTreeSet<AccountId> {
    let entrants = event.entries.iter().flat_map(Entry::accounts);
    event.organisers().map(|organiser| organiser.id).chain(entrants).collect()
}

/// A ban or a deletion has already put the others out, unless the tournament was over by then.
fn could_return(event: &Tournament) -> Vec<AccountId> {
    if event.status == Status::Finished {
        return Vec::from_iter(members(event));
    }
    event.entries.iter().filter(|entry| entry.out.is_some()).flat_map(Entry::accounts).collect()
}

fn save(
    event: &Tournament,
    read_at: u64,
    former: &BTreeSet<AccountId>,
    acts: &[StoredAct],
) -> Result<Change, StoreError> {
    let members = members(event);
    let authors = acts.iter().map(|stored| stored.act.by.id);
    let mut named = BTreeSet::from_iter(authors.chain(former.iter().copied()));
    if read_at == 0 {
        named.extend(event.copied_stand_ins().map(|(_, original)| original));
    }
    let acts = acts.iter().map(|act| encode(act).map(|bytes| (act.act.number, bytes)));
    Ok(Change::Tournament(Box::new(TournamentRow {
        read_at,
        summary: event.summary(),
        founder: event.founder.id,
        private: event.terms.private,
        lobby: event.terms.lobby,
        due: event.due(),
        record: encode(event)?,
        joined: members.difference(former).copied().collect(),
        left: former.difference(&members).copied().collect(),
        mentioned: named.difference(&members).copied().collect(),
        acts: acts.collect::<Result<_, _>>()?,
    })))
}

/// Advances each tournament that has a new result or has reached a set time.
pub(crate) async fn advance_due(app: &App) -> Result<(), StoreError> {
    advance_due_by(app, wall_time()).await
}

/// Records that this node is serving. After a time in which none was, every break is extended.
pub(crate) async fn note_serving(app: &App) -> Result<(), StoreError> {
    let now = downtime_clock();
    let was_down = app.store.read().downtime(now).await?.goes_on;
    app.store.commit(vec![Change::Serving(now)]).await?;
    if was_down { advance_due_by(app, Millis::MAX).await } else { Ok(()) }
}

async fn advance_due_by(app: &App, due_by: Millis) -> Result<(), StoreError> {
    let advance_due_by = |tournament| async move {
        if let Err(error) = change(app, tournament, |_| Ok(())).await {
            tracing::warn!(%tournament, %error, "a tournament cannot go on yet");
        }
    };
    let due = app.store.read().due_tournaments(due_by).await?;
    stream::iter(due).for_each_concurrent(TOURNAMENTS_AT_ONCE, advance_due_by).await;
    Ok(())
}
