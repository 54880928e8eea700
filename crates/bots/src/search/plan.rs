//! A beam search through the rest of the turn: the most promising lines of each length are made
//! one action longer, for as long as that length's share of the nodes lasts.

use std::rc::Rc;

use foldhash::HashMap;
use smallvec::SmallVec;
use twister_rules::{Command, Direction, Game, PromptKind, RoomId, Rotation, TokenId, View};

use super::{
    judge::{Judge, Verdict},
    sequel::{self, Sequel, WORTHWHILE},
    shortlist::History,
    stage::AP,
};

/// The most actions in a line, and the nodes that it takes to keep one more line of each length.
const LONGEST: usize = 12;
const NODES_A_LINE: u32 = 200;
/// What it is worth, for each AP left to act on it, to learn how a fight or a reveal turns out.
const HINDSIGHT: f32 = 0.006;

/// What a search found.
pub(super) struct Plan {
    /// The first action of the best line.
    pub(super) first: Command,
    best: f32,
    /// The worth of the best line that leaves each number of the card's AP.
    by_ap_left: [f32; 6],
}

impl Plan {
    /// The worth of the best line that leaves at least `ap` of the card.
    pub(super) fn worth_leaving(&self, ap: u8) -> f32 {
        self.by_ap_left.iter().skip(ap.into()).copied().fold(f32::NEG_INFINITY, f32::max)
    }
}

struct Position {
    game: Game,
    view: View,
    verdict: Verdict,
}

/// Some actions, and where they lead.
#[derive(Clone)]
struct Line {
    first: Option<Command>,
    length: usize,
    position: Rc<Position>,
    /// What the position does not show: the luck of its fights, and the worth of its reveals.
    bonus: f32,
    /// Rooms that are paid for but left face down, so that nothing is planned on a guess.
    revealed: SmallVec<[RoomId; 4]>,
}

impl Line {
    fn promise(&self) -> f32 {
        self.position.verdict.go_on + self.bonus - AP * self.revealed.len() as f32
    }
}

struct Beam<'a, 'b> {
    judge: &'a mut Judge<'b>,
    budget: u32,
    history: History,
    reveals: HashMap<RoomId, Option<f32>>,
    /// The lines that could go on, by their length.
    lines: Vec<Vec<Line>>,
    plan: Plan,
}

/// Plans the rest of the turn in `game`, where the judging seat is to choose an action.
pub(super) fn search(judge: &mut Judge, game: Game, budget: u32) -> Plan {
    let position = position(judge, game);
    let root = Line { first: None, length: 0, position, bonus: 0.0, revealed: SmallVec::new() };
    let nothing = f32::NEG_INFINITY;
    let mut beam = Beam {
        judge,
        budget,
        history: History::default(),
        reveals: HashMap::default(),
        lines: vec![Vec::new(); LONGEST],
        plan: Plan { first: Command::EndTurn {}, best: nothing, by_ap_left: [nothing; 6] },
    };
    beam.keep(&root);
    (0..LONGEST).for_each(|length| beam.lengthen(length));
    beam.plan
}

fn position(judge: &mut Judge, game: Game) -> Rc<Position> {
    let view = judge.view(&game);
    Rc::new(Position { verdict: judge.verdict(&view), game, view })
}

impl Beam<'_, '_> {
    fn lengthen(&mut self, length: usize) {
        let mut lines = std::mem::take(&mut self.lines[length]);
        lines.sort_by(|one, other| other.promise().total_cmp(&one.promise()));
        // The same actions in another order.
        lines.dedup_by(|one, other| (one.promise() - other.promise()).abs() < 1e-5);
        lines.truncate((self.budget / NODES_A_LINE).max(1) as usize);
        let lengths_left = lines.first().and_then(|best| self.ap_left(best)).unwrap_or(0).max(1);
        let spent = self.judge.nodes();
        let share = spent + self.budget.saturating_sub(spent) / u32::from(lengths_left);
        for line in &lines {
            self.branch(line);
            if self.judge.nodes() >= share {
                break;
            }
        }
    }

