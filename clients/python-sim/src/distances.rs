//! How many steps a character needs to reach each square, by moves alone.

use foldhash::HashSet;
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

    let (mut found, mut seen) = (vec![(figure.at, 0)], HashSet::from_iter([figure.at]));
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
            let (mode, may_stay) = if far.is_plain {
                (Some(Mode::Walk), true)
            } else {
                let crossing = walker.crossing(to);
                (crossing.mode, crossing.may_stay)
            };
            let needs_rope = mode == Some(Mode::Rope) && !may_stay;
            if mode.is_none() || (needs_rope && is_roped && !walker.passes_over(to)) {
                continue;
            }
            seen.insert(to);
            if may_stay || needs_rope {
                found.push((to, steps + 1));
            }
            if !exits.iter().any(|line| line.holds(to)) {
                queue.push((to, steps + 1, needs_rope));
            }
        }
    }
    found
}
