//! Games in which two players choose at the same time, and one wins what the other loses.

use smallvec::{SmallVec, smallvec};

/// The chance of each choice.
pub(super) type Mix = SmallVec<[f32; 8]>;

/// The mixes of the rows and of the columns that neither player could do better against, found
/// by `rounds` of regret matching. `payoff` is what the row wins.
pub(super) fn solve(
    [rows, columns]: [usize; 2],
    payoff: impl Fn(usize, usize) -> f32,
    rounds: u16,
) -> [Mix; 2] {
    let cell = |index| payoff(index / columns, index % columns);
    let table: SmallVec<[f32; 64]> = (0..rows * columns).map(cell).collect();
    let (mut row, mut column) = (Learner::new(rows), Learner::new(columns));
    let mut gains: Mix = SmallVec::new();
    for round in 1..=rounds {
        gains.clear();
        gains.extend(table.chunks(columns).map(|line| dot(line, &column.mix)));
        row.learn(&gains, round);
        gains.clear();
        gains.resize(columns, 0.0);
        for (line, chance) in table.chunks(columns).zip(&row.mix) {
            gains.iter_mut().zip(line).for_each(|(gain, payoff)| *gain -= chance * payoff);
        }
        column.learn(&gains, round);
    }
    [row.played, column.played].map(|played| normalised(&played))
}

struct Learner {
    /// How much better each choice would have done than the mix, so far.
    regret: Mix,
    mix: Mix,
    /// The sum of all its mixes, the later ones weighing more. This is what converges.
    played: Mix,
}

impl Learner {
    fn new(choices: usize) -> Self {
        let none: Mix = smallvec![0.0; choices];
        Self { mix: normalised(&none), regret: none.clone(), played: none }
    }

    fn learn(&mut self, gains: &[f32], round: u16) {
        let gained = dot(gains, &self.mix);
        for (regret, gain) in self.regret.iter_mut().zip(gains) {
            *regret = (*regret + gain - gained).max(0.0);
        }
        self.mix = normalised(&self.regret);
        let weight = f32::from(round).powi(2);
        self.played.iter_mut().zip(&self.mix).for_each(|(sum, chance)| *sum += weight * chance);
    }
}

fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// Chances in proportion to `weights`; even ones if there is no weight at all.
fn normalised(weights: &[f32]) -> Mix {
    let sum: f32 = weights.iter().sum();
    let chance = |weight| if sum > 0.0 { weight / sum } else { 1.0 / weights.len() as f32 };
    weights.iter().map(chance).collect()
}

#[cfg(test)]
mod tests {
    use super::solve;

    #[test]
    fn a_game_without_a_saddle_point_is_mixed_so_that_the_opponent_is_indifferent() {
        // 3p - 2(1 - p) = -p + (1 - p) gives p = 3/7, and 3q - (1 - q) = -2q + (1 - q) gives 2/7.
        let payoff = [[3.0, -1.0, 9.0], [-2.0, 1.0, 9.0]];
        let [rows, columns] = solve([2, 3], |row, column| payoff[row][column], 500);
        let expected = [3.0, 4.0, 2.0, 5.0, 0.0].map(|sevenths: f32| sevenths / 7.0);
        for (found, expected) in rows.iter().chain(&columns).zip(expected) {
            assert!((found - expected).abs() < 0.01, "{rows:?} {columns:?}");
        }
    }
}
