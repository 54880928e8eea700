//! Which games are rated, and what they do to ratings. It is pure: the `store` calls it inside a
//! game's last commit, and it only reads the `TableMeta` that it is given.
//!
//! The method is Weng and Lin's Bradley-Terry model with full pairing, which takes duels, larger
//! tables and teams alike.

mod eligibility;
mod repeated_games;

use std::collections::BTreeMap;

use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};
use twister_protocol::{Ladder, Rating};

pub(crate) use self::repeated_games::RepeatedGames;

/// Takes the method's usual scale, which starts at 25, to one that starts at 1500.
const SCALE: f64 = 60.0;
/// The spread of one player's performances.
const BETA: f64 = SCALE * 25.0 / 6.0;
/// The uncertainty added before each game, without which a rating would in the end stop moving.
const DRIFT: f64 = SCALE * 25.0 / 300.0;
const PROVISIONAL_GAMES: u32 = 10;
const PROVISIONAL_OPPONENTS: u32 = 5;

/// What is believed of an account's strength on one ladder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub(crate) mean: f64,
    pub(crate) deviation: f64,
    pub games: u32,
    /// The different accounts that those games were against.
    pub opponents: u32,
}

/// One seat of a rated game.
#[derive(Clone, Copy)]
pub struct SeatResult {
    pub(crate) skill: Skill,
    pub team: u8,
    /// From 1, and the same for all of a team.
    pub rank: u8,
    /// How much the game counts for this seat, from 0 to 1.
    pub weight: f64,
}

impl Skill {
    pub(crate) const NEW: Self =
        Self { mean: SCALE * 25.0, deviation: SCALE * 25.0 / 3.0, games: 0, opponents: 0 };

    pub(crate) fn points(self) -> i32 {
        self.mean.round() as i32
    }

    pub(crate) const fn is_provisional(self) -> bool {
        self.games < PROVISIONAL_GAMES || self.opponents < PROVISIONAL_OPPONENTS
    }

    pub(crate) fn on(self, ladder: Ladder) -> Rating {
        Rating::builder()
            .ladder(ladder)
            .rating(self.points())
            .deviation(self.deviation.round() as i32)
            .games(self.games)
            .provisional(self.is_provisional())
            .build()
    }
}

/// The ladder of a game whose seats belong to `teams`.
pub fn ladder(teams: &[u8]) -> Ladder {
    let shared = teams.iter().enumerate().any(|(seat, team)| teams[..seat].contains(team));
    match teams.len() {
        _ if shared => Ladder::Team,
        2 => Ladder::Duel,
        _ => Ladder::Multiplayer,
    }
}

/// Each seat's skill after a game.
pub fn after(seats: &[SeatResult]) -> Vec<Skill> {
    let mut teams = BTreeMap::<(u8, u8), (Vec<usize>, Vec<WengLinRating>)>::new();
    for (seat, &SeatResult { skill, team, rank, .. }) in seats.iter().enumerate() {
        let (members, ratings) = teams.entry((team, rank)).or_default();
        members.push(seat);
        ratings.push((skill.mean, skill.deviation.hypot(DRIFT)).into());
    }
    let results: Vec<_> = teams
        .iter()
        .map(|(&(_, rank), (_, ratings))| (&ratings[..], MultiTeamOutcome::new(rank.into())))
        .collect();
    let rated = weng_lin_multi_team(&results, &WengLinConfig { beta: BETA, ..Default::default() });

    let mut skills: Vec<_> = seats.iter().map(|seat| seat.skill).collect();
    let members = teams.values().flat_map(|(members, _)| members);
    for (&seat, new) in members.zip(rated.into_iter().flatten()) {
        let SeatResult { skill: old, weight, .. } = seats[seat];
        skills[seat] = Skill {
            mean: old.mean + weight * (new.rating - old.mean),
            deviation: old.deviation + weight * (new.uncertainty - old.deviation),
            games: old.games.saturating_add(1),
            ..old
        };
    }
    skills
}

#[cfg(test)]
mod tests {
    //! The expected figures are those of openskill.py's `BradleyTerryFull`, another implementation
    //! of the method, with mu 1500, sigma 500, beta 250 and tau 5.

    use super::*;

    #[track_caller]
    fn check(seats: &[(f64, f64, u8, u8)], expected: &[(f64, f64)]) {
        let seat_result = |&(mean, deviation, team, rank)| SeatResult {
            skill: Skill { mean, deviation, games: 3, opponents: 3 },
            team,
            rank,
            weight: 1.0,
        };
        let skills = after(&seats.iter().map(seat_result).collect::<Vec<_>>());
        assert_eq!(skills.len(), expected.len());
        for (skill, (mean, deviation)) in skills.iter().zip(expected) {
            let off = (skill.mean - mean).abs().max((skill.deviation - deviation).abs());
            assert!(off < 0.001 && skill.games == 4, "{skills:?}");
        }
    }

    #[test]
    fn a_first_duel_moves_both_newcomers_alike() {
        check(
            &[(1500.0, 500.0, 0, 1), (1500.0, 500.0, 1, 2)],
            &[(1658.1234, 483.9541), (1341.8766, 483.9541)],
        );
    }

    #[test]
    fn an_upset_moves_the_less_certain_rating_further() {
        check(
            &[(1900.0, 100.0, 0, 2), (1400.0, 300.0, 1, 1)],
            &[(1884.3297, 100.0347), (1540.7203, 292.6767)],
        );
    }

    #[test]
    fn a_draw_brings_two_ratings_closer() {
        check(
            &[(1900.0, 100.0, 0, 1), (1400.0, 300.0, 1, 1)],
            &[(1894.8958, 100.0347), (1445.8362, 292.6767)],
        );
    }

    #[test]
    fn each_of_four_seats_is_weighed_against_every_other() {
        check(
            &[
                (1500.0, 500.0, 0, 3),
                (1700.0, 200.0, 1, 1),
                (1300.0, 350.0, 2, 4),
                (1600.0, 120.0, 3, 2),
            ],
            &[
                (1303.7995, 409.5381),
                (1791.9844, 195.549),
                (1066.2847, 320.0256),
                (1605.684, 119.4805),
            ],
        );
    }

    #[test]
    fn team_mates_share_a_result_by_their_uncertainty() {
        check(
            &[
                (1500.0, 500.0, 0, 2),
                (1700.0, 200.0, 1, 1),
                (1300.0, 350.0, 0, 2),
                (1600.0, 120.0, 1, 1),
            ],
            &[
                (1386.3125, 478.7617),
                (1718.1995, 199.5522),
                (1244.2873, 342.822),
                (1606.5591, 119.9938),
            ],
        );
    }

    #[test]
    fn the_seats_and_teams_decide_the_ladder() {
        assert_eq!(ladder(&[0, 1]), Ladder::Duel);
        assert_eq!(ladder(&[0, 1, 2]), Ladder::Multiplayer);
        assert_eq!(ladder(&[0, 1, 2, 3]), Ladder::Multiplayer);
        assert_eq!(ladder(&[0, 1, 0, 1]), Ladder::Team);
    }
}
