//! A random player that seeks out rare commands, and a forger of faulty ones.

use std::mem::{Discriminant, discriminant};

use rand::{
    RngExt,
    seq::{IndexedMutRandom, IndexedRandom, IteratorRandom},
};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use twister_rules::{Character, Command, Direction, Game, Move, Object, Power, Seat};

/// What sets options apart for the player.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Use(Power),
    Move { exchanges: usize, is_aided: bool },
    Other(Discriminant<Command>),
}

/// A legal command. A power that is `wanted` comes first; otherwise each kind is as likely as any
/// other, however many options it has.
pub(crate) fn choose(
    game: &Game,
    seat: Seat,
    wanted: impl Fn(Power) -> bool,
    rng: &mut ChaCha8Rng,
) -> Command {
    let options = game.options(seat);
    let mut kinds = Vec::new();
    for kind in options.iter().map(kind) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    if kinds.len() > 1 {
        kinds.retain(|&other| other != kind(&Command::EndTurn {}));
    }
    let new = kinds.iter().find(|kind| matches!(**kind, Kind::Use(power) if wanted(power)));
    let chosen = *new.or(kinds.choose(rng)).expect("every prompt has an option");
    match options.iter().filter(|option| kind(option) == chosen).choose(rng).expect("an option") {
        Command::Move(listed) if rng.random_ratio(1, 3) => wander(game, seat, listed, rng),
        // The longer of two moves, since short ones lead nowhere.
        Command::Move(one) => {
            let moves = options.iter().filter_map(|option| match option {
                Command::Move(other) if other.by == one.by => Some(other),
                _ => None,
            });
            let other = moves.choose(rng).unwrap_or(one);
            Command::Move(if other.path.len() > one.path.len() { other } else { one }.clone())
        }
        other => other.clone(),
    }
}

fn kind(command: &Command) -> Kind {
    match command {
        Command::Use(order) => Kind::Use(order.power),
        Command::Move(order) => {
            Kind::Move { exchanges: order.exchanges.len(), is_aided: order.with.is_some() }
        }
        other => Kind::Other(discriminant(other)),
    }
}

/// Builds a move as a person does, one previewed step or exchange at a time.
fn wander(game: &Game, seat: Seat, listed: &Move, rng: &mut ChaCha8Rng) -> Command {
    let mut complete = Command::Move(listed.clone());
    let mut bare = Move::new(listed.by);
    (bare.card, bare.with) = (listed.card, listed.with);
    let mut partial = Command::Move(bare);
    for _ in 0..rng.random_range(2..12) {
        let preview = game.preview(seat, &partial);
        let preview = preview.unwrap_or_else(|refusal| panic!("{partial:?}: {refusal}"));
        let Some(next) = preview.next.choose(rng) else { break };
        partial = next.command.clone();
        if next.complete {
            complete = partial.clone();
        }
    }
    complete
}

/// `command` with a few of its values changed. It works on the wire form, so it covers any command.
pub(crate) fn forge(command: &Command, rng: &mut ChaCha8Rng) -> Command {
    loop {
        let mut wire = json!(command);
        for _ in 0..rng.random_range(1..3) {
            mutate(&mut wire, rng);
        }
        if let Ok(forged) = serde_json::from_value(wire) {
            return forged;
        }
    }
}

pub(crate) fn mutate(value: &mut Value, rng: &mut ChaCha8Rng) {
    match value {
        Value::Number(number) => {
            let near = number.as_i64().unwrap_or_default() + rng.random_range(-2..=2);
            let far = *[-128, 127, 255, 999, 1000, 1003, 65535].choose(rng).expect("a number");
            *value = json!([near, near, rng.random_range(0..40), far].choose(rng));
        }
        Value::String(_) => {
            let words = [
                json!(Character::ALL.choose(rng)),
                json!(Object::ALL.choose(rng)),
                json!(Power::ALL.choose(rng)),
                json!(Direction::ALL.choose(rng)),
                json!(["take", "drop", "attack", "defence", "anticlockwise"].choose(rng)),
                value.clone(),
            ];
            *value = json!(words.choose(rng));
        }
        Value::Array(items) => match rng.random_range(0..6) {
            0 => drop(items.pop()),
            1 => items.extend(items.clone()),
            _ => items.choose_mut(rng).into_iter().for_each(|item| mutate(item, rng)),
        },
        Value::Object(fields) if rng.random_ratio(1, 8) => {
            let key =
                ["with", "object", "card", "target", "room", "number"].choose(rng).expect("a key");
            fields.insert((*key).into(), json!(rng.random_range(0..40)));
        }
        Value::Object(fields) => {
            let chosen = rng.random_range(0..fields.len());
            fields.values_mut().nth(chosen).into_iter().for_each(|field| mutate(field, rng));
        }
        Value::Null | Value::Bool(_) => {}
    }
}
