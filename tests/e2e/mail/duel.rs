//! A whole duel with three days a turn, whose players come only when a mail calls them.

use serde_json::json;
use twister_protocol::TableId;
use twister_rules::{Command, Event, Setup};

use super::{Club, MINUTE, notices::slow_challenge};
use crate::harness::{DAY, HOUR, Holder, Mail, NO_BODY, Passage, Store, Wire, brawl};

with_mail_server!(a_duel_is_played_through_mail_links_alone);

const TURN: [&str; 2] = ["It is your turn", "C’est à vous de jouer"];
const CLOCK: [&str; 2] = ["Your time is running out", "Votre temps est bientôt écoulé"];
/// Far more than any game in the arena takes.
const MOST_VISITS: usize = 200;

struct Duel {
    club: Club,
    /// By seat. The first reads English, and the second French.
    players: [Holder; 2],
    setup: Setup,
    /// What had happened when the latest visitor left.
    events: Vec<Event>,
    is_over: bool,
    visits: usize,
}

async fn a_duel_is_played_through_mail_links_alone(store: Store) {
    let mut duel = Duel::agree(Club::start(store).await).await;
    while !duel.events.iter().any(|event| matches!(event, Event::TurnEnded { .. })) {
        duel.answer_mails().await;
    }
    duel.take_a_vacation_and_dawdle().await;
    duel.lose_both_servers().await;
    while !duel.is_over {
        duel.answer_mails().await;
    }
    assert!(has_fought(&duel.events));

    let Duel { mut club, visits, .. } = duel;
    assert_eq!(club.mails_after(7 * DAY).await, []);
    club.until_rows(0, "mail_outbox WHERE due_at IS NOT NULL").await;
    let mails = club.smtp.all();
    let count =
        |subjects: &[&str]| mails.iter().filter(|it| subjects.contains(&it.subject())).count();
    // One visit followed the clock's warning, which came after that turn's own mail.
    assert_eq!((count(&TURN), count(&CLOCK)), (visits, 1));
    // The rest are two confirmations and the challenge.
    assert_eq!(mails.len(), visits + 1 + 3);
    println!("{visits} visits");
}

fn has_fought(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Fought { .. }))
}

impl Duel {
    async fn agree(mut club: Club) -> Self {
        let (ada, zoe) = (club.member("Ada").await, club.member("Zoe").await);
        zoe.ok(&club.server, "PUT /me/language", json!({"language": "fr"})).await;
        ada.ok(&club.server, "POST /challenges", slow_challenge("Zoe")).await;
        let mail = club.mail_after(DAY).await;
        assert_eq!((&*mail.to, mail.subject()), ("Zoe@home.example", "Vous avez reçu un défi"));
        let accept = format!("POST /challenges/{}/accept", mail.links("/mail/challenges/")[0]);
        let table = zoe.ok(&club.server, &accept, NO_BODY).await["table"].take();
        let setup = format!("GET /tables/{}/setup", table.as_str().unwrap());
        let setup = zoe.ok_as(&club.server, &setup, NO_BODY).await;
        club.until_rows(2, "turns").await;
        Self { club, players: [ada, zoe], setup, events: Vec::new(), is_over: false, visits: 0 }
    }

    /// The player on turn is away for longer than the clock allows, and then waits for its warning.
    async fn take_a_vacation_and_dawdle(&mut self) {
        let mail = self.club.mail_after(2 * HOUR).await;
        let player = &self.players[self.seat_of(&mail)];
        player.ok(&self.club.server, "POST /me/vacation", json!({"days": 10})).await;
        assert_eq!(self.club.mails_after(5 * DAY).await, []);
        player.ok(&self.club.server, "DELETE /me/vacation", NO_BODY).await;

        // Two of the turn's 72 hours have gone, and the warning comes with a quarter left.
        assert_eq!(self.club.mails_after(MINUTE).await, []);
        assert_eq!(self.club.mails_after(51 * HOUR).await, []);
        let mut warnings = self.club.mails_after(2 * HOUR).await;
        warnings.extend(self.club.mails_after(3 * HOUR).await);
        let [warning] = warnings.try_into().unwrap();
        assert_eq!(warning.to, mail.to);
        self.visit(&warning, CLOCK).await;
    }

    /// The next mail finds the mail server down, and then the game server crashes for four days.
    async fn lose_both_servers(&mut self) {
        self.club.smtp.proxy.set(Passage::Cut);
        assert_eq!(self.club.mails_after(2 * HOUR).await, []);
        self.club.server.kill().await;
        self.club.server.pass(4 * DAY).await;
        self.club.smtp.proxy.set(Passage::Open);
        self.club.server.revive().await;
    }

    async fn answer_mails(&mut self) {
        let mails = self.club.mails_after(2 * HOUR).await;
        assert!(!mails.is_empty(), "the game waits for a player who was not told");
        for mail in mails {
            self.visit(&mail, TURN).await;
        }
    }

    /// Follows a mail's link, plays for as long as the seat is asked, and leaves.
    async fn visit(&mut self, mail: &Mail, subjects: [&str; 2]) {
        let (seat, server) = (self.seat_of(mail), &self.club.server);
        assert_eq!(mail.subject(), subjects[seat]);
        let [link] = mail.links("/mail/tables/").try_into().unwrap();
        let table: TableId = link.parse().unwrap();
        let mut wire = Wire::watching(server, Some(&self.players[seat].token), table).await;
        assert!(wire.update().prompt.is_some(), "a mail called a player who was not needed");

        while let Some(prompt) = &wire.update().prompt {
            let (prompt, command) = (prompt.id, self.choose(&wire));
            let act = json!({"type": "act", "table": table, "prompt": prompt, "command": command});
            assert_eq!(wire.ask(act).await["type"], "ack");
            wire.catch_up(table).await;
        }
        (self.events, self.is_over) = (wire.events.clone(), wire.update().result.is_some());
        self.visits += 1;
        assert!(self.visits < MOST_VISITS);
        drop(wire);
        self.club.until_rows(0, "online").await;
    }

    /// The brawler makes sure of a combat, and `greedy` of an end.
    fn choose(&self, wire: &Wire) -> Command {
        let update = wire.update();
        if !has_fought(&wire.events) {
            return brawl(update);
        }
        let (view, prompt) = (update.view.as_ref().unwrap(), update.prompt.as_ref().unwrap());
        let mut greedy = twister_bots::named("greedy", 1).unwrap();
        greedy.choose(&self.setup, update.seat.unwrap(), view, &prompt.options)
    }

    fn seat_of(&self, mail: &Mail) -> usize {
        self.players.iter().position(|player| mail.to.starts_with(&player.account.name)).unwrap()
    }
}
