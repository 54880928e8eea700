//! The opponent's next turn, searched with the real rules.
//!
//! A search for each of many plans would take too long. But a reply that hurts one plan mostly
//! hurts those like it, so each reply that is found is played against them all, and only the plan
//! that then looks best gets a search of its own.

use twister_rules::{Command, Game, PromptKind};

use super::{
    judge::{AP, Judge},
    line::Line,
    plan::{self, Plan},
    sequel,
};

/// How many plans are compared, and for how many of them a reply is searched.
const PLANS: usize = 32;
const SEARCHES: usize = 3;
/// The share of a plan's worth that is taken from after the reply. The rest is from before it,
/// since a short search misses some replies.
const TRUST: f32 = 0.6;

struct Candidate<'a> {
    line: &'a Line,
    /// The opponent is to choose its first action, with its highest card played.
    start: Game,
    /// What the best reply so far is worth to the opponent.
    reply: f32,
    is_searched: bool,
}

impl Candidate<'_> {
    fn worth(&self) -> f32 {
        (1.0 - TRUST) * self.line.worth() + TRUST * (self.line.bonus - self.reply)
    }
}

/// The first action of the line that stands up best to the reply, with `nodes` for each search.
/// None where there is nothing to choose between, or no single opponent to reply.
pub(super) fn best_action(judge: &mut Judge, plan: &Plan, nodes: u32) -> Option<Command> {
    let lines = plan.best_lines(PLANS);
    let best = lines.first()?;
    if lines.iter().all(|line| line.first_action() == best.first_action()) {
        return None;
    }
    let opponent = &mut judge.opponent()?;
    let mut candidate = |line| {
        let start = hand_over(judge, opponent, line)?;
        Some(Candidate { line, start, reply: f32::NEG_INFINITY, is_searched: false })
    };
    let mut candidates = vec![candidate(best)?];
    candidates.extend(lines[1..].iter().filter_map(|line| candidate(line)));

    for _ in 0..SEARCHES {
        let Some(next) = candidates.first_mut().filter(|it| !it.is_searched) else { break };
        next.is_searched = true;
        let reply = plan::search_without_reveals(opponent, next.start.clone(), nodes).commands();
        for candidate in &mut candidates {
            candidate.reply = candidate.reply.max(replay(opponent, &candidate.start, &reply));
        }
        candidates.sort_by(|one, other| other.worth().total_cmp(&one.worth()));
    }
    // One that has had no search may look good only because its own weakness is yet to be found.
    candidates.iter().find(|it| it.is_searched).map(|it| it.line.first_action())
}

/// Ends the turn after `line`, and begins the opponent's. None if it gets no turn.
fn hand_over(judge: &mut Judge, opponent: &mut Judge, line: &Line) -> Option<Game> {
    let (game, _) = sequel::of(judge, &line.position.game, &Command::EndTurn {})?;
    game.prompt(opponent.seat).filter(|prompt| prompt.kind == PromptKind::ActionCard)?;
    let card = game.options(opponent.seat).iter().filter_map(sequel::action_card).max()?;
    Some(sequel::of(opponent, &game, &Command::ActionCard { card })?.0)
}

/// What the `reply` is worth to the opponent. The AP of an action that is refused go to other uses.
fn replay(opponent: &mut Judge, start: &Game, reply: &[Command]) -> f32 {
    let (mut game, mut bonus) = (start.clone(), 0.0);
    for action in reply {
        match sequel::of(opponent, &game, action) {
            Some((next, luck)) => (game, bonus) = (next, bonus + luck),
            None => bonus += AP,
        }
    }
    opponent.verdict(game).stop + bonus
}
