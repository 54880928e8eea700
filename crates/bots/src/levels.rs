//! The ladder of opponents. Each level is set to win about seven duels in ten against the one below.

use crate::{
    bot::Bot,
    careless::Careless,
    greedy::Greedy,
    search::{FEWEST_NODES, Search, Skill},
    weights::Weights,
};

/// Overlooks the attacks of the opponent's next turn, and makes light of its runners.
const UNWARY: Weights =
    Weights { next_threat: 0.0, match_point: 0.25, rivalry: 0.45, ..Weights::STANDARD };

/// The level called `name`, where `search` would have a budget of `nodes`.
pub(crate) fn bot(name: &str, seed: u64, nodes: u32) -> Option<Box<dyn Bot>> {
    let search = |skill| Box::new(Search::new(seed, skill));
    Some(match name {
        "level-1" => Box::new(Careless::new(seed, 0.21)),
        "level-2" => Box::new(Careless::new(seed, 0.34)),
        "level-3" => Box::new(Careless::new(seed, 0.55)),
        "level-4" => Box::new(Greedy::new(seed)),
        "level-5" => search(Skill::new(UNWARY, nodes.min(FEWEST_NODES))),
        "level-6" => search(Skill::new(Weights::STANDARD, nodes.min(FEWEST_NODES))),
        "level-7" => search(Skill::new(Weights::STANDARD, nodes)),
        "level-8" => search(Skill {
            weights: Weights::TUNED,
            nodes: nodes.saturating_add(nodes / 2),
            reply_nodes: Some(nodes / 5 * 2),
        }),
        _ => return None,
    })
}