    fn branch(&mut self, line: &Line) {
        let Position { game, view, .. } = &*line.position;
        let options = game.options(self.judge.seat);
        for action in self.history.shortlist(self.judge, view, options) {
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
        let view = &line.position.view;
        let Some(board) = self.judge.board(view) else { return };
        let Some(at) = board.tokens.iter().find(|token| token.id == by).map(|it| it.at) else {
            return;
        };
        let chart = self.judge.chart(board);
        let doors =
            Direction::ALL.into_iter().filter(|&side| chart.map.tile(at).edge(side).is_none());
        for room in doors.filter_map(|side| chart.map.room_at(at.step(side))) {
            if room.turns.is_none() {
                self.extend(line, &Command::Reveal { by, room: room.id });
            }
        }
        let Some(own) = chart.map.room_at(at).filter(|_| chart.map.tile(at).is_gear()) else {
            return;
        };
        let twin =
            board.rooms.iter().find(|room| room.id == own.id).and_then(|it| it.face.as_ref()?.twin);
        for room in [own.id].into_iter().chain(twin) {
            for direction in Rotation::ALL {
                let rotation = Command::Rotate { by, room, direction };
                // At most half of the nodes go on this, since each new board takes many.
                if self.judge.nodes() < self.budget / 2 {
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
        let first = Some(line.first.as_ref().unwrap_or(action).clone());
        let mut longer = Line { first, length: line.length + 1, ..line.clone() };
        let (Position { game, view, .. }, ap) = (&*line.position, self.ap_left(line)?);
        longer.bonus -= WORTHWHILE;
        if let &Command::Reveal { room, .. } = action {
            if line.revealed.contains(&room) || game.preview(self.judge.seat, action).is_err() {
                return None;
            }
            let judge = &mut *self.judge;
            let worth = self
                .reveals
                .entry(room)
                .or_insert_with(|| sequel::reveal_worth(judge, view, action));
            longer.bonus += (*worth)? + HINDSIGHT * f32::from(ap);
            longer.revealed.push(room);
        } else {
            let Sequel { game, luck } = sequel::of(self.judge, game, action)?;
            longer.position = position(self.judge, game);
            longer.bonus += luck + if luck == 0.0 { 0.0 } else { HINDSIGHT * f32::from(ap) };
        }
        self.ap_left(&longer)?;
        self.keep(&longer);
        Some(longer)
    }

    fn keep(&mut self, line: &Line) {
        let Position { game, view, verdict } = &*line.position;
        let (worth, plan) = (verdict.stop + line.bonus, &mut self.plan);
        if worth > plan.best {
            (plan.best, plan.first) = (worth, line.first.clone().unwrap_or(Command::EndTurn {}));
        }
        let of_card = self.judge.turn(view).map_or(0, |turn| usize::from(turn.ap));
        if let Some(best) = plan.by_ap_left.get_mut(of_card.saturating_sub(line.revealed.len())) {
            *best = best.max(worth);
        }
        // With no AP left there are only free actions, which the next decision will find.
        let goes_on = game.prompt(self.judge.seat).is_some_and(|it| it.kind == PromptKind::Action)
            && (line.length == 0 || self.ap_left(line) > Some(0));
        if let Some(lines) = self.lines.get_mut(line.length).filter(|_| goes_on) {
            lines.push(line.clone());
        }
    }

    /// None if the line's reveals take AP that its other actions have spent.
    fn ap_left(&self, line: &Line) -> Option<u8> {
        self.judge.ap_left(&line.position.view).checked_sub(line.revealed.len() as u8)
    }

    /// The best line is followed to its end even if the first actions have used up the budget.
    fn is_spent(&self) -> bool {
        self.judge.nodes() >= self.budget.saturating_mul(2)
    }
}
