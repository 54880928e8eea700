//! Faulty values, made by changing the wire form of valid ones.

use rand::{
    RngExt,
    rngs::ChaCha8Rng,
    seq::{IndexedMutRandom, IndexedRandom, IteratorRandom},
};
use serde_json::{Value, json};
use twister_rules::{Character, Command, Direction, Edge, Object, Power, Terrain};

/// `command` with a few of its values changed.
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

/// Changes one value somewhere within `value`.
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
                json!(Terrain::ALL.choose(rng)),
                json!(Edge::ALL.choose(rng)),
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
            fields.values_mut().choose(rng).into_iter().for_each(|field| mutate(field, rng));
        }
        Value::Null => *value = json!(rng.random_range(0..10)),
        Value::Bool(is) => *is = !*is,
    }
}
