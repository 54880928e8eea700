//! Answering for a waiting seat, as its player has asked in advance.
//!
//! Leaving an answer takes no step, and nobody is told. A defence card is played only once the
//! attacker's is down, so until then an attacker sees the same whether there is one or not. It is
//! then used up, so that one combat says nothing of the next.

use twister_protocol::{AccountId, Placer, StandingAnswers};
use twister_rules::{Command, Game, Prompt, PromptKind, Seat, Secret, Timing, Viewer};

use crate::{
    error::{Result, request_error},
    store::Change,
    table::state::Table,
};

const MOST_CARDS: usize = 8;
/// It does not search, so it is quick enough to run in the table's own task.
const PLACING_BOT: &str = "greedy";

impl Table {
    pub(crate) fn standing_answers(&self, account: AccountId) -> Result<StandingAnswers> {
        let seat = self.seat_of(Some(account))?;
        if !self.meta.clock.is_slow() {
            return Err(request_error!(BadRequest, "standing-not-slow"));
        }
        Ok(self.answers_of(seat).cloned().unwrap_or_default())
    }

    /// Replaces an account's answers, and plays one at once if its prompt is open.
    pub(crate) fn set_standing_answers(
        &mut self,
        account: AccountId,
        answers: &StandingAnswers,
    ) -> Result<()> {
        let (seat, before) = (self.seat_of(Some(account))?, self.standing_answers(account)?);
        let game = &self.running_mut()?.game;
        if game.has_left(seat) {
            return Err(request_error!(NotSeated, "game-left"));
        }
        check(answers, &game.view(Viewer::Seat(seat)).seats[seat.index()].combat_cards)?;
        if *answers != before {
            self.store_answers(account, answers.clone());
            self.play_standing_answers();
        }
        Ok(())
    }

    /// Plays a standing answer that need wait for nothing. Its step then does the same.
    pub(crate) fn play_standing_answers(&mut self) {
        let has_any = self.slow.as_ref().is_some_and(|slow| !slow.standing_answers.is_empty());
        let Some(running) = self.running().filter(|_| has_any && !self.is_paused()) else { return };
        let game = &running.game;
        let due = game.prompts().filter(|prompt| !must_wait(game, *prompt));
        for prompt in Vec::from_iter(due) {
            if self.play_standing_answer(prompt.seat) {
                return;
            }
        }
    }

    /// Returns whether the seat had an answer to its prompt.
    pub(crate) fn play_standing_answer(&mut self, seat: Seat) -> bool {
        let (now, account) = (self.now, self.meta.player(seat).and_then(|player| player.account));
        let Some(((command, left), account)) = self.standing_command(seat).zip(account) else {
            return false;
        };
        let Ok(done) = self.running_mut().and_then(|it| it.answer_for(seat, command, now)) else {
            return false;
        };
        self.store_answers(account, left);
        self.log(done);
        true
    }

    /// The secrets of a finished game are not kept.
    pub(crate) fn forget_standing_answers(&mut self) {
        for (account, _) in self.slow.take().into_iter().flat_map(|slow| slow.standing_answers) {
            self.save(Ok(Change::StandingAnswers(self.meta.id, account, Default::default())));
        }
    }

    /// The command for the seat's prompt, and the answers that are left after it.
    fn standing_command(&self, seat: Seat) -> Option<(Command, StandingAnswers)> {
        let (mut answers, game) = (self.answers_of(seat)?.clone(), &self.running()?.game);
        let prompt = game.prompt(seat).filter(|prompt| prompt.timing == Timing::Answer)?;
        let (options, view) = (game.options(seat), game.view(Viewer::Seat(seat)));
        let command = match (prompt.kind, answers.placer) {
            (PromptKind::CombatCard, _) => {
                let mut combats = view.elevations.iter().filter_map(|it| it.combat.as_ref());
                combats.find(|combat| combat.defence.seat == Some(seat))?;
                let cards = answers.defence_cards.iter().map(|&card| Command::CombatCard { card });
                let (at, card) = cards.enumerate().find(|(_, card)| options.contains(card))?;
                answers.defence_cards.drain(..=at);
                card
            }
            (PromptKind::Put, Placer::Opponent) => Command::Pass {},
            (PromptKind::Put, Placer::Computer) => {
                twister_bots::named(PLACING_BOT, 0)?.choose(game.setup(), seat, &view, &options)
            }
            _ => return None,
        };
        Some((command, answers))
    }

    fn answers_of(&self, seat: Seat) -> Option<&StandingAnswers> {
        self.entry_of(seat, &self.slow.as_ref()?.standing_answers)
    }

    fn store_answers(&mut self, account: AccountId, answers: StandingAnswers) {
        let Some(slow) = &mut self.slow else { return };
        slow.standing_answers.retain(|(owner, _)| *owner != account);
        slow.standing_answers.push((account, answers.clone()));
        self.save(Ok(Change::StandingAnswers(self.meta.id, account, answers)));
    }
}

/// A defence card waits for the attacker's. A defender who foresees that card would lose by any
/// choice made in advance, so the standing one waits until its time runs out.
fn must_wait(game: &Game, prompt: Prompt) -> bool {
    if prompt.kind != PromptKind::CombatCard {
        return false;
    }
    let elevation = |seat| game.setup().elevation(seat);
    let is_rival = |seat| seat != prompt.seat && elevation(seat) == elevation(prompt.seat);
    let is_foreseen = |it: &Secret| matches!(*it, Secret::Cards { seat, .. } if is_rival(seat));
    game.prompts().any(|other| other.kind == PromptKind::CombatCard && is_rival(other.seat))
        || game.view(Viewer::Seat(prompt.seat)).secrets.iter().any(is_foreseen)
}

/// The +0 comes back to the hand, so it may be listed any number of times.
fn check(answers: &StandingAnswers, hand: &[u8]) -> Result<()> {
    let cards = &answers.defence_cards;
    if answers.placer == Placer::Unknown {
        return Err(request_error!(BadRequest, "standing-placer"));
    }
    if cards.len() > MOST_CARDS {
        return Err(request_error!(BadRequest, "standing-too-many", most = MOST_CARDS));
    }
    let count = |card, among: &[u8]| among.iter().filter(|&&other| other == card).count();
    match cards.iter().find(|&&card| card > 0 && count(card, cards) > count(card, hand)) {
        Some(&card) => Err(request_error!(BadRequest, "standing-card", card)),
        None => Ok(()),
    }
}
