//! The ladder of opponents. Each level is set to win about seven duels in ten against the one below.

use crate::{
    bot::Bot,
    careless::Careless,
    greedy::Greedy,
    search::{Search, Skill},
    weights::Weights,
};

/// Sees neither what an opponent could attack nor where it could run.
const BLIND_TO_THREATS: Weights =
    Weights { next_threat: 0.0, match_point: 0.0, rivalry: 0.3, ..Weights::STANDARD };

/// The bot of a level from 1 to 8, with at most `nodes` for each search.
pub(crate) fn bot(level: u8, seed: u64, nodes: u32) -> Option<Box<dyn Bot>> {
    let search = |skill| Box::new(Search::new(seed, skill));
    Some(match level {
        1 => Box::new(Careless::new(seed, 0.2)),
        2 => Box::new(Careless::new(seed, 0.35)),
        3 => Box::new(Careless::new(seed, 0.6)),
        4 => Box::new(Greedy::new(seed)),
        5 => search(Skill::new(BLIND_TO_THREATS, nodes.min(150))),
        6 => search(Skill::new(Weights::STANDARD, nodes.min(150))),
        7 => search(Skill::new(Weights::STANDARD, nodes)),
        8 => search(Skill { searches_reply: true, ..Skill::new(Weights::TUNED, nodes) }),
        _ => return None,
    })
}
