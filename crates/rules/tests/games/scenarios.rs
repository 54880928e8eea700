//! The boards, forces and rooms that the six À Feu et À Sang scenarios deal.

use std::collections::BTreeSet;

use twister_rules::{
    Character, Command, Direction, Drawing, Game, Object, Piece, PromptKind, Refusal, Seat, Square,
    Terrain, Viewer,
};

use crate::{
    player::game_at,
    referee::{hidden_piece, hidden_rooms},
    tables::setup,
};

const SEEDS: u8 = 40;

/// A slot's north-west square and limit.
type Slot = (i8, i8, u8);
/// A line's first and last squares.
type Line = [(i8, i8); 2];

const MINI_LINES: [Line; 4] =
    [[(6, 0), (10, 0)], [(16, 6), (16, 10)], [(6, 16), (10, 16)], [(0, 6), (0, 10)]];

fn games(id: &str, settings: &str, until: PromptKind) -> impl Iterator<Item = Game> + use<> {
    let setup = setup(id, settings);
    (0..SEEDS).map(move |seed| game_at(until, setup.clone(), seed))
}

fn dealt(id: &str) -> impl Iterator<Item = Game> + use<> {
    games(id, "{}", PromptKind::ActionCard)
}

fn board(game: &Game, elevation: usize) -> (BTreeSet<Slot>, Vec<Line>) {
    let board = game.view(Viewer::Spectator).elevations.swap_remove(elevation);
    let ends = |line: &twister_rules::Line| {
        [line.at, line.squares().last().expect("a square")].map(|square| (square.x, square.y))
    };
    let slots = board.rooms.iter().map(|room| (room.at.x, room.at.y, room.limit));
    (slots.collect(), board.lines.iter().map(ends).collect())
}

fn ring(limit: u8) -> BTreeSet<Slot> {
    let slots = [1, 6, 11].into_iter().flat_map(|x| [1, 6, 11].map(|y| (x, y, limit)));
    slots.filter(|&(x, y, _)| (x, y) != (6, 6)).collect()
}

/// What each room shows, in the order of their ids.
fn rooms(game: &Game) -> Vec<&Drawing> {
    hidden_rooms(game).map(|(_, drawing, _)| drawing).collect()
}

/// Every token of a colour, face up or down, with the room that it lies on.
fn tokens(game: &Game, owner: Option<Seat>) -> Vec<(Piece, Option<u8>)> {
    let view = game.view(Viewer::Referee);
    let mut tokens = Vec::new();
    for board in &view.elevations {
        let face_up = board.tokens.iter().filter(|token| token.owner == owner);
        tokens.extend(face_up.map(|token| (token.piece, None)));
        let face_down = board.face_down.iter().filter(|token| token.owner == owner);
        tokens.extend(face_down.map(|it| (hidden_piece(&view, it.id), it.room.map(|room| room.0))));
    }
    tokens
}

#[track_caller]
fn assert_forces(game: &Game, seats: &[u8], ids: &str) {
    let mut expected: Vec<_> = ids.split_whitespace().collect();
    expected.sort_unstable();
    for &seat in seats {
        let mut found: Vec<_> =
            tokens(game, Some(Seat(seat))).iter().map(|(piece, _)| piece.to_string()).collect();
        found.sort();
        assert_eq!(found, expected);
    }
}

/// Checks the size of each seat's team, and that four of it stand on the line.
#[track_caller]
fn picked_teams(game: &Game, characters: usize, objects: usize) -> Vec<Vec<Piece>> {
    let team = |seat| {
        let tokens = tokens(game, Some(seat));
        assert_eq!(tokens.iter().filter(|(_, room)| room.is_none()).count(), 4);
        let pieces: Vec<_> = tokens.into_iter().map(|(piece, _)| piece).collect();
        let different: BTreeSet<_> = pieces.iter().filter_map(|piece| piece.character()).collect();
        assert_eq!((different.len(), pieces.len()), (characters, characters + objects));
        pieces
    };
    Seat::all(game.setup().seats()).map(team).collect()
}

/// The number of pairs among `rooms` whose twins are both there and both have this terrain.
fn pairs_with(rooms: &[&Drawing], terrain: Terrain) -> usize {
    let has = |pair| rooms.iter().filter(|room| room.pair == pair && room.has(terrain)).count();
    let pairs: BTreeSet<_> = rooms.iter().map(|room| room.pair).collect();
    pairs.into_iter().filter(|&pair| has(pair) == 2).count()
}

#[track_caller]
fn assert_whole_pairs(rooms: &[&Drawing], pairs: usize) {
    let labels: BTreeSet<_> = rooms.iter().map(|room| room.label()).collect();
    let numbers: BTreeSet<_> = rooms.iter().map(|room| room.pair).collect();
    assert_eq!((rooms.len(), labels.len(), numbers.len()), (2 * pairs, 2 * pairs, pairs));
}

