//! The opponent's next turn, searched with the real rules.
//!
//! A search for each of many plans would take too long. But a reply that hurts one plan mostly
//! hurts those like it, so each reply that is found is played against them all, and only the plan
//! that then looks best gets a search of its own.

use twister_rules::{Command, Game, PromptKind};

use super::{
    judge::Judge,
    line::Line,
    plan::{self, Plan},
    sequel,
};

/// How many plans are compared, and for how many of them a reply is searched.
const PLANS: usize = 64;
const SEARCHES: usize = 4;
/// The share of a plan's worth that is taken from after the reply. The rest is from before it,
/// since a short search misses some replies.
const TRUST: f32 = 0.6;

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
    fn new(line: &'a Line, start: Game) -> Self {
        let (proven, guessed) = (f32::NEG_INFINITY, f32::NEG_INFINITY);
        Self { line, start, tried: 0, proven, guessed, is_searched: false }
    }

    fn worth(&self) -> f32 {
        let reply = if self.is_searched { self.proven } else { self.guessed };
        (1.0 - TRUST) * self.line.worth() + TRUST * (self.line.bonus - reply)
    }

    /// Plays the next of the replies against it.
    fn try_reply(&mut self, opponent: &mut Judge, reply: &[Command]) {
        let (mut game, mut luck, mut is_whole) = (self.start.clone(), 0.0, true);
        for action in reply {
            match sequel::of(opponent, &game, action) {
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
    let mut candidate = |line| Some(Candidate::new(line, hand_over(judge, opponent, line)?));
    let mut candidates = vec![candidate(best)?];
    candidates.extend(others.iter().filter_map(|line| candidate(line)));

    // A further reply can only lower a plan's worth, so only the best need be kept up to date.
    let mut replies: Vec<Vec<Command>> = Vec::new();
    loop {
        // One that has had no search may look good only because its weakness is yet to be found.
        let eligible =
            candidates.iter_mut().filter(|it| it.is_searched || replies.len() < SEARCHES);
        let best =
            eligible.reduce(|best, next| if next.worth() > best.worth() { next } else { best })?;
        if let Some(reply) = replies.get(best.tried) {
            best.try_reply(opponent, reply);
        } else if best.is_searched {
            return Some(best.line.first_action());
        } else {
            best.is_searched = true;
            replies
                .push(plan::search_without_reveals(opponent, best.start.clone(), nodes).commands());
        }
    }
}

/// Ends the turn after `line`, and begins the opponent's. None if it gets no turn.
fn hand_over(judge: &mut Judge, opponent: &mut Judge, line: &Line) -> Option<Game> {
    let (game, _) = sequel::of(judge, &line.position.game, &Command::EndTurn {})?;
    game.prompt(opponent.seat).filter(|prompt| prompt.kind == PromptKind::ActionCard)?;
    let card = game.options(opponent.seat).iter().filter_map(sequel::action_card).max()?;
    Some(sequel::of(opponent, &game, &Command::ActionCard { card })?.0)
}
