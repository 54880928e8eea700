//! Which games are rated, and what profiles and leaderboards show of them. The expected ratings are
//! openskill.py's, from `BradleyTerryFull(mu=1500, sigma=500, beta=250, tau=5)`.

use serde_json::{Value, json};
use twister_protocol::{Status, TimeControl};
use twister_rules::Seat;

use super::{duel, games, ratings};
use crate::harness::{
    Holder, NO_BODY, Store, Table, TestServer, arena, column, rated_arena, verdict,
};

on_both_stores!(
    duels_move_ratings_and_fill_the_profile_and_the_leaderboard,
    larger_tables_and_teams_have_ladders_of_their_own,
    bots_are_ranked_apart,
    guests_handicaps_seeds_and_mixed_company_leave_a_game_unrated,
    an_abandoned_game_is_unrated,
    a_profile_gives_a_private_tables_id_only_to_those_who_played_there,
);

async fn leaders(server: &TestServer, query: &str) -> Value {
    let board = server.public(&format!("/leaderboard?{query}")).await;
    let line = |it: &Value| json!([it["place"], it["account"]["name"], it["rating"]["rating"]]);
    board["leaders"].as_array().unwrap().iter().map(line).collect()
}

async fn duels_move_ratings_and_fill_the_profile_and_the_leaderboard(store: Store) {
    let server = TestServer::start(store).await;
    let (ada, bo) = (server.person("Ada").await, server.person("Bo").await);
    let first = duel(&server, rated_arena(), [&ada, &bo]).await;
    assert!(first.clients[0].table(first.id).await.unwrap().rated);
    duel(&server, rated_arena(), [&ada, &bo]).await;

    assert_eq!(
        ratings(&server, &ada).await,
        json!([{"ladder": "duel", "rating": 1779, "deviation": 469, "games": 2, "provisional": true}])
    );
    let games = games(&server, &bo).await;
    assert_eq!(column(&games, "/change/before"), json!([1342, 1500]));
    assert_eq!(column(&games, "/change/after"), json!([1221, 1342]));
    let page = async |query: String| {
        let page = server.public(&format!("/accounts/{}/games?{query}", bo.account.id)).await;
        page["games"].clone()
    };
    assert_eq!(page("limit=1".into()).await, json!([games[0]]));
    assert_eq!(
        page(format!("before={}", games[0]["id"].as_str().unwrap())).await,
        json!([games[1]])
    );

    assert_eq!(leaders(&server, "").await, json!([[1, "Ada", 1779], [2, "Bo", 1221]]));
    assert_eq!(leaders(&server, "offset=1").await, json!([[2, "Bo", 1221]]));
    let too_deep = server.api("GET /leaderboard?offset=4294967295", None, NO_BODY).await;
    assert_eq!(verdict(too_deep), "400 bad_request");
}

async fn larger_tables_and_teams_have_ladders_of_their_own(store: Store) {
    let server = TestServer::start(store).await;
    let mut people = Vec::new();
    for name in ["Ada", "Bo", "Cy", "Di"] {
        people.push(server.person(name).await);
    }
    let players: Vec<_> = people.iter().collect();
    let terms = |scenario: &str| rated_arena().with_scenario(scenario.into());

    // Cy leaves, and the other two agree to share the first place.
    let mut three = Table::between(&server, terms("three-way"), &players).await;
    for (seat, request) in [(2, "resign"), (0, "offer_draw"), (1, "offer_draw")] {
        three.request(Seat(seat), request).await;
    }
    // Ada and Di are a team.
    let mut four = Table::between(&server, terms("two-floors"), &players).await;
    four.request(Seat(1), "resign").await;

    for (player, ladders, points) in [
        (0, json!(["multiplayer", "team"]), json!([1658, 1618])),
        (1, json!(["multiplayer", "team"]), json!([1658, 1382])),
        (2, json!(["multiplayer", "team"]), json!([1184, 1382])),
        (3, json!(["team"]), json!([1618])),
    ] {
        let ratings = ratings(&server, players[player]).await;
        assert_eq!((column(&ratings, "/ladder"), column(&ratings, "/rating")), (ladders, points));
    }
    assert_eq!(leaders(&server, "ladder=duel").await, json!([]));
}

