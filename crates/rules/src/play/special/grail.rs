//! The Grail. It lies in a hole, and goes back there whenever it is lost or scores. Its bearer
//! may leave by any line, or bring it home and stay.

use crate::{
    catalog::{Ability, Object, Power, Terrain},
    command::{Command, Use},
    event::Event,
    geometry::Square,
    id::TokenId,
    play::{control, load, points},
    refusal::Refusal,
    scenario::{Layout, Variant},
    state::{Elevation, Place, Spot, Token},
    view::Fate,
};

/// What the Grail adds to an escape by an opponent's line, and by one's own.
const ABROAD: u8 = 2;
const AT_HOME: u8 = 3;
const FOR_STAYING: u8 = 1;

/// Whether the scenario's `grail` rule is in force.
pub(super) fn is_the_goal(here: &Elevation) -> bool {
    here.rules.has(Variant::Grail)
}

pub(super) fn is_grail(token: &Token) -> bool {
    token.is(Ability::Returns)
}

pub(super) fn hole(layout: &Layout) -> Option<(Square, Terrain)> {
    layout.hole.map(|at| (at, Terrain::GrailSquare))
}

pub(super) fn place(here: &mut Elevation) {
    if let Some(hole) = find_hole(here) {
        here.add_token(Object::Grail.into(), None, Place::At(hole));
    }
}

/// Where the Grail is the goal, only its bearer scores by leaving.
pub(super) fn escape_points(here: &Elevation, character: &Token, loads: &[TokenId]) -> Option<u8> {
    match among(here, loads) {
        Some(_) => Some(points::face_value(here, character, loads) + ABROAD),
        None => is_the_goal(here).then_some(0),
    }
}

pub(super) fn points_at_home(here: &Elevation, character: &Token, loads: &[TokenId]) -> Option<u8> {
    among(here, loads).map(|_| points::face_value(here, character, loads) + AT_HOME)
}

/// Puts the Grail back, if it is among `loads`.
pub(super) fn take_back(here: &mut Elevation, loads: &[TokenId]) {
    if let Some(grail) = among(here, loads) {
        return_to_hole(here, grail);
    }
}

/// Puts back a Grail that has left the board, or lies on a line with nobody to make the choice.
/// Says whether there was one.
pub(super) fn bring_back(here: &mut Elevation) -> bool {
    let is_astray = |token: &&Token| {
        let on_line = || token.spot().is_some_and(|spot| here.board.line_at(spot).is_some());
        token.is_gone() || (on_line() && bearer_at_home(here).is_none())
    };
    let astray = here.tokens_with(Ability::Returns).find(is_astray).map(|grail| grail.id);
    astray.is_some_and(|grail| return_to_hole(here, grail))
}

/// A standing character that holds the Grail on its own line.
pub(in crate::play) fn bearer_at_home(here: &Elevation) -> Option<TokenId> {
    let spot = here.tokens_with(Ability::Returns).next()?.spot()?;
    let bearer = here.standing_at(spot).filter(|bearer| !bearer.is(Ability::CarriesNothing))?;
    (bearer.owner.is_some() && here.board.line_at(spot) == bearer.owner).then_some(bearer.id)
}

/// The first is the default.
pub(in crate::play) fn options(bearer: TokenId) -> Vec<Command> {
    [Power::Stay, Power::Leave].map(|power| Command::Use(Use::new(bearer, power))).into()
}

pub(in crate::play) fn choose(
    here: &mut Elevation,
    bearer: TokenId,
    command: &Command,
) -> Result<(), Refusal> {
    let Command::Use(order) = *command else { return Err(Refusal::WrongCommand) };
    Refusal::WrongCommand.unless(options(bearer).contains(command))?;
    here.emit(Event::Used(order));
    let loads: Vec<_> = load::loads(here, &here[bearer]).map(|load| load.id).collect();
    if order.power == Power::Leave {
        let points = points_at_home(here, &here[bearer], &loads).unwrap_or_default();
        points::lead_out(here, bearer, &loads, points);
    } else {
        points::award(here, control::colour(here, bearer), FOR_STAYING);
    }
    for grail in loads.into_iter().filter(|&load| is_grail(&here[load])).collect::<Vec<_>>() {
        if !return_to_hole(here, grail) {
            here.remove(grail, Fate::Removed);
        }
    }
    Ok(())
}

fn among(here: &Elevation, loads: &[TokenId]) -> Option<TokenId> {
    loads.iter().copied().find(|&load| is_grail(&here[load]))
}

fn find_hole(here: &Elevation) -> Option<Spot> {
    let hole = here.board.loose.iter().find(|&&(_, terrain)| terrain == Terrain::GrailSquare);
    here.board.locate(hole?.0)
}

fn return_to_hole(here: &mut Elevation, grail: TokenId) -> bool {
    find_hole(here).map(|hole| here.put(grail, hole)).is_some()
}
