//! A beam search through the rest of the turn: the most promising lines of each length are made
//! one action longer, for as long as that length's share of the nodes lasts.

use std::rc::Rc;

use foldhash::HashMap;
use twister_rules::{Command, Direction, Game, PromptKind, RoomId, Rotation, TokenId};

use super::{
    judge::{Judge, Verdict},
    line::Line,
    sequel::{self, WORTHWHILE},
    shortlist::History,
};
use crate::{analysis::Action, board::elevation_of};

/// The most actions in a line, and the nodes that it takes to keep one more line of each length.
const LONGEST: usize = 12;
const NODES_A_LINE: u32 = 200;
/// What it is worth, for each AP left to act on it, to learn how a fight turns out.
const HINDSIGHT: f32 = 0.006;
/// A line that is worse than the best by this much is not kept as another choice.
const CLOSE: f32 = 0.6;

/// What a search found.
pub(crate) struct Plan {
    best: Line,
    /// The lines that were close to the best when they were found.
    close: Vec<Line>,
    /// The worth of the best line that leaves each number of the card's AP.
    by_ap_left: [f32; 6],
}

impl Plan {
    fn new(best: Line) -> Self {
        Self { best, close: Vec::new(), by_ap_left: [f32::NEG_INFINITY; 6] }
    }

    pub(crate) fn worth(&self) -> f32 {
        self.best.worth()
    }

    /// The actions of the best line, each with the position before it. The last ends the turn.
    pub(crate) fn actions(&self) -> Vec<(Command, &Verdict)> {
        let mut actions = vec![(Command::EndTurn {}, &*self.best.position)];
        actions.extend(self.best.steps_back().map(|it| (it.1.clone(), &*it.0.position)));
        actions.reverse();
        actions
    }

    /// The actions of the best line, without the end of the turn.
    pub(super) fn commands(&self) -> Vec<Command> {
        let mut commands = Vec::from_iter(self.best.steps_back().map(|(_, action)| action.clone()));
        commands.reverse();
        commands
    }

    /// Up to `count` lines that end differently, the best first.
    pub(super) fn best_lines(&self, count: usize) -> Vec<&Line> {
        let mut lines =
            Vec::from_iter(self.close.iter().filter(|it| it.worth() > self.worth() - CLOSE));
        lines.sort_by(|one, other| other.worth().total_cmp(&one.worth()));
        lines.dedup_by(|one, other| (one.worth() - other.worth()).abs() < 1e-5);
        lines.truncate(count);
        lines
    }

    /// The worth of the best line that leaves at least `ap` of the card.
    pub(super) fn worth_leaving(&self, ap: u8) -> f32 {
        self.by_ap_left.iter().skip(ap.into()).copied().fold(f32::NEG_INFINITY, f32::max)
    }
}

/// What a search makes of a reveal.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reveals {
    /// It is worth its mean over a few samples, and the plan goes on with the room face down.
    Averaged,
    /// It is played in the game at hand, and the plan goes on with what it brings out.
    Played,
    Skipped,
}

struct Beam<'a, 'b> {
    judge: &'a mut Judge<'b>,
    budget: u32,
    /// The judge's nodes when the search began.
    began: u32,
    history: History,
    reveals: Reveals,
    reveal_worths: HashMap<RoomId, Option<f32>>,
    /// The lines that could go on, by their length.
    lines: Vec<Vec<Line>>,
    plan: Plan,
}

/// Plans the rest of the turn in `game`, where the judging seat is to choose an action.
pub(super) fn search(judge: &mut Judge, game: Game, budget: u32) -> Plan {
    search_with(Reveals::Averaged, judge, game, budget)
}

/// The same, with another way to treat reveals.
pub(super) fn search_with(reveals: Reveals, judge: &mut Judge, game: Game, budget: u32) -> Plan {
    let root = Line::new(judge.verdict(game));
    let mut beam = Beam { reveals, ..Beam::new(judge, &root, budget) };
    beam.search_from(&root);
    beam.plan
}

