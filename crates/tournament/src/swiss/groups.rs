//! A Swiss round at tables of three or four.
//!
//! No fast method finds the best grouping, so this one searches: it cuts the ranking into tables,
//! swaps entrants while that helps, and shakes up any table that is left with a repeat meeting.

use std::cmp::Reverse;

use rand::{RngExt, SeedableRng};
use rand::{rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::{
    round::{Entrant, Round},
    seating::Seating,
    totals::Totals,
};

/// One repeat meeting outweighs all the differences in points of a round.
const REPEAT: i64 = 1 << 40;

/// How many swaps the shaking may weigh up. It bounds the time, whatever the size of the field.
const EFFORT: usize = 1_000_000;

pub(super) fn pair(totals: &Totals, seating: Seating, mut ranked: Vec<Entrant>) -> Round {
    let sizes = seating.sizes(ranked.len());
    let mut byes = ranked.clone();
    byes.sort_by_key(|&e| (totals[e].byes, totals[e].missed > 0, totals[e].points, Reverse(e)));
    byes.truncate(ranked.len() - sizes.iter().sum::<usize>());
    ranked.retain(|entrant| !byes.contains(entrant));

    let cost = |a: Entrant, b: Entrant| {
        REPEAT * totals.meetings(a, b) as i64 + totals[a].points.gap(totals[b].points).pow(2) as i64
    };
    let costs: Vec<Vec<_>> =
        ranked.iter().map(|&a| ranked.iter().map(|&b| cost(a, b)).collect()).collect();
    let mut places = 0..ranked.len();
    let tables = sizes.iter().map(|&size| places.by_ref().take(size).collect()).collect();

    let mut tables = Grouping { costs: &costs, tables }.improved().tables;
    tables.iter_mut().for_each(|table| table.sort_unstable());
    tables.sort_unstable();
    let entrants = |table: Vec<usize>| table.into_iter().map(|place| ranked[place]).collect();
    totals.round(tables.into_iter().map(entrants).collect(), byes)
}

/// Places in the ranking, grouped into tables.
#[derive(Clone)]
struct Grouping<'a> {
    /// What it costs to seat any two places together.
    costs: &'a [Vec<i64>],
    tables: Vec<Vec<usize>>,
}

/// A table, and a seat at it.
type Chair = (usize, usize);

impl Grouping<'_> {
    fn improved(mut self) -> Self {
        let tables = self.tables.len();
        self.settle((0..tables).collect());
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut effort = 0;
        while effort < EFFORT && tables > 1 {
            let repeats: Vec<_> = (0..tables).filter(|&t| self.table_cost(t) >= REPEAT).collect();
            let Some(&troubled) = repeats.choose(&mut rng) else { break };
            let shaken = [troubled, rng.random_range(0..tables), rng.random_range(0..tables)];
            let chairs = shaken.map(|table| (table, rng.random_range(0..self.tables[table].len())));
            let mut trial = self.clone();
            trial.swap(chairs[0], chairs[1]);
            trial.swap(chairs[1], chairs[2]);
            effort += trial.settle(shaken.to_vec());
            if trial.cost() <= self.cost() {
                self = trial;
            }
        }
        self
    }

    /// Swaps until no swap with a changed table helps. Returns how many it weighed up.
    fn settle(&mut self, mut changed: Vec<usize>) -> usize {
        let chairs: Vec<Chair> = (self.tables.iter().enumerate())
            .flat_map(|(table, places)| (0..places.len()).map(move |seat| (table, seat)))
            .collect();
        let mut weighed = 0;
        while let Some(table) = changed.pop() {
            let own = (0..self.tables[table].len()).map(|seat| (table, seat));
            let best = own
                .flat_map(|a| chairs.iter().filter(|b| b.0 != table).map(move |&b| (a, b)))
                .map(|(a, b)| (self.change(a, b) + self.change(b, a), a, b))
                .inspect(|_| weighed += 1)
                .min();
            if let Some((..0, a, b)) = best {
                self.swap(a, b);
                changed.extend([a.0, b.0]);
            }
        }
        weighed
    }

    /// What the table of `chair` would cost more with the holder of `other` sitting in it.
    fn change(&self, chair: Chair, other: Chair) -> i64 {
        let (leaver, comer) = (self.tables[chair.0][chair.1], self.tables[other.0][other.1]);
        let staying = self.tables[chair.0].iter().filter(|&&place| place != leaver);
        staying.map(|&place| self.costs[place][comer] - self.costs[place][leaver]).sum()
    }

    fn swap(&mut self, a: Chair, b: Chair) {
        let held = self.tables[a.0][a.1];
        self.tables[a.0][a.1] = std::mem::replace(&mut self.tables[b.0][b.1], held);
    }

    fn table_cost(&self, table: usize) -> i64 {
        let places = &self.tables[table];
        (0..places.len())
            .flat_map(|seat| places[..seat].iter().map(move |&b| self.costs[places[seat]][b]))
            .sum()
    }

    fn cost(&self) -> i64 {
        (0..self.tables.len()).map(|table| self.table_cost(table)).sum()
    }
}
