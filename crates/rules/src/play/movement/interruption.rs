//! A move as an action: it may stop in mid-path for other seats, and may leave a choice at its end.

use super::{
    landing::land,
    paralysis,
    travel::{self, Progress},
};
use crate::{
    catalog::{Mark, Occasion},
    command::{Command, Move, Use},
    event::Event,
    id::Seat,
    play::{settle::settle, usage},
    refusal::Refusal,
    state::{Elevation, Halt, Interrupted, Journey, Pending, Place},
};

pub(in crate::play) fn begin_move(here: &mut Elevation, order: &Move) -> Result<(), Refusal> {
    if !usage::is_possible(here, Occasion::Step) {
        return travel::make_move(here, order);
    }
    // The whole path must be legal before any of it is shown.
    travel::make_move(&mut here.clone(), order)?;
    let journey = travel::depart(here, order)?;
    let (path, exchanges) = (order.path.to_vec(), order.exchanges.clone());
    let mut paused = Interrupted { journey, path, exchanges, passed: Vec::new() };
    if go_on(here, &mut paused)? == Progress::Paused {
        here.pending.push(Pending::Move(Box::new(paused)));
    }
    Ok(())
}

/// Walks on until someone could stop the mover, which is then shown on its square.
fn go_on(here: &mut Elevation, paused: &mut Interrupted) -> Result<Progress, Refusal> {
    let is_watched =
        |here: &Elevation, journey: &Journey| paralysis::watcher(here, journey, &[]).is_some();
    let progress =
        travel::follow(here, &mut paused.journey, &paused.path, &paused.exchanges, is_watched)?;
    match progress {
        Progress::Paused => show(here, &paused.journey),
        Progress::Walked => travel::arrive(here, paused.journey.clone())?,
    }
    paused.passed.clear();
    Ok(progress)
}

pub(in crate::play) fn is_asked(here: &Elevation, paused: &Interrupted, seat: Seat) -> bool {
    // Finding out takes a copy of the board, which these seats can be spared.
    seat != here.turn.seat && !paused.passed.contains(&seat) && asked(here, paused) == Some(seat)
}

fn asked(here: &Elevation, paused: &Interrupted) -> Option<Seat> {
    paralysis::watcher(&in_hand(here, paused), &paused.journey, &paused.passed)
}

pub(in crate::play) fn uses(here: &Elevation, paused: &Interrupted, seat: Seat) -> Vec<Use> {
    paralysis::uses(&in_hand(here, paused), &paused.journey, seat)
}

pub(in crate::play) fn answer(
    here: &mut Elevation,
    paused: &mut Interrupted,
    seat: Seat,
    command: &Command,
) -> Result<(), Refusal> {
    if *command == (Command::Pass {}) {
        paused.passed.push(seat);
        return Ok(());
    }
    paused.journey.mover.place(here, Place::Lifted);
    paralysis::paralyse(here, &mut paused.journey, seat, command)?;
    show(here, &paused.journey);
    Ok(())
}

/// Ends or resumes the move once nobody is being asked, and says whether it is over.
pub(in crate::play) fn advance(here: &mut Elevation, paused: &mut Interrupted) -> bool {
    let token = paused.journey.mover.token.id;
    let is_stopped = here.has(token, Mark::Paralysed);
    if !is_stopped && asked(here, paused).is_some() {
        return false;
    }
    // The mover may have drunk its load in reply to the ring.
    paused.journey.mover.loads.retain(|&mut load| !here[load].is_gone());
    paused.journey.mover.place(here, Place::Lifted);
    if !is_stopped {
        here.emit(Event::Resumed { token });
        let (mut resumed, mut rest) = (here.clone(), paused.clone());
        if let Ok(progress) = go_on(&mut resumed, &mut rest) {
            (*here, *paused) = (resumed, rest);
            return progress == Progress::Walked;
        }
    }
    paused.journey.mover.halt = Halt::Falls;
    land(here, paused.journey.mover.clone());
    settle(here, paused.journey.mover.credit());
    true
}

fn show(here: &mut Elevation, journey: &Journey) {
    journey.mover.place(here, Place::At(journey.mover.at));
}

/// The board as the mover's next step would find it.
fn in_hand(here: &Elevation, paused: &Interrupted) -> Elevation {
    let mut board = here.clone();
    paused.journey.mover.place(&mut board, Place::Lifted);
    board
}
