//! A random player that seeks out rare commands, and a forger of faulty ones.

use std::{collections::BTreeMap, mem::discriminant};

use rand::{
    RngExt,
    seq::{IndexedMutRandom, IndexedRandom},
};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use twister_rules::{Character, Command, Direction, Game, Move, Object, Power, Seat};

/// A legal command. Each kind is as likely as any other, however many options it has.
pub(crate) fn choose(game: &Game, seat: Seat, rng: &mut ChaCha8Rng) -> Command {
    let mut kinds: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for option in game.options(seat) {
        kinds.entry(kind(&option)).or_default().push(option);
    }
    if kinds.len() > 1 {
        kinds.remove(&kind(&Command::EndTurn {}));
    }
    let kinds: Vec<_> = kinds.into_values().collect();
    match kinds.choose(rng).and_then(|options| options.choose(rng)).expect("an option") {
        Command::Move(listed) if rng.random_ratio(1, 3) => wander(game, seat, listed, rng),
        // The longer of two moves, since short ones lead nowhere.
        Command::Move(one) => {
            let moves = kinds.iter().flatten().filter_map(|option| match option {
                Command::Move(other) if other.by == one.by => Some(other),
                _ => None,
            });
            let other = moves.collect::<Vec<_>>().choose(rng).copied().unwrap_or(one);
            Command::Move(if other.path.len() > one.path.len() { other } else { one }.clone())
        }
        other => other.clone(),
    }
}

fn kind(command: &Command) -> String {
    match command {
        Command::Use(order) => order.power.to_string(),
        Command::Move(order) => format!("move {} {}", order.exchanges.len(), order.with.is_some()),
        other => format!("{:?}", discriminant(other)),
    }
}

/// Builds a move as a person does, one previewed step or exchange at a time.
fn wander(game: &Game, seat: Seat, listed: &Move, rng: &mut ChaCha8Rng) -> Command {
    let mut complete = Command::Move(listed.clone());
    let mut partial = Command::Move(Move { path: Vec::new(), exchanges: Vec::new(), ..*listed });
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

fn mutate(value: &mut Value, rng: &mut ChaCha8Rng) {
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
            let key = ["with", "object", "target", "room", "number"].choose(rng).expect("a key");
            fields.insert((*key).into(), json!(rng.random_range(0..40)));
        }
        Value::Object(fields) => {
            let chosen = rng.random_range(0..fields.len());
            fields.values_mut().nth(chosen).into_iter().for_each(|field| mutate(field, rng));
        }
        Value::Null | Value::Bool(_) => {}
    }
}
