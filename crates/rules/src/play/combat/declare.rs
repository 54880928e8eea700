//! Starting a combat.

use crate::{
    catalog::Mark,
    command::Command,
    event::Event,
    id::TokenId,
    play::{
        adjacency::{adjacent, are_adjacent},
        control, load,
    },
    refusal::Refusal,
    state::{Combat, Elevation, Pending, Spot, Stage, Token},
};

pub(in crate::play) fn attack(
    here: &mut Elevation,
    by: TokenId,
    target: TokenId,
) -> Result<(), Refusal> {
    let (initiator, from) = control::actor(here, by)?;
    let (victim, at) = here.on_board(target)?;
    can_be_attacked(here, &initiator, &victim)?;
    Refusal::NotAdjacent.unless(are_adjacent(here, from, at))?;
    control::pay(here, by, 1)?;
    here.emit(Event::Attacked { by, target });
    here.pending.push(Pending::Combat(Box::new(Combat {
        initiator: by,
        target,
        stage: Stage::Allies,
        allies: Vec::new(),
        cards: Default::default(),
    })));
    Ok(())
}

pub(in crate::play) fn attack_options(
    here: &Elevation,
    initiator: Token,
    from: Spot,
    options: &mut Vec<Command>,
) {
    let targets = adjacent(here, from).filter_map(|spot| here.character_at(spot));
    for target in targets.filter(|target| can_be_attacked(here, &initiator, target).is_ok()) {
        options.push(Command::Attack { by: initiator.id, target: target.id });
    }
}

fn can_be_attacked(here: &Elevation, initiator: &Token, target: &Token) -> Result<(), Refusal> {
    Refusal::NotAnEnemy.unless(target.is_enemy_of(initiator))?;
    Refusal::Carried.when(load::is_carried(here, target))?;
    Refusal::FreshWound.when(here.has(target.id, Mark::FreshWound))
}