/// Follows the `played` actions for as long as their player learnt nothing new. Gives their number,
/// what the turn is worth if it goes on from them as well as can be, and the best plan of all.
pub(crate) fn compare(
    judge: &mut Judge,
    game: Game,
    played: &[Action],
    budget: u32,
) -> Option<(usize, f32, Plan)> {
    let (seat, root) = (judge.seat, Line::new(judge.verdict(game)));
    let mut beam = Beam::new(judge, &root, budget);
    let (mut line, mut count, mut goes_on) = (root.clone(), 0, true);
    for Action { view, command, .. } in played {
        if elevation_of(view, seat) != elevation_of(&line.position.view, seat) {
            break;
        }
        (count, goes_on) = (count + 1, *command != Command::EndTurn {});
        if goes_on {
            line = beam.extend(&line, command)?;
        }
    }
    beam.plan = Plan::new(line.clone());
    if goes_on {
        beam.search_from(&Line { length: 0, ..line });
    }
    let worth = beam.plan.worth();
    beam.search_from(&root);
    Some((count, worth, beam.plainest(&root)))
}

impl<'a, 'b> Beam<'a, 'b> {
    fn new(judge: &'a mut Judge<'b>, root: &Line, budget: u32) -> Self {
        let (history, reveal_worths, lines) = Default::default();
        Self {
            judge,
            budget,
            began: 0,
            history,
            reveals: Reveals::Averaged,
            reveal_worths,
            lines,
            plan: Plan::new(root.clone()),
        }
    }

    /// Improves on the plan, with a whole budget.
    fn search_from(&mut self, start: &Line) {
        (self.began, self.history) = (self.judge.nodes(), History::default());
        self.lines = vec![Vec::new(); LONGEST];
        self.keep(start);
        (0..LONGEST).for_each(|length| self.lengthen(length));
    }

    /// The plan or, if it wins, only those of its actions that the win needs.
    fn plainest(mut self, root: &Line) -> Plan {
        let mut best = self.plan.best.clone();
        let mut actions = Vec::from_iter(self.plan.actions().into_iter().map(|(action, _)| action));
        actions.pop();
        for index in (0..actions.len()).rev() {
            let mut others = actions[..index].iter().chain(&actions[index + 1..]);
            let shorter = others.try_fold(root.clone(), |line, action| self.extend(&line, action));
            if let Some(shorter) = shorter.filter(|it| self.judge.has_won(&it.position.view)) {
                best = shorter;
                actions.remove(index);
            }
        }
        Plan::new(best)
    }

    fn spent(&self) -> u32 {
        self.judge.nodes() - self.began
    }

    fn lengthen(&mut self, length: usize) {
        let mut lines = std::mem::take(&mut self.lines[length]);
        lines.sort_by(|one, other| other.promise().total_cmp(&one.promise()));
        // The same actions in another order.
        lines.dedup_by(|one, other| (one.promise() - other.promise()).abs() < 1e-5);
        lines.truncate((self.budget / NODES_A_LINE).max(1) as usize);
        let lengths_left = lines.first().and_then(Line::ap_left).unwrap_or(0).max(1);
        let spent = self.spent();
        let share = spent + self.budget.saturating_sub(spent) / u32::from(lengths_left);
        for line in &lines {
            self.branch(line);
            if self.spent() >= share {
                break;
            }
        }
    }

    fn branch(&mut self, line: &Line) {
        for action in self.history.shortlist(self.judge, &line.position) {
            if self.is_spent() {
                return;
            }
            let Some(longer) = self.extend(line, &action) else { continue };
            let gain = longer.promise() - line.promise();
            // A walk to a gear or to a door is worth nothing in itself, so the beam would drop it.
            if let Command::Move(order) = &action
                && line.length <= 1
            {
                self.follow_up(&longer, order.by);
            } else if let Command::Rotate { .. } = action {
                self.turn_on(&longer, &action);
            }
            self.history.record(action, gain);
        }
    }

