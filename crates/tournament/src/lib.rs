//! Pairing, standings and tie-breaks, as pure functions of the rounds played so far.
//!
//! Nothing is kept between calls, and the same arguments always give the same answer. So a result is
//! amended by changing the history, and an entrant joins late, withdraws or returns by being listed
//! as present or not.
//!
//! ```
//! use twister_tournament::{Finish, Format, Seating, pair, standings};
//!
//! let format = Format::Swiss { rounds: 2 };
//! let mut history = Vec::new();
//! while let Some(mut round) = pair(format, Seating::DUELS, &[0, 1, 2, 3], &history)? {
//!     for table in &mut round.tables {
//!         // The better seed wins.
//!         let finish = |&seed: &usize| Finish::Placed { rank: 1 + seed as u8, victory_points: 0 };
//!         table.result = Some(table.entrants.iter().map(finish).collect());
//!     }
//!     history.push(round);
//! }
//! let leader = &standings(format, 4, &history)?[0];
//! assert_eq!((leader.entrant, leader.points.to_f64()), (0, 4.0));
//! # Ok::<(), twister_tournament::Error>(())
//! ```

mod error;
mod format;
mod knockout;
mod matching;
mod pairing;
mod round;
mod round_robin;
mod score;
mod season;
mod seating;
mod standings;
mod swiss;
mod totals;

pub use error::Error;
pub use format::Format;
pub use pairing::pair;
pub use round::{Entrant, Finish, MAX_ENTRANTS, MAX_ROUNDS, Round, Table};
pub use score::Score;
pub use season::{SeasonResult, SeasonScoring, SeasonStanding};
pub use seating::Seating;
pub use standings::{ByeTieBreak, Standing, standings, standings_with};