fn is_wet(room: &&Drawing) -> bool {
    room.has(Terrain::Water) || room.has(Terrain::Lava)
}

#[test]
fn each_scenario_has_the_seats_and_target_of_the_rulebook() {
    for (id, seats, target) in [
        ("those-who-die", &[4][..], 5),
        ("taps", &[4, 3], 5),
        ("dragons-in-the-mist", &[4], 7),
        ("grail", &[4], 6),
        ("last-of-the-dragons", &[4], 6),
        ("linked-containers", &[4], 4),
    ] {
        let setup = setup(id, "{}");
        assert_eq!((&setup.scenario().seats[..], setup.target()), (seats, target), "{id}");
    }
    assert_eq!(setup("grail", r#"{"target": 8}"#).target(), 8);
}

#[test]
fn those_who_die_splits_six_pairs_and_sets_runners_against_blockers() {
    const OBJECTS: &str = "treasure rope key sword scroll-of-confusion charm-scroll";
    let slots: BTreeSet<_> =
        [0, 5].into_iter().flat_map(|x| [1, 6, 11].map(|y| (x, y, 2))).collect();
    let mut openers = BTreeSet::new();
    for game in dealt("those-who-die") {
        for elevation in 0..2 {
            let lines = vec![[(0, 0), (4, 0)], [(5, 16), (9, 16)]];
            assert_eq!(board(&game, elevation), (slots.clone(), lines));
        }
        let rooms = rooms(&game);
        assert_whole_pairs(&rooms, 6);
        assert_eq!(rooms[..6].iter().map(|room| room.pair).collect::<BTreeSet<_>>().len(), 6);
        assert!(rooms.iter().all(|room| !room.has(Terrain::Pentacle)));
        assert_forces(&game, &[0, 2], &format!("telekineticist goblin wizard thief {OBJECTS}"));
        assert_forces(&game, &[1, 3], &format!("barbarian golem paladin magophage {OBJECTS}"));
        let seats = game.view(Viewer::Spectator).seats;
        let places: Vec<_> = seats.iter().map(|seat| (seat.team, seat.elevation)).collect();
        assert_eq!(places, [(0, 0), (1, 0), (1, 1), (0, 1)]);
        openers.insert(game.prompts().map(|prompt| prompt.seat).collect::<Vec<_>>());
    }
    assert_eq!(openers.len(), 4, "each elevation draws its own first player");
}

#[test]
fn taps_deals_wet_rooms_and_both_elementals_on_the_usual_boards() {
    for (settings, usual) in [(r#"{"seats": 3}"#, "three-way"), ("{}", "four-way")] {
        let usual = board(&dealt(usual).next().unwrap(), 0);
        for game in games("taps", settings, PromptKind::ActionCard) {
            assert_eq!(board(&game, 0), usual);
            let rooms = rooms(&game);
            assert_whole_pairs(&rooms, 6);
            assert!(rooms.iter().all(is_wet));
            assert!(pairs_with(&rooms, Terrain::Water) >= 2);
            assert!(pairs_with(&rooms, Terrain::Lava) >= 2);
            for team in picked_teams(&game, 8, 6) {
                assert!(team.contains(&Character::FireElemental.into()));
                assert!(team.contains(&Character::WaterElemental.into()));
            }
        }
    }
}

#[test]
fn dragons_in_the_mist_has_four_dragons_alone_in_room_25() {
    for game in dealt("dragons-in-the-mist") {
        let (mut slots, lines) = board(&game, 0);
        slots.retain(|&(x, y, _)| (x, y) != (6, 6));
        assert_eq!((slots, lines), (ring(4), MINI_LINES.into()));
        let mut rooms = rooms(&game);
        assert_eq!(rooms.remove(4).pair, 25);
        assert_whole_pairs(&rooms, 4);
        assert!(rooms.iter().all(|room| room.pair != 25));
        let forces = "golem acrobat warrior paladin illusionist elf-scout red-dragon \
                      key rope dragonslayer charm-scroll teleportation-ring fire-shield";
        assert_forces(&game, &[0, 1, 2, 3], forces);
        for (piece, room) in Seat::all(4).flat_map(|seat| tokens(&game, Some(seat))) {
            assert_eq!(piece == Character::RedDragon.into(), room == Some(4));
        }
    }
}

#[test]
fn grail_is_a_pinwheel_round_the_grail() {
    let turned = |(x, y): (i8, i8)| (22 - y, x);
    let (mut arm, mut line) = ([(11, 6, 3), (11, 1, 3), (16, 6, 4)], [(11, 0), (15, 0)]);
    let (mut slots, mut lines, mut inner) = (BTreeSet::new(), Vec::new(), BTreeSet::new());
    for _ in 0..4 {
        slots.extend(arm);
        inner.insert(Square::new(arm[0].0, arm[0].1));
        line.sort_unstable();
        lines.push(line);
        // The south-west corner becomes the north-west one.
        arm = arm.map(|(x, y, limit)| (turned((x, y + 4)).0, x, limit));
        line = line.map(turned);
    }
    for game in dealt("grail") {
        assert_eq!(board(&game, 0), (slots.clone(), lines.clone()));
        let board = game.view(Viewer::Spectator).elevations.swap_remove(0);
        let objects_only = board.rooms.iter().filter(|room| room.objects_only);
        assert_eq!(objects_only.map(|room| room.at).collect::<BTreeSet<_>>(), inner);
        let neutral = board.tokens.iter().filter(|token| token.owner.is_none());
        let neutral: Vec<_> = neutral.map(|token| (token.piece, token.at)).collect();
        assert_eq!(neutral, [(Object::Grail.into(), Square::new(11, 11))]);

        let rooms = rooms(&game);
        assert_whole_pairs(&rooms, 6);
        assert!(rooms.iter().all(|room| !room.has(Terrain::Pentacle) && has_open_corner(room)));
        picked_teams(&game, 8, 6);
    }
}

/// Each corner with the side that faces south once that corner lies to the south-west.
fn has_open_corner(room: &Drawing) -> bool {
    use Direction::{East, North, South, West};
    [(0, 4, South), (0, 0, West), (4, 0, North), (4, 4, East)].into_iter().any(|(x, y, side)| {
        let corner = room.cells[y][x];
        corner.terrain.is_walkable() && corner.edges[side as usize].is_none()
    })
}

#[test]
fn grail_bars_the_courtesan_and_the_treasure() {
    let barred = [Character::Courtesan.into(), Object::Treasure.into()];
    let mut game = games("grail", "{}", PromptKind::PickPiece).next().unwrap();
    for _ in 0..8 + 6 {
        for piece in barred {
            assert_eq!(game.apply(Seat(0), &Command::Pick { piece }), Err(Refusal::NotOnOffer));
        }
        game.apply(Seat(0), &game.options(Seat(0))[0]).unwrap();
    }
    let mut teams = dealt("grail").flat_map(|game| picked_teams(&game, 8, 6)).flatten();
    assert!(teams.all(|piece| !barred.contains(&piece)));
}

#[test]
fn last_of_the_dragons_has_its_dragon_in_room_13_and_a_scroll_in_each_corner() {
    for game in dealt("last-of-the-dragons") {
        let mut slots = ring(5);
        slots.insert((6, 6, 0));
        assert_eq!(board(&game, 0), (slots, MINI_LINES.into()));
        let mut rooms = rooms(&game);
        assert_eq!(rooms.remove(4).pair, 13);
        assert_whole_pairs(&rooms, 4);
        assert!(pairs_with(&rooms, Terrain::Water) >= 2 && pairs_with(&rooms, Terrain::Lava) >= 1);
        let forces = "paladin weapon-master magophage telekineticist illusionist warrior \
                      pickpocket thief key rope sword speed-potion fire-shield charm-scroll";
        assert_forces(&game, &[0, 1, 2, 3], forces);
        let (scroll, dragon) = (Object::ElementalScroll.into(), Character::RedDragon.into());
        let neutral = [(scroll, 0), (scroll, 2), (dragon, 4), (scroll, 6), (scroll, 8)];
        assert_eq!(tokens(&game, None), neutral.map(|(piece, room)| (piece, Some(room))));
    }
}

#[test]
fn linked_containers_is_a_ring_of_wet_rooms_with_small_teams() {
    for game in dealt("linked-containers") {
        assert_eq!(board(&game, 0), (ring(3), MINI_LINES.into()));
        let rooms = rooms(&game);
        assert_whole_pairs(&rooms, 4);
        assert!(rooms.iter().all(is_wet));
        assert!(rooms.iter().any(|room| room.has(Terrain::Waterfall)));
        picked_teams(&game, 6, 4);
    }
}

#[test]
fn the_kinds_of_room_hold_however_teams_are_built() {
    const BOXES: &str = r#"["base", "paladins-and-dragons", "fire-and-water", "mercenaries"]"#;
    for mode in ["free-choice", "mutual-choice", "draft", "random"] {
        let settings = format!(r#"{{"teams": "{mode}", "boxes": {BOXES}}}"#);
        for game in games("linked-containers", &settings, PromptKind::LineUp) {
            let rooms = rooms(&game);
            assert_whole_pairs(&rooms, 4);
            assert!(rooms.iter().any(|room| room.has(Terrain::Waterfall)), "{mode}");
        }
    }
}