    fn follow_up(&mut self, line: &Line, by: TokenId) {
        let Some(board) = self.judge.board(&line.position.game, &line.position.view) else {
            return;
        };
        let Some(at) = board.actor(by).map(|actor| actor.figure.at) else { return };
        let (map, tile) = (board.map(), board.map().tile(at));
        let doors = Direction::ALL.into_iter().filter(|&side| tile.edge(side).is_none());
        for room in doors.filter_map(|side| map.room_at(at.step(side))) {
            if room.face.is_none() {
                self.extend(line, &Command::Reveal { by, room: room.id });
            }
        }
        let Some(own) = map.room_at(at).filter(|_| tile.is_gear()) else { return };
        for room in [own.id].into_iter().chain(own.face.as_ref().and_then(|face| face.twin)) {
            for direction in Rotation::ALL {
                let rotation = Command::Rotate { by, room, direction };
                // At most half of the nodes go on this, since each new board takes many.
                if self.spent() < self.budget / 2 {
                    self.extend(line, &rotation);
                }
            }
        }
    }

    /// A room may have to pass through worse positions to reach a better one.
    fn turn_on(&mut self, line: &Line, rotation: &Command) {
        if line.length == 1
            && let Some(half) = self.extend(line, rotation)
        {
            self.extend(&half, rotation);
        }
    }

    /// Keeps `line` with one more action, if that is allowed.
    fn extend(&mut self, line: &Line, action: &Command) -> Option<Line> {
        let before = Some(Rc::new((line.clone(), action.clone())));
        let mut longer = Line { before, length: line.length + 1, ..line.clone() };
        let (game, ap) = (&line.position.game, line.ap_left()?);
        longer.bonus -= WORTHWHILE;
        if let &Command::Reveal { room, .. } = action
            && self.reveals != Reveals::Played
        {
            if self.reveals == Reveals::Skipped
                || line.revealed.contains(&room)
                || game.preview(self.judge.seat, action).is_err()
            {
                return None;
            }
            let reveal = || sequel::reveal_worth(self.judge, &line.position, action);
            let worth = self.reveal_worths.entry(room).or_insert_with(reveal);
            longer.bonus += (*worth)? + self.judge.aims.weights.early_reveal * f32::from(ap);
            longer.revealed.push(room);
        } else {
            let (game, luck) = sequel::of_action(self.judge, game, action)?;
            longer.position = Rc::new(self.judge.verdict(game));
            longer.bonus += luck + if luck == 0.0 { 0.0 } else { HINDSIGHT * f32::from(ap) };
        }
        longer.ap_left()?;
        self.keep(&longer);
        Some(longer)
    }

    fn keep(&mut self, line: &Line) {
        let Verdict { game, view, .. } = &*line.position;
        let (worth, plan) = (line.worth(), &mut self.plan);
        if worth > plan.worth() {
            plan.best = line.clone();
        }
        if worth > plan.worth() - CLOSE {
            plan.close.push(line.clone());
        }
        let of_card = self.judge.turn(view).map_or(0, |turn| usize::from(turn.ap));
        if let Some(best) = plan.by_ap_left.get_mut(of_card.saturating_sub(line.revealed.len())) {
            *best = best.max(worth);
        }
        // With no AP left there are only free actions, which the next decision will find.
        let goes_on = game.prompt(self.judge.seat).is_some_and(|it| it.kind == PromptKind::Action)
            && (line.length == 0 || line.ap_left() > Some(0));
        if let Some(lines) = self.lines.get_mut(line.length).filter(|_| goes_on) {
            lines.push(line.clone());
        }
    }

    /// The best line is followed to its end even if the first actions have used up the budget.
    fn is_spent(&self) -> bool {
        self.spent() >= self.budget.saturating_mul(2)
    }
}
