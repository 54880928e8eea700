//! What is written reads back the same.

use std::net::TcpListener;

use sqlx::{query, query_scalar};
use twister_protocol::{AccountKind, Channel, ChatLine};

use super::fixture::{Fixture, guest, read_steps};
use crate::store::{
    Change, Role, StepRow, Store, StoreError, StoredStep,
    records::table::{Cause, ChatGroup, ChatMessage, StepEvents, StepWithScene},
};

on_both_databases! {
    a_token_hash_finds_its_account_and_text_stays_text,
    what_was_committed_is_there_when_the_database_is_opened_again,
    a_log_with_a_step_missing_is_refused_and_not_misread,
    a_row_or_a_record_with_one_bit_flipped_is_refused_and_not_misread,
    a_packed_game_reads_the_same_and_fits_in_fifty_kilobytes,
    each_chat_group_keeps_its_latest_lines,
}

async fn a_token_hash_finds_its_account_and_text_stays_text(f: Fixture) {
    let name = "Zoé'); DROP TABLE tokens; -- $1";
    let account = guest(&f.store, name).await;
    let holder = async |hash: &str| Some(f.store.read().token(hash).await.unwrap()?.account);
    assert_eq!(holder(&format!("hash of {name}")).await, Some(account));
    assert_eq!(holder("' OR ''='").await, None);
}

async fn what_was_committed_is_there_when_the_database_is_opened_again(f: Fixture) {
    let table = f.open(|_| {}).await;
    let id = table.meta.id;
    f.store.commit(table.step(1, 1, 500)).await.unwrap();

    let again = Store::open(&f.url, Role::Server).await.unwrap();
    let stored = again.read().table(id).await.unwrap().unwrap();
    assert_eq!((stored.meta, stored.seq, stored.owner), (table.meta, 1, Some(f.node)));
    assert!(again.read().deal(id).await.unwrap() == Some(table.deal));
    let saved =
        read_steps(&again, id, |step| Ok((step.game().to_vec(), step.bookkeeping()?))).await;
    assert_eq!(saved.unwrap(), [(table.game.save(), 500)]);
}

async fn a_log_with_a_step_missing_is_refused_and_not_misread(f: Fixture) {
    let table = f.open(|_| {}).await;
    f.store.commit((1..=3).map(|seq| table.plain_step(seq, 0)).collect()).await.unwrap();
    query("DELETE FROM log WHERE seq = 2").execute(&f.store.readers).await.unwrap();
    let error = read_steps(&f.store, table.meta.id, StoredStep::entry).await.unwrap_err();
    assert!(error.to_string().contains("step 2 is missing"), "{error}");
}

async fn a_row_or_a_record_with_one_bit_flipped_is_refused_and_not_misread(f: Fixture) {
    let table = f.open(|_| {}).await;
    let id = table.meta.id;
    let refuses_a_flip = async |select: &'static str, update: &'static str| {
        let mut value: Vec<u8> = query_scalar(select).fetch_one(&f.store.readers).await.unwrap();
        let middle = value.len() / 2;
        value[middle] ^= 1;
        query(update).bind(value).execute(&f.store.readers).await.unwrap();
        let error = read_steps(&f.store, id, StoredStep::entry).await.unwrap_err();
        assert!(error.to_string().contains("it is damaged"), "{error}");
    };
    f.store.commit(vec![table.plain_step(1, 0)]).await.unwrap();
    let pack = f.store.read().steps(id, move |steps| Change::pack(id, &steps)).await.unwrap();
    refuses_a_flip("SELECT page FROM log", "UPDATE log SET page = $1").await;
    f.store.commit(vec![pack]).await.unwrap();
    refuses_a_flip("SELECT steps FROM records", "UPDATE records SET steps = $1").await;
}

async fn a_packed_game_reads_the_same_and_fits_in_fifty_kilobytes(f: Fixture) {
    let mut table = f.open(|_| {}).await;
    let (id, read) = (table.meta.id, f.store.read());
    let mut bot = twister_bots::named("random", 1).unwrap();
    let (mut steps, mut last) = (Vec::new(), StoredStep::default());
    while let Some(prompt) = { table.game.prompts().next() } {
        let (seat, game, seq) = (prompt.seat, &mut table.game, steps.len() as u32 + 1);
        let view = game.view(twister_rules::Viewer::Seat(seat));
        let command = bot.choose(&table.deal.setup, seat, &view, &game.options(seat));
        let events = game.apply(seat, &command).unwrap();
        let cause = Cause::Command { seat, prompt: prompt.id, command };
        let step = table.stored_step(cause.clone(), events.clone(), seq.into());
        f.store
            .commit(vec![Change::Log(StepRow::new(f.node, id, seq, &step, &last))])
            .await
            .unwrap();
        let entry = StepEvents { at: 3_217 * i64::from(seq), cause, events };
        steps.push(StepWithScene { entry, scene: table.game.scene() });
        last = step;
    }
    assert!(read_steps(&f.store, id, StoredStep::decode).await.unwrap() == steps);

    let pack = read.steps(id, move |steps| Change::pack(id, &steps)).await.unwrap();
    f.store.commit(vec![pack]).await.unwrap();
    assert!(read_steps(&f.store, id, StoredStep::decode).await.unwrap() == steps);
    let rows = query_scalar::<_, i64>("SELECT count(*) FROM log").fetch_one(&f.store.readers);
    assert_eq!(rows.await.unwrap(), 0);
    let record = query_scalar("SELECT steps FROM records").fetch_one(&f.store.readers);
    let record: Vec<u8> = record.await.unwrap();
    assert!(record.len() < 50_000, "{} bytes for {} steps", record.len(), steps.len());
}

async fn each_chat_group_keeps_its_latest_lines(f: Fixture) {
    let id = f.open(|_| {}).await.meta.id;
    let message = |group, number| {
        let (name, text) = ("Ann".into(), "hello".into());
        let line = ChatLine::builder()
            .number(number)
            .channel(Channel::Team)
            .name(name)
            .kind(AccountKind::Guest)
            .text(text)
            .at(0)
            .build();
        Change::chat(id, &ChatMessage { group, line }).unwrap()
    };
    f.store.commit(vec![message(ChatGroup::Team(0), 1)]).await.unwrap();
    f.store
        .commit((1..=130).map(|number| message(ChatGroup::Team(1), number)).collect())
        .await
        .unwrap();
    let meta = f.store.read().table(id).await.unwrap().unwrap().meta;
    let kept = f.store.read().chat(&meta).await.unwrap();
    let kept: Vec<_> = kept.iter().map(|message| message.line.number).collect();
    assert_eq!(kept, [1].into_iter().chain(31..=130).collect::<Vec<_>>());
}

#[tokio::test]
async fn a_url_that_names_no_lasting_database_is_refused() {
    let other = TcpListener::bind("127.0.0.1:0").unwrap();
    let other = format!("mysql://{}/twister", other.local_addr().unwrap());
    for url in ["twister.db", &other, "sqlite:", "sqlite::memory:"] {
        assert!(matches!(Store::open(url, Role::Server).await, Err(StoreError::Url)), "{url}");
    }
}
