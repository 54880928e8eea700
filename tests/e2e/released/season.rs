//! Plays a club's season, to put a row in every database table whose rows outlive a node.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use twister_protocol::{
    Challenge, LobbyId, LobbyInfo, NewTable, TableId, TableInfo, TimeControl, TournamentId,
    TournamentInfo,
};
use twister_rules::{Command, Game, PromptKind, Seat, Viewer};

use super::{
    answers::Question,
    community::Community,
    fixture::{Combat, Fixture},
    play::{finish, sit},
    survey::survey,
};
use crate::harness::{
    Holder, PASSWORD, Rehearsal, SmtpServer, Table, TestServer, Wire, arena, eventually,
    rated_arena,
};

const PEOPLE: [&str; 4] = ["Alma", "Bram", "Cleo", "Zoë"];
const FILES: [(&str, &str); 3] = [
    ("99a.room", include_str!("../../../config/content/99a.room")),
    ("99b.room", include_str!("../../../config/content/99b.room")),
    ("skirmish.toml", include_str!("../../../config/content/skirmish.toml")),
];

/// Long enough that no clock runs out in a test.
fn slow() -> TimeControl {
    TimeControl::turns_of(7_200).with_answer_seconds(Some(7_200))
}

/// Teams and rooms drawn from every box that has both.
fn mixed(seed: u64) -> NewTable {
    let boxes = "base paladins-and-dragons fire-and-water forces-of-darkness mercenaries \
        sylvan-creatures lands-of-ice";
    let settings = json!({"boxes": Vec::from_iter(boxes.split(' ')), "teams": "random"});
    duel(seed).with_settings(serde_json::from_value(settings).unwrap())
}

fn duel(seed: u64) -> NewTable {
    arena().with_scenario("duel".into()).with_seed(Some(seed)).with_clock(slow())
}

struct Season<'a> {
    server: &'a TestServer,
    /// The four people come first.
    holders: Vec<Holder>,
    organiser: Holder,
}

pub(super) async fn play(server: &TestServer, smtp: &mut SmtpServer) -> Fixture {
    let mut season = Season::begin(server).await;
    let lobby = season.lobby().await;
    season.finished_games().await;
    let tournament = season.tournament(lobby).await;
    let combat = season.combat().await;
    let undoable = season.undoable().await;
    let mut running =
        vec![combat.table, undoable, season.linked().await, season.against_a_bot().await];

    let open: TableInfo =
        season.call(0, "POST /tables", json!(rated_arena().with_clock(slow()))).await;

    // A challenge to a live game would lapse, since its maker has no socket.
    let new = json!({"to": "Bram", "expires_in_seconds": 3_600, "terms": {"clock": slow()}});
    let Challenge { id, .. } = season.call(0, "POST /challenges", new).await;

    let mut community = Community::gather(server, &season.organiser).await;
    community.settle_in(smtp).await;
    community.study().await;
    community.free_choice().await;
    community.season(tournament).await;
    community.trouble(lobby).await;
    running.push(community.slow_game().await);
    season.holders.extend(community.members.clone());

    let mut answers = survey(server, &season.holders, lobby, tournament).await;
    answers.extend(community.answers().await);
    answers.push(
        Question::Get(format!("/challenges/{id}")).put(server, Some(&season.holders[1])).await,
    );
    // A place lapses soon after its holder's next socket has closed, so it is asked about first.
    let _keeps_the_place = season.holders[2].online(server).await;
    season.call::<Value>(2, "POST /queue", json!({"scenario": "beginner"})).await;
    answers.insert(0, Question::Get("/queue".into()).put(server, Some(&season.holders[2])).await);

    let people = PEOPLE.into_iter().chain([season.organiser.account.name.as_str()]);
    Fixture {
        passwords: people.map(|name| (name.into(), PASSWORD.into())).collect(),
        holders: season.holders,
        lobby,
        tournament,
        combat,
        undoable,
        open: open.id,
        running,
        answers,
        written_at: Some(server.now()),
    }
}

