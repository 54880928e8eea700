//! How many steps a character needs to reach each square, by moves alone.

use std::collections::HashSet;

use twister_rules::{Barrier, Direction, Figure, Mode, Sandbox, Square, Way};

/// The squares on which it could stop, the nearest first. Other characters are out of its way.
pub(crate) fn distances(sandbox: &Sandbox, figure: &Figure) -> Vec<(Square, u32)> {
    let walker = sandbox.walker(figure);
    let exits: Vec<_> = sandbox.exits(figure).map(|(line, _)| line).collect();
    let passes = |barrier: Barrier, to| match walker.way(barrier) {
        Some(Way::Open) => true,
        Some(Way::Flown) => walker.passes_over(to),
        _ => false,
    };

    let (mut found, mut seen) = (vec![(figure.at, 0)], HashSet::from([figure.at]));
    // Each square with its steps, and whether only a Rope holds the character there.
    let (mut queue, mut index) = (vec![(figure.at, 0, false)], 0);
    while let Some(&(from, steps, is_roped)) = queue.get(index).filter(|_| walker.speed() > 0) {
        index += 1;
        let Some(near) = sandbox.footing(from) else { continue };
        for side in Direction::ALL {
            let to = from.step(side);
            let Some(far) = sandbox.footing(to).filter(|_| !seen.contains(&to)) else { continue };
            let back = far.barriers[side.opposite() as usize].map(Barrier::reversed);
            if !near.barriers[side as usize].into_iter().chain(back).all(|it| passes(it, to)) {
                continue;
            }
            let crossing = walker.crossing(to);
            let needs_rope = crossing.mode == Some(Mode::Rope) && !crossing.may_stay;
            if crossing.mode.is_none() || (needs_rope && is_roped) {
                continue;
            }
            seen.insert(to);
            if crossing.may_stay || needs_rope {
                found.push((to, steps + 1));
            }
            if !exits.iter().any(|line| line.holds(to)) {
                queue.push((to, steps + 1, needs_rope));
            }
        }
    }
    found
}
