//! Changes to a text file that leave it readable. Random bytes seldom get past a parser.

use std::sync::LazyLock;

use libfuzzer_sys::fuzzer_mutate;
use rand::{
    RngExt, SeedableRng,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use twister_rules::{Character, GameBox, Object};

const NUMBERS: [i16; 16] = [-1, 0, 0, 1, 1, 2, 3, 4, 5, 6, 10, 20, 95, 99, 127, 255];

/// A `fuzz_mutator!` that mostly changes one word or drops or repeats one line.
pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
    let changed =
        str::from_utf8(&data[..size]).ok().and_then(|text| match rng.random_range(0..8) {
            0..4 => change_word(text, &mut rng),
            4 => splice_line(text, "\n", &mut rng),
            5 => splice_line(text, text, &mut rng),
            _ => None,
        });
    changed
        .and_then(|text| put(&text, &mut data[..most]))
        .unwrap_or_else(|| fuzzer_mutate(data, size, most))
}

/// A `fuzz_crossover!` that gives one file a line of another.
pub fn cross(one: &[u8], other: &[u8], out: &mut [u8], seed: u32) -> usize {
    let [one, other] = [one, other].map(String::from_utf8_lossy);
    let crossed = splice_line(&one, &other, &mut ChaCha8Rng::seed_from_u64(seed.into()));
    crossed.and_then(|text| put(&text, out)).unwrap_or_default()
}

fn put(text: &str, out: &mut [u8]) -> Option<usize> {
    out.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
    Some(text.len())
}

/// Puts a line of `donor` before a line of `text`, or in its place.
fn splice_line(text: &str, donor: &str, rng: &mut ChaCha8Rng) -> Option<String> {
    let mut lines: Vec<_> = text.lines().collect();
    let at = (0..lines.len()).choose(rng)?;
    lines.splice(at..at + rng.random_range(0..=1), donor.lines().choose(rng));
    Some(lines.join("\n"))
}

/// Replaces a number by a number, or a name from the catalog by another of its kind.
fn change_word(text: &str, rng: &mut ChaCha8Rng) -> Option<String> {
    fn ids(all: &[impl ToString]) -> Vec<String> {
        all.iter().map(ToString::to_string).collect()
    }
    static KINDS: LazyLock<[Vec<String>; 3]> =
        LazyLock::new(|| [ids(Character::ALL), ids(Object::ALL), ids(GameBox::ALL)]);

    let kind_of = |word: &str| KINDS.iter().find(|kind| kind.iter().any(|id| id == word));
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let word =
        words.filter(|word| word.parse::<i16>().is_ok() || kind_of(word).is_some()).choose(rng)?;
    let other = match kind_of(word) {
        Some(kind) => kind.choose(rng)?.clone(),
        None => NUMBERS.choose(rng)?.to_string(),
    };
    let at = word.as_ptr().addr() - text.as_ptr().addr();
    Some([&text[..at], &other, &text[at + word.len()..]].concat())
}