impl<'a> Season<'a> {
    async fn begin(server: &'a TestServer) -> Self {
        let mut holders = Vec::new();
        for name in PEOPLE {
            holders.push(server.person(name).await);
        }
        holders.push(server.bot_of(&holders[0], "Golem").await);
        let organiser = server.administrator("Olga").await;
        holders.push(organiser.clone());
        Self { server, holders, organiser }
    }

    async fn call<T: DeserializeOwned>(&self, caller: usize, route: &str, body: Value) -> T {
        self.holders[caller].ok_as(self.server, route, body).await
    }

    async fn organise<T: DeserializeOwned>(&self, route: &str, body: Value) -> T {
        self.organiser.ok_as(self.server, route, body).await
    }

    async fn seat(&self, terms: NewTable, people: [usize; 2]) -> Table {
        Table::between(self.server, terms, &people.map(|person| &self.holders[person])).await
    }

    /// Stages a position, and keeps the guests who play it.
    async fn stage(&mut self, rehearsal: &Rehearsal) -> Table {
        let table = rehearsal.stage(self.server, slow()).await;
        for client in &table.clients {
            let (account, token) = (client.me().await.unwrap(), client.token().unwrap().into());
            self.holders.push(Holder { account, token });
        }
        table
    }

    async fn lobby(&self) -> LobbyId {
        let new = json!({"name": "Tuesday club"});
        let LobbyInfo { id, .. } = self.organise("POST /lobbies", new).await;
        let files = FILES.map(|(name, text)| json!({"name": name, "text": text}));
        self.organise::<Value>(&format!("POST /lobbies/{id}/files"), json!({"files": files})).await;
        for (person, text) in
            ["Hello", "Who's in?", "Me -- at 8", "À bientôt 🐉"].iter().enumerate()
        {
            self.call::<Value>(person, &format!("POST /lobbies/{id}/join"), json!({})).await;
            let line = json!({"text": text});
            self.call::<Value>(person, &format!("POST /lobbies/{id}/chat"), line).await;
        }
        id
    }

    async fn finished_games(&self) {
        for terms in [duel(1), mixed(2)] {
            let id = self.seat(terms, [0, 1]).await.id;
            finish(self.server, &self.holders, id).await;
        }
        let mut table = self.seat(rated_arena(), [1, 2]).await;
        table.play_a_turn_each().await;
        table.request(Seat(1), "resign").await;
        // Another rated game, with an undo, that is drawn by agreement.
        let mut table = self.seat(rated_arena(), [0, 3]).await;
        table.play_a_turn_each().await;
        let seat = table.take_a_walk().await;
        table.request(seat, "undo").await;
        for seat in Seat::all(2) {
            table.request(seat, "offer_draw").await;
        }
    }

    /// A Swiss of three rounds on the lobby's own board. One game of the second is still on.
    async fn tournament(&self, lobby: LobbyId) -> TournamentId {
        let terms = json!({
            "name": "Winter Cup", "rounds": 3, "lobby": lobby, "scenario": "skirmish",
            "clock": slow(), "time_limit_seconds": 7_200,
        });
        let TournamentInfo { id, .. } = self.organise("POST /tournaments", terms).await;
        let at = |route: &str| route.replacen(' ', &format!(" /tournaments/{id}"), 1);
        for person in 0..PEOPLE.len() {
            self.call::<Value>(person, &at("POST /entrants"), json!({})).await;
        }
        self.organise::<Value>(&at("POST /start"), json!({})).await;

        let [mut resigned, mut adjudicated] = self.round(id, 1).await;
        resigned.play_to(PromptKind::Action).await;
        resigned.request(Seat(1), "resign").await;
        adjudicated.play_to(PromptKind::Action).await;
        let time = json!({"table": 2, "seat": 0, "seconds": 60});
        self.organise::<Value>(&at("POST /rounds/1/time"), time).await;
        let result = json!({"table": 2, "ranks": [2, 1], "reason": "Ran out of evening"});
        self.organise::<Value>(&at("POST /rounds/1/result"), result).await;

        let [mut resigned, mut running] = self.round(id, 2).await;
        resigned.request(Seat(0), "resign").await;
        running.play_to(PromptKind::Action).await;
        eventually("the result to be counted", async || {
            let info: TournamentInfo = self.organise(&at("GET "), Value::Null).await;
            info.rounds[1].tables[0].result.is_some()
        })
        .await;
        id
    }

