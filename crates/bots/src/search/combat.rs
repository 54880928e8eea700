//! A combat at its cards: what each result would lead to, and so which card to play how often.

use std::cmp::Ordering;

use rand::seq::IndexedRandom;
use smallvec::smallvec;
use twister_rules::{
    Command, Event, Game, NEUTRAL_CARD, PromptKind, Secret, Side, SideView, Underway, View,
};

use super::{
    judge::{Judge, Verdict},
    matrix::Mix,
    odds::{Contest, Play, singles},
};
use crate::board::elevation_of;

/// Rounds of regret matching for a combat that is planned, and for one that is fought.
const ROUNDS: (u16, u16) = (60, 1000);
/// Samples in which to look for each result, when the other side's card is already down.
const SAMPLES: usize = 24;
/// A card that the solution all but rules out is not played.
const NEGLIGIBLE: f32 = 0.02;

/// How a side comes by its cards.
#[derive(Clone, Copy, PartialEq)]
enum Manner {
    Chooses,
    /// It chooses after seeing the other's.
    Foresees,
    Draws,
}

/// A combat from the judging seat's side or, if it has no part in it, from the attacker's.
struct Showdown {
    side: Side,
    contest: Contest,
    manners: [Manner; 2],
    /// A loss, a tie and a win, where they are possible.
    endings: [Option<Verdict>; 3],
}

/// Plays out a combat that is at its cards. Gives its likeliest end, and how much better the
/// combat is on average than that end.
pub(super) fn expect(judge: &mut Judge, game: &Game) -> Option<(Game, f32)> {
    let view = judge.view(game);
    let mut showdown = Showdown::new(judge, game, &view)?;
    showdown.explore(judge, game);
    let (tie, sign) = showdown.set_stakes(judge, &view)?;
    let contest = &showdown.contest;
    let odds = contest.odds(&showdown.mixes(ROUNDS.0));
    let expected = tie + judge.cards(&view) + sign * odds.worth(contest.gain, contest.loss);

    let chances = [odds.lose, 1.0 - odds.lose - odds.win, odds.win];
    let endings = showdown.endings.into_iter().zip(chances);
    let possible = endings.filter_map(|(ending, chance)| Some((ending?, chance)));
    let (likeliest, _) = possible.max_by(|one, other| one.1.total_cmp(&other.1))?;
    Some((likeliest.game, expected - likeliest.go_on))
}

/// Draws a card from the mix that cannot be exploited.
pub(super) fn choose_card(judge: &mut Judge, game: &Game, view: &View) -> Option<Command> {
    let mut showdown = Showdown::new(judge, game, view)?;
    for _ in 0..SAMPLES {
        let game = judge.sample(view)?;
        showdown.explore(judge, &game);
        if showdown.endings.iter().all(Option::is_some) {
            break;
        }
    }
    showdown.set_stakes(judge, view)?;
    let [mix, _] = showdown.mixes(ROUNDS.1);
    let plays: Vec<_> = showdown.contest.plays[0].iter().zip(mix).collect();
    let likely = |&(_, chance): &(_, f32)| if chance < NEGLIGIBLE { 0.0 } else { chance };
    let (play, _) = plays.choose_weighted(&mut judge.rng, likely).ok()?;
    Some(Command::CombatCard { card: *play.last()? })
}

impl Showdown {
    fn new(judge: &Judge, game: &Game, view: &View) -> Option<Self> {
        let board = elevation_of(view, judge.seat)?;
        let (combat, Underway::Combat(said)) = (board.combat.as_ref()?, board.underway.last()?)
        else {
            return None;
        };
        let side =
            if combat.defence.seat == Some(judge.seat) { Side::Defence } else { Side::Attack };
        let foresight = game.sandbox(judge.seat).combat()?.foresight;
        let sides = [side, side.other()];
        let manners = sides.map(|side| match said.confused.contains(&side) {
            true => Manner::Draws,
            false if foresight == Some(side) => Manner::Foresees,
            false => Manner::Chooses,
        });
        let plays = [0, 1].map(|index| {
            let due = if said.frenzy && sides[index] == Side::Attack { 2 } else { 1 };
            plays(view, combat.side(sides[index]), due, manners[index])
        });
        let margin =
            i16::from(combat.side(side).strength) - i16::from(combat.side(side.other()).strength);
        let contest = Contest {
            margin,
            gain: 0.0,
            loss: 0.0,
            thrift: judge.aims.weights.combat_cards,
            plays,
        };
        let has_plays = contest.plays.iter().all(|plays| !plays.is_empty());
        has_plays.then_some(Self { side, contest, manners, endings: [None, None, None] })
    }

    /// Looks for each result in `game`, by playing the cards that should bring it about.
    fn explore(&mut self, judge: &mut Judge, game: &Game) {
        let [ours, theirs] = &self.contest.plays;
        let lead = |(ours, theirs): &(&Play, &Play)| self.contest.lead(ours, theirs);
        let pairs = || ours.iter().flat_map(|ours| theirs.iter().map(move |theirs| (ours, theirs)));
        let tries = [
            pairs().min_by_key(lead),
            pairs().find(|pair| lead(pair) == 0),
            pairs().max_by_key(lead),
        ];
        for (ours, theirs) in tries.into_iter().flatten() {
            let mut game = game.clone();
            let Some(result) = fight(judge, &mut game, self.side, [ours, theirs]) else { continue };
            self.endings[(result as i8 + 1) as usize].get_or_insert_with(|| judge.verdict(game));
        }
    }

