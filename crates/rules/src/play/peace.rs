//! The lull between two actions, in which another seat may use the Orb of Peace.

use super::usage;
use crate::{
    catalog::Occasion,
    command::Command,
    id::Seat,
    refusal::Refusal,
    state::{Elevation, Pending},
};

/// Forbids melee for the rest of the turn.
pub(super) fn impose(here: &mut Elevation) {
    here.turn.peace = true;
}

/// Opens a lull, if anyone has something to use in it.
pub(super) fn offer(here: &mut Elevation) {
    if asked(here, &[]).is_some() {
        here.pending.push(Pending::Lull(Vec::new()));
    }
}

pub(super) fn asked(here: &Elevation, passed: &[Seat]) -> Option<Seat> {
    let is_open = here.turn.running && !here.turn.peace && usage::is_possible(here, Occasion::Lull);
    let mut others =
        here.seats_after(here.turn.seat).filter(|&seat| is_open && seat != here.turn.seat);
    others.find(|seat| {
        !passed.contains(seat) && !usage::offers(here, *seat, Occasion::Lull).is_empty()
    })
}

pub(super) fn answer(
    here: &mut Elevation,
    passed: &mut Vec<Seat>,
    seat: Seat,
    command: &Command,
) -> Result<(), Refusal> {
    match command {
        Command::Pass {} => passed.push(seat),
        Command::Use(order) => {
            usage::spend(here, seat, Occasion::Lull, order)?;
            impose(here);
        }
        _ => return Err(Refusal::WrongCommand),
    }
    Ok(())
}