async fn bots_are_ranked_apart(store: Store) {
    let server = TestServer::start(store).await;
    let ada = server.person("Ada").await;
    let (golem, imp) = (server.bot_of(&ada, "Golem").await, server.bot_of(&ada, "Imp").await);
    duel(&server, rated_arena(), [&imp, &golem]).await;
    assert_eq!(leaders(&server, "bots=true").await, json!([[1, "Imp", 1658], [2, "Golem", 1342]]));
    assert_eq!(leaders(&server, "").await, json!([]));
}

async fn guests_handicaps_seeds_and_mixed_company_leave_a_game_unrated(store: Store) {
    let server = TestServer::start(store).await;
    let (ada, bo) = (server.person("Ada").await, server.person("Bo").await);
    let bot = server.bot_of(&bo, "Golem").await;
    let guest = Holder::guest(&server, "Cy").await;
    let mut handicap = rated_arena().with_scenario("duel".into());
    handicap.settings.handicaps = serde_json::from_str(r#"[{"seat":0,"characters":1}]"#).unwrap();
    let casual = rated_arena().with_rated(false);
    for (terms, opponent) in [
        (rated_arena(), &guest),
        (rated_arena(), &bot),
        (arena(), &bo),
        (handicap, &bo),
        (casual, &bo),
    ] {
        let table = duel(&server, terms, [&ada, opponent]).await;
        assert!(!table.clients[0].table(table.id).await.unwrap().rated);
    }
    let client = ada.client(&server);
    let terms = rated_arena().with_bots(vec!["random".into()]);
    assert!(!client.create_table(&terms).await.unwrap().rated);
    assert!(client.create_table(&rated_arena()).await.unwrap().rated, "nothing is against it yet");

    assert_eq!(
        column(&games(&server, &ada).await, "/change"),
        json!([null, null, null, null, null])
    );
    assert_eq!(ratings(&server, &ada).await, json!([]));
}

async fn an_abandoned_game_is_unrated(store: Store) {
    let server = TestServer::start(store).await;
    let (ada, bo) = (server.person("Ada").await, server.person("Bo").await);
    let terms = rated_arena().with_clock(TimeControl::turns_of(1));
    let mut table = Table::between(&server, terms, &[&ada, &bo]).await;
    table.wires[0].until(|update| update.status == Status::Finished).await;
    assert_eq!(column(&games(&server, &ada).await, "/result/reason"), json!(["abandoned"]));
    assert!(!table.clients[0].table(table.id).await.unwrap().rated);
    assert_eq!(ratings(&server, &ada).await, json!([]));
}

async fn a_profile_gives_a_private_tables_id_only_to_those_who_played_there(store: Store) {
    let server = TestServer::start(store).await;
    let (ada, bo, cy) =
        (server.person("Ada").await, server.person("Bo").await, server.person("Cy").await);
    let open = duel(&server, arena(), [&ada, &bo]).await.id;
    let rated = duel(&server, rated_arena().with_private(true), [&ada, &bo]).await.id;
    let unrated = duel(&server, arena().with_private(true), [&ada, &bo]).await.id;

    let route = format!("GET /accounts/{}/games", ada.account.id);
    for (viewer, tables) in [
        (Some(&ada), json!([unrated, rated, open])),
        (Some(&bo), json!([rated, open])),
        (Some(&cy), json!([null, open])),
        (None, json!([null, open])),
    ] {
        let (_, seen) = server.api(&route, viewer.map(|it| &*it.token), NO_BODY).await;
        assert_eq!(column(&seen["games"], "/table"), tables);
        for key in [rated.to_string(), unrated.to_string()] {
            assert_eq!(seen.to_string().contains(&key), tables.to_string().contains(&key));
        }
    }
}
