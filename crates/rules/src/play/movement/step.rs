//! Where a mover may step, and where it may stop.

use super::mover::Mover;
use crate::{
    catalog::{Ability, Edge, Terrain},
    event::Mode,
    geometry::Direction,
    play::{load, rope, scoring::is_exit, settle::holds_up, terrain::terrain},
    refusal::Refusal,
    state::{Border, Elevation, Spot},
};

/// A step that may be taken.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) to: Spot,
    pub(super) mode: Mode,
    /// The move can go no further.
    pub(super) halts: bool,
}

/// The next step of a move.
pub(super) fn step(here: &Elevation, mover: &Mover, side: Direction) -> Result<Step, Refusal> {
    Refusal::MoveEnded.when(mover.halted)?;
    Refusal::TooFar.unless(mover.steps < mover.speed())?;
    let to = cross(here.board.border(mover.at, side)?)?;
    let mode = match can_enter(here, mover, to) {
        // Flight is used only on the steps that need it.
        Err(_) if mover.flies() => Mode::Fly,
        on_foot => on_foot?,
    };
    Ok(Step { to, mode, halts: is_exit(here, &mover.token, to) })
}

/// The far side of a border, unless something stands in the way.
pub(super) fn cross(border: Border) -> Result<Spot, Refusal> {
    border.edges().try_for_each(|edge| match edge {
        Edge::Wall => Err(Refusal::Wall),
        Edge::Portcullis => Err(Refusal::Portcullis),
    })?;
    Ok(border.to)
}

/// How the mover gets onto a square without flying.
pub(super) fn can_enter(here: &Elevation, mover: &Mover, to: Spot) -> Result<Mode, Refusal> {
    let enemy = here.standing_at(to).is_some_and(|other| other.is_enemy_of(&mover.token));
    Refusal::EnemyInTheWay.when(enemy)?;
    if let Some(mode) = footing(here, mover, to) {
        return Ok(mode);
    }
    Refusal::Obstacle.unless(mover.rope(here).is_some())?;
    Refusal::RopeInUse.unless(footing(here, mover, mover.at).is_some())?;
    Refusal::NoAnchors.unless(rope::has_anchors(here, &mover.token, to))?;
    Ok(Mode::Rope)
}

/// How the mover keeps its feet on a square, leaving aside any Rope of its own.
fn footing(here: &Elevation, mover: &Mover, spot: Spot) -> Option<Mode> {
    match terrain(here, spot) {
        Terrain::Floor | Terrain::RotationGear | Terrain::StartingLine => Some(Mode::Walk),
        Terrain::PitTrap => {
            if mover.token.can(Ability::PitStander) || rope::has_guide(here, &mover.token, spot) {
                Some(Mode::Walk)
            } else {
                rope::is_roped(here, spot).then_some(Mode::Rope)
            }
        }
    }
}

/// Whether the action may end with the mover where it is.
pub(super) fn can_stop(here: &Elevation, mover: &Mover) -> Result<(), Refusal> {
    if is_exit(here, &mover.token, mover.at) {
        return Ok(());
    }
    let company = here.tokens_at(mover.at).chain(mover.carried(here)).chain([&mover.token]);
    Refusal::Crowded.unless(load::may_share(company))?;
    if holds_up(here, &mover.token, mover.at) {
        return Ok(());
    }
    Refusal::NoFooting.unless(mover.rope(here).is_some())?;
    // Whoever came on foot has tied the Rope already, or found it tied.
    Refusal::NoAnchors.unless(!mover.flies() || rope::has_anchors(here, &mover.token, mover.at))
}
