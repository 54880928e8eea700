//! Maps and distances, kept for one decision. Most positions of a search share them.

use std::{
    cell::{Cell, RefCell},
    hash::{BuildHasher, Hash, Hasher},
    rc::Rc,
};

use foldhash::{HashMap, quality::FixedState};
use twister_rules::{Ability, ElevationView, Seat, Setup, Square, Terrain};

use super::routes::{Distances, Routes};
use crate::board::{gait::Gait, map::Map};

/// What it takes to draw a board's routes, in nodes.
const DRAWING: u32 = 3;

/// One state of a board's rooms, whoever is on it.
pub(super) struct Chart {
    pub(super) map: Map,
    pub(super) routes: Routes,
    /// Whether it matters anywhere that a character's hands are full.
    has_liquid: bool,
    distances: RefCell<HashMap<u64, Rc<Distances>>>,
    reaches: RefCell<HashMap<u64, Rc<[f32]>>>,
    detours: RefCell<HashMap<u64, f32>>,
    nodes: Rc<Cell<u32>>,
}

#[derive(Default)]
pub(super) struct Atlas {
    charts: HashMap<u64, Rc<Chart>>,
    /// The nodes visited so far.
    pub(super) nodes: Rc<Cell<u32>>,
}

impl Atlas {
    pub(super) fn chart(&mut self, setup: &Setup, board: &ElevationView, seat: Seat) -> Rc<Chart> {
        let rooms = fingerprint(board);
        let bare = self.drawn(rooms, || Map::new(setup, board, seat));
        let tokens = &board.tokens;
        let is_tied = |at: Square| {
            !bare.map.tile(at).is_clear() && tokens.iter().filter(|it| it.at == at).count() == 1
        };
        let ropes =
            tokens.iter().filter(|token| token.piece.has(Ability::Rope) && is_tied(token.at));
        let ropes: Vec<Square> = ropes.map(|rope| rope.at).collect();
        if ropes.is_empty() {
            return bare;
        }
        self.drawn(key((rooms, &ropes)), || {
            let mut map = bare.map.clone();
            ropes.iter().for_each(|&at| map.edit(at, |tile| tile.roped = true));
            map
        })
    }

    pub(super) fn draw(&self, map: Map) -> Rc<Chart> {
        self.nodes.update(|nodes| nodes + DRAWING);
        let liquids = [Terrain::Water, Terrain::Waterfall, Terrain::Lava, Terrain::Forge];
        Rc::new(Chart {
            routes: Routes::new(&map),
            has_liquid: liquids.into_iter().any(|liquid| map.has(liquid)),
            map,
            distances: RefCell::default(),
            reaches: RefCell::default(),
            detours: RefCell::default(),
            nodes: self.nodes.clone(),
        })
    }

    fn drawn(&mut self, key: u64, map: impl FnOnce() -> Map) -> Rc<Chart> {
        if !self.charts.contains_key(&key) {
            self.charts.insert(key, self.draw(map()));
        }
        self.charts[&key].clone()
    }
}

impl Chart {
    pub(super) fn distances(&self, gait: Gait, goals: &[(Square, f32)]) -> Rc<Distances> {
        let mut hasher = FixedState::default().build_hasher();
        self.simplest(gait).key().hash(&mut hasher);
        goals.iter().for_each(|&(square, ap)| (square, ap.to_bits()).hash(&mut hasher));
        let draw = || {
            self.nodes.update(|nodes| nodes + 1);
            Rc::new(self.routes.distances(gait, goals))
        };
        self.distances.borrow_mut().entry(hasher.finish()).or_insert_with(draw).clone()
    }

    /// The distance from `start` past the `guards`, which are all that the `toll` depends on.
    pub(super) fn tolled(
        &self,
        gait: Gait,
        distances: &Rc<Distances>,
        start: Square,
        guards: impl Iterator<Item: Hash>,
        toll: impl Fn(Square) -> f32,
    ) -> f32 {
        let mut hasher = FixedState::default().build_hasher();
        (Rc::as_ptr(distances), start).hash(&mut hasher);
        guards.for_each(|guard| guard.hash(&mut hasher));
        let search = || self.routes.tolled(gait, distances, start, toll);
        *self.detours.borrow_mut().entry(hasher.finish()).or_insert_with(search)
    }

    /// The AP from `start` to each square, by its number.
    pub(super) fn reach(&self, gait: Gait, start: Square) -> Rc<[f32]> {
        let mut reaches = self.reaches.borrow_mut();
        let known = reaches.entry(key((self.simplest(gait).key(), start)));
        known.or_insert_with(|| self.routes.reach(gait, start).into()).clone()
    }

    fn simplest<'a>(&self, gait: Gait<'a>) -> Gait<'a> {
        if self.has_liquid { gait } else { gait.unladen() }
    }
}

/// All that routes depend on, but for the auras that move with a character.
fn fingerprint(board: &ElevationView) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    for room in &board.rooms {
        let face = room.face.as_ref().map(|face| (&face.drawing, face.orientation, face.turns));
        (room.id, room.at, face).hash(&mut hasher);
    }
    board.changed.iter().for_each(|square| (square.at, square.terrain).hash(&mut hasher));
    board.markers.iter().for_each(|marker| (marker.kind, marker.at, marker.side).hash(&mut hasher));
    hasher.finish()
}

fn key(of: impl Hash) -> u64 {
    FixedState::default().hash_one(of)
}
