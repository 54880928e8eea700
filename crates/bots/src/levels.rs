//! The ladder of opponents. Each level is set to win about seven duels in ten against the one below.

use twister_rules::{Command, Seat, Setup, View};

use crate::{
    bot::Bot,
    careless::Careless,
    greedy::Greedy,
    search::{FEWEST_NODES, Search, Skill},
    weights::Weights,
};

/// Makes light of the opponent's attacks and runners.
const RASH: Weights =
    Weights { next_threat: 0.2, match_point: 0.6, rivalry: 0.62, ..Weights::STANDARD };

/// The level called `name`, where `search` would have a budget of `nodes`.
pub(crate) fn bot(name: &str, seed: u64, nodes: u32) -> Option<Box<dyn Bot>> {
    let search = |weights, nodes| Box::new(Search::new(seed, Skill::new(weights, nodes)));
    Some(match name {
        "level-1" => Box::new(Careless::new(seed, 0.21)),
        "level-2" => Box::new(Careless::new(seed, 0.28)),
        "level-3" => Box::new(Careless::new(seed, 0.39)),
        "level-4" => Box::new(Careless::new(seed, 0.62)),
        "level-5" => Box::new(Greedy::new(seed)),
        "level-6" => search(RASH, nodes.min(FEWEST_NODES)),
        "level-7" => search(Weights::STANDARD, nodes),
        "level-8" => Box::new(Champion::new(seed, nodes)),
        _ => return None,
    })
}

/// The top level, which plays one way against a single side and another against several.
struct Champion {
    in_a_duel: Search,
    in_a_crowd: Search,
}

impl Champion {
    fn new(seed: u64, nodes: u32) -> Self {
        let duel = Skill {
            weights: Weights::TUNED,
            nodes: nodes.saturating_mul(2),
            reply_nodes: Some(nodes / 2),
        };
        let crowd = Skill::new(Weights::TUNED_FOR_A_CROWD, nodes.saturating_add(nodes / 2));
        Self { in_a_duel: Search::new(seed, duel), in_a_crowd: Search::new(seed, crowd) }
    }
}

impl Bot for Champion {
    fn choose(&mut self, setup: &Setup, seat: Seat, view: &View, options: &[Command]) -> Command {
        let is_crowd = Seat::all(setup.seats()).any(|seat| setup.team(seat) > 1);
        let search = if is_crowd { &mut self.in_a_crowd } else { &mut self.in_a_duel };
        search.choose(setup, seat, view, options)
    }
}
