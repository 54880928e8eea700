//! The opponent's next turn, searched with the real rules.
//!
//! A search for each of many plans would take too long. But a reply that hurts one plan mostly
//! hurts those like it, so each reply that is found is played against them all, and only the plan
//! that then looks best gets a search of its own. If two plans end up close while rooms are face
//! down, more sampled games decide between them.

use rand::RngExt;
use twister_rules::{Command, Game, PromptKind};

use super::{
    judge::{Judge, Verdict},
    line::Line,
    plan::{self, Plan, Reveals},
    sequel,
};
use crate::board::elevation_of;

/// How many plans are compared, and for how many of them a reply is searched.
const PLANS: usize = 64;
const SEARCHES: usize = 4;
/// The share of a plan's worth that is taken from after the reply. The rest is from before it,
/// since a short search misses some replies.
const TRUST: f32 = 0.6;
/// In how many more games two plans are compared, and how close they must be for that.
const SAMPLES: usize = 2;
const CLOSE: f32 = 0.1;

/// The actions of the opponent's turn.
type Reply = Vec<Command>;

struct Candidate<'a> {
    line: &'a Line,
    /// The opponent is to choose its first action, with its highest card played.
    start: Game,
    /// How many of the replies have been played against it.
    tried: usize,
    /// What the best of those is worth to the opponent.
    proven: f32,
    /// The same with a guess at other uses for the AP of actions that were refused.
    guessed: f32,
    is_searched: bool,
}

impl<'a> Candidate<'a> {
    /// In the game that `line` was planned in, or in the sample with a `seed`.
    fn new(
        judge: &mut Judge,
        opponent: &mut Judge,
        line: &'a Line,
        seed: Option<u64>,
    ) -> Option<Self> {
        let Verdict { game, view, .. } = &*line.position;
        let sample = seed.map(|seed| Game::sample(judge.setup, judge.seat, view, seed));
        let start = hand_over(judge, opponent, sample.transpose().ok()?.as_ref().unwrap_or(game))?;
        let (proven, guessed) = (f32::NEG_INFINITY, f32::NEG_INFINITY);
        Some(Self { line, start, tried: 0, proven, guessed, is_searched: false })
    }

    fn worth(&self) -> f32 {
        let reply = if self.is_searched { self.proven } else { self.guessed };
        (1.0 - TRUST) * self.line.worth() + TRUST * (self.line.bonus - reply)
    }

    fn search(&mut self, reveals: Reveals, opponent: &mut Judge, nodes: u32) -> Reply {
        self.is_searched = true;
        plan::search_with(reveals, opponent, self.start.clone(), nodes).commands()
    }

    /// Plays the next of the replies against it.
    fn try_reply(&mut self, opponent: &mut Judge, reply: &[Command]) {
        let (mut game, mut luck, mut is_whole) = (self.start.clone(), 0.0, true);
        for action in reply {
            match sequel::of_action(opponent, &game, action) {
                Some((next, better)) => (game, luck) = (next, luck + better),
                None => is_whole = false,
            }
        }
        let end = opponent.verdict(game);
        self.proven = self.proven.max(luck + end.stop);
        self.guessed = self.guessed.max(luck + if is_whole { end.stop } else { end.go_on });
        self.tried += 1;
    }
}

/// The first action of the line that stands up best to the reply, with `nodes` for each search.
/// None where there is nothing to choose between, or no single opponent to reply.
pub(super) fn best_action(judge: &mut Judge, plan: &Plan, nodes: u32) -> Option<Command> {
    let lines = plan.best_lines(PLANS);
    let (best, others) = lines.split_first()?;
    if others.iter().all(|line| line.first_action() == best.first_action()) {
        return None;
    }
    let opponent = &mut judge.opponent()?;
    let mut candidate = |line| Candidate::new(judge, opponent, line, None);
    let mut candidates = vec![candidate(*best)?];
    candidates.extend(others.iter().filter_map(|line| candidate(*line)));

    let replies = sift(opponent, &mut candidates, nodes);
    candidates.retain(|it| it.is_searched);
    for candidate in &mut candidates {
        replies[candidate.tried..].iter().for_each(|reply| candidate.try_reply(opponent, reply));
    }
    candidates.sort_by(|one, other| other.worth().total_cmp(&one.worth()));
    let best = candidates.first()?;
    let is_close = |it: &&Candidate| {
        it.line.first_action() != best.line.first_action() && it.worth() > best.worth() - CLOSE
    };
    let rooms = &elevation_of(&best.line.position.view, judge.seat)?.rooms;
    let second =
        candidates.iter().find(is_close).filter(|_| rooms.iter().any(|it| it.face.is_none()));
    let overtakes = |second: &&Candidate| {
        let leads = (0..SAMPLES)
            .filter_map(|_| lead(judge, opponent, [second.line, best.line], &replies, nodes));
        leads.sum::<f32>() > 0.0
    };
    Some(second.filter(overtakes).unwrap_or(best).line.first_action())
}

