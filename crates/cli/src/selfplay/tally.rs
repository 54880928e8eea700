//! The results of some games.

use std::{
    io::{self, Write},
    ops::Add,
};

use serde::Serialize;

/// What `--json` prints.
#[derive(Serialize)]
pub(super) struct Tally {
    pub(super) games: u32,
    /// Every command, those of setup included.
    pub(super) actions: u64,
    /// One for each bot, in the order named.
    pub(super) wins: Vec<u32>,
    pub(super) draws: u32,
    /// Games that ended for lack of progress. Each is also a win or a draw.
    pub(super) stalled: u32,
}

impl Tally {
    pub(super) fn new(bots: usize) -> Self {
        Self { games: 0, actions: 0, wins: vec![0; bots], draws: 0, stalled: 0 }
    }

    pub(super) fn write(&self, bots: &[String], out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{:<16}{:>8}", "games", self.games)?;
        writeln!(out, "{:<16}{:>8}", "actions", self.actions)?;
        let wins = bots.iter().zip(&self.wins).map(|(bot, &wins)| (format!("{bot} wins"), wins));
        let others = [("draws".into(), self.draws), ("stalled".into(), self.stalled)];
        for (label, count) in wins.chain(others) {
            let share = 100.0 * f64::from(count) / f64::from(self.games.max(1));
            writeln!(out, "{label:<16}{count:>8}{share:>8.1}%")?;
        }
        Ok(())
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            actions: self.actions + other.actions,
            wins: self.wins.iter().zip(other.wins).map(|(one, other)| one + other).collect(),
            draws: self.draws + other.draws,
            stalled: self.stalled + other.stalled,
        }
    }
}