    /// Gives what a tie is worth to the judging seat, and 1 if the side's gain is its own, or -1.
    fn set_stakes(&mut self, judge: &Judge, view: &View) -> Option<(f32, f32)> {
        let without_cards = |end: &Verdict| end.go_on - judge.cards(&end.view);
        let [lose, tie, win] = self.endings.each_ref().map(|end| end.as_ref().map(without_cards));
        let tie = tie.or(win).or(lose)?;
        let combat = elevation_of(view, judge.seat)?.combat.as_ref()?;
        let (gain, loss) = (win.unwrap_or(tie) - tie, tie - lose.unwrap_or(tie));
        let takes_part = [combat.attack.seat, combat.defence.seat].contains(&Some(judge.seat));
        let sign = if takes_part || gain + loss >= 0.0 { 1.0 } else { -1.0 };
        (self.contest.gain, self.contest.loss) = (sign * gain, sign * loss);
        Some((tie, sign))
    }

    fn mixes(&self, rounds: u16) -> [Mix; 2] {
        let contest = &self.contest;
        let [rows, columns] = contest.plays.each_ref().map(Vec::len);
        // The payoff to `player` of one of its plays, against each of the other's.
        let payoffs = |player: usize, own: usize| {
            (0..[columns, rows][player]).map(move |other| match player {
                0 => contest.payoff(own, other),
                _ => -contest.payoff(other, own),
            })
        };
        let counts = [rows, columns];
        let even = |player: usize| smallvec![1.0 / counts[player] as f32; counts[player]];
        let pure = |player: usize, worth: &dyn Fn(usize) -> f32| {
            let best = (0..counts[player]).max_by(|&a, &b| worth(a).total_cmp(&worth(b)));
            (0..counts[player]).map(|play| f32::from(Some(play) == best)).collect::<Mix>()
        };
        let against_luck = |player| pure(player, &|own| payoffs(player, own).sum());
        // One who is foreseen can only limit the damage, and is answered as well as can be.
        let foreseen = |player: usize| {
            let first = pure(player, &|own| payoffs(player, own).fold(f32::INFINITY, f32::min));
            let answer = |own| payoffs(1 - player, own).zip(&first).map(|(gain, p)| gain * p).sum();
            let second = pure(1 - player, &answer);
            if player == 0 { [first, second] } else { [second, first] }
        };
        match self.manners {
            [Manner::Draws, Manner::Draws] => [even(0), even(1)],
            [Manner::Draws, _] => [even(0), against_luck(1)],
            [_, Manner::Foresees] => foreseen(0),
            [_, Manner::Draws] => [against_luck(0), even(1)],
            [Manner::Foresees, _] => foreseen(1),
            _ => contest.solve(rounds),
        }
    }
}

/// What a side may have played or may yet play, as far as the view tells.
fn plays(view: &View, side: &SideView, due: usize, manner: Manner) -> Vec<Play> {
    let Some(seat) = side.seat else { return vec![smallvec![NEUTRAL_CARD]] };
    let down = view.secrets.iter().find_map(|secret| match secret {
        Secret::Cards { seat: whose, cards } if *whose == seat => Some(cards.as_slice()),
        _ => None,
    });
    let hand = &view.seats[seat.index()].combat_cards;
    let with = |first: u8| {
        let mut rest = hand.clone();
        rest.iter().position(|&card| card == first).map(|index| rest.remove(index));
        singles(&rest).into_iter().map(move |second| -> Play { smallvec![first, second[0]] })
    };
    match (down, due) {
        (Some(&[first]), 2) if !side.committed => with(first).collect(),
        (Some(cards), _) => vec![cards.into()],
        (None, 2) => {
            singles(hand).iter().flat_map(|a| with(a[0])).filter(|p| p[0] <= p[1]).collect()
        }
        (None, _) if manner == Manner::Draws => hand.iter().map(|&card| smallvec![card]).collect(),
        (None, _) => singles(hand),
    }
}

/// Commits whichever of the `plays` are still to be made, and says how it went for `side`.
fn fight(judge: &Judge, game: &mut Game, side: Side, plays: [&Play; 2]) -> Option<Ordering> {
    let view = judge.view(game);
    let (combat, here) =
        (elevation_of(&view, judge.seat)?.combat.as_ref()?, judge.setup.elevation(judge.seat));
    let mut cards = plays.map(|play| play.iter().rev());
    loop {
        let mut asked = game.prompts().filter(|prompt| prompt.kind == PromptKind::CombatCard);
        let seat = asked.find(|prompt| judge.setup.elevation(prompt.seat) == here)?.seat;
        let role = if combat.defence.seat == Some(seat) { Side::Defence } else { Side::Attack };
        let card = *cards[usize::from(role != side)].next()?;
        for event in game.apply(seat, &Command::CombatCard { card }).ok()? {
            if let Event::Fought { winner, .. } = event {
                let result =
                    |winner| if winner == side { Ordering::Greater } else { Ordering::Less };
                return Some(winner.map_or(Ordering::Equal, result));
            }
        }
    }
}