    /// Waits for a round, and brings the players to its tables.
    async fn round(&self, id: TournamentId, number: usize) -> [Table; 2] {
        let (route, mut ids) = (format!("GET /tournaments/{id}"), Vec::new());
        eventually("the round's tables", async || {
            let info: TournamentInfo = self.organise(&route, Value::Null).await;
            let pairings = info.rounds.get(number - 1).into_iter().flat_map(|round| &round.tables);
            ids = pairings.filter_map(|pairing| pairing.id).collect();
            !ids.is_empty()
        })
        .await;
        let sit = async |id| sit(self.server, &self.holders, id).await;
        [sit(ids[0]).await, sit(ids[1]).await]
    }

    async fn combat(&mut self) -> Combat {
        let highest_card = |_: &Game, _: Seat, options: &[Command]| match options.last()? {
            Command::CombatCard { card } => Some(*card),
            _ => None,
        };
        let (rehearsal, (seat, card)) =
            Rehearsal::find("duel", 2, |play| play.play_until(0, &[], highest_card));
        let mut table = self.stage(&rehearsal).await;
        table.act(seat, &Command::CombatCard { card }).await;
        Combat { table: table.id, seat, card }
    }

    async fn undoable(&self) -> TableId {
        let mut table = self.seat(arena(), [0, 4]).await;
        table.take_a_walk().await;
        table.id
    }

    /// Both boards are in the middle of a turn, and there is talk on every channel.
    async fn linked(&mut self) -> TableId {
        let (rehearsal, _) = Rehearsal::find("those-who-die", 4, |play| {
            (0..2).try_for_each(|elevation| {
                let is_under_way = |game: &Game, seat: Seat, _: &[Command]| {
                    let turn = game.view(Viewer::Spectator).elevations[elevation].turn?;
                    (turn.number >= 5 && game.prompt(seat)?.kind == PromptKind::Action)
                        .then_some(())
                };
                play.play_until(elevation as u8, &[], is_under_way).map(drop)
            })
        });
        let Table { id, mut wires, .. } = self.stage(&rehearsal).await;
        wires.push(Wire::watching(self.server, Some(&self.organiser.token), id).await);
        for (speaker, channel) in [(0, "team"), (1, "players"), (4, "spectators")] {
            let line = json!({"type": "chat", "table": id, "text": channel, "channel": channel});
            wires[speaker].send(line).await;
            wires[speaker].catch_up(id).await;
        }
        id
    }

    /// A game with the expansions, in which the built-in bot waits for a person.
    async fn against_a_bot(&self) -> TableId {
        let terms = mixed(3).with_bots(vec!["greedy".into()]);
        let TableInfo { id, .. } = self.call(1, "POST /tables", json!(terms)).await;
        let client = self.holders[1].client(self.server);
        let mut wire = Wire::watching(self.server, client.token(), id).await;
        let (setup, mut bot) =
            (client.setup(id).await.unwrap(), twister_bots::named("greedy", 1).unwrap());
        let mut answered = None;
        loop {
            let is_new = |prompt| Some(prompt) != answered;
            let update = wire.until(|it| it.prompt.as_ref().is_some_and(|p| is_new(p.id))).await;
            let (view, prompt) = (update.view.as_ref().unwrap(), update.prompt.as_ref().unwrap());
            let is_late = view.elevations[0].turn.is_some_and(|turn| turn.number >= 9);
            if is_late && prompt.kind == PromptKind::Action {
                return id;
            }
            let command = bot.choose(&setup, update.seat.unwrap(), view, &prompt.options);
            answered = Some(prompt.id);
            let act = json!({"type": "act", "table": id, "prompt": answered, "command": command});
            assert_eq!(wire.ask(act).await["type"], "ack");
        }
    }
}
