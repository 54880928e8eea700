//! Maximum-weight matching, put in terms of costs.

use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

/// Every cost is below this. The algorithm doubles and adds weights, which must still fit an `i128`.
pub(crate) const CEILING: i128 = 1 << 124;

/// As many pairs `(a, b)` with `a < b < count` as can be made, at the least total cost, in order.
/// A pair without a cost is never made.
pub(crate) fn cheapest(
    count: usize,
    cost: impl Fn(usize, usize) -> Option<i128>,
) -> Vec<(usize, usize)> {
    let edges = (0..count)
        .flat_map(|a| (a + 1..count).map(move |b| (a, b)))
        .filter_map(|(a, b)| Some((a as u32, b as u32, CEILING - cost(a, b)?)));
    let graph = UnGraph::<(), i128>::from_edges(edges);
    let Ok(matching) =
        max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(*edge.weight()), false);
    let mut pairs: Vec<_> = matching.into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect();
    pairs.sort_unstable();
    pairs
}