/// Searches replies that reveal nothing, until the best of the candidates has had a search of its
/// own. They hold in any sample.
fn sift(opponent: &mut Judge, candidates: &mut [Candidate], nodes: u32) -> Vec<Reply> {
    // A further reply can only lower a plan's worth, so only the best need be kept up to date.
    let mut replies: Vec<Reply> = Vec::new();
    loop {
        // One that has had no search may look good only because its weakness is yet to be found.
        let eligible =
            candidates.iter_mut().filter(|it| it.is_searched || replies.len() < SEARCHES);
        match eligible.reduce(|best, next| if next.worth() > best.worth() { next } else { best }) {
            Some(best) if best.tried < replies.len() => {
                best.try_reply(opponent, &replies[best.tried])
            }
            Some(best) if !best.is_searched => {
                replies.push(best.search(Reveals::Skipped, opponent, nodes));
            }
            _ => return replies,
        }
    }
}

/// By how much the first of two lines is the better in a new sample, where the opponent may also
/// reveal rooms and act on what it finds.
fn lead(
    judge: &mut Judge,
    opponent: &mut Judge,
    lines: [&Line; 2],
    known: &[Reply],
    nodes: u32,
) -> Option<f32> {
    // With one seed, both lines meet the same secrets.
    let seed = judge.rng.random();
    let [one, other] = lines.map(|line| Candidate::new(judge, opponent, line, Some(seed)));
    let mut pair = [one?, other?];
    let found = pair.each_mut().map(|it| it.search(Reveals::Played, opponent, nodes));
    for candidate in &mut pair {
        known.iter().chain(&found).for_each(|reply| candidate.try_reply(opponent, reply));
    }
    Some(pair[0].worth() - pair[1].worth())
}

/// Ends the turn in `game`, and begins the opponent's. None if it gets no turn.
fn hand_over(judge: &mut Judge, opponent: &mut Judge, game: &Game) -> Option<Game> {
    let (game, _) = sequel::of(judge, game, &Command::EndTurn {})?;
    game.prompt(opponent.seat).filter(|prompt| prompt.kind == PromptKind::ActionCard)?;
    let card = game.options(opponent.seat).iter().filter_map(sequel::action_card).max()?;
    Some(sequel::of(opponent, &game, &Command::ActionCard { card })?.0)
}

#[cfg(test)]
mod tests {
    use twister_rules::{Position, Power, Seat};

    use super::*;
    use crate::weights::Weights;

    #[test]
    fn samples_show_an_attack_through_a_face_down_room() {
        // The Paladin could reveal the room, cross it, and win by killing the Thief's passenger.
        let case = "case: A test\nroom A\nroom B 5,0 face-down\nroom C 10,0\n\
                    wall 4,2 north 4,2 south 4,2 west\nportcullis 4,2 east\n\
                    marker open-portcullis 4,2 east\nblue thief 4,2 with blue wizard wounded\n\
                    yellow paladin 10,2\nap 1\nscore yellow 4\ncombat-cards blue +0";
        let (setup, position) = Position::from_case(case).unwrap();
        let game = Game::from_position(setup, position).unwrap();
        let judge = &mut Judge::new(game.setup(), Seat(0), Weights::TUNED, 0);
        let closing = game.options(Seat(0)).into_iter().find(
            |option| matches!(option, Command::Use(order) if order.power == Power::ClosePortcullis),
        );
        let (closed, _) = sequel::of(judge, &game, &closing.unwrap()).unwrap();
        let lines = [closed, game.clone()].map(|game| Line::new(judge.verdict(game)));
        assert!((lines[0].worth() - lines[1].worth()).abs() < CLOSE);

        let opponent = &mut judge.opponent().unwrap();
        let leads = (0..4).map(|_| lead(judge, opponent, lines.each_ref(), &[], 500).unwrap());
        let leads = Vec::from_iter(leads);
        assert!(leads.iter().sum::<f32>() > 2.0, "{leads:?}");
    }
}
