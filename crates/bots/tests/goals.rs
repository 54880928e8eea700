//! The bots that search play for the goal of each scenario.
#![cfg(test)]

use twister_rules::{Command, Game, Position, Seat, Viewer};

const BLUE: Seat = Seat(0);

/// What each bot plays for the rest of Blue's turn in a case, and Blue's score after that.
fn turns(lines: &str) -> [(Vec<Command>, u8); 2] {
    ["search", "level-8"].map(|name| {
        let (setup, position) = Position::from_case(&format!("case: A test\n{lines}")).unwrap();
        let mut game = Game::from_position(setup, position).unwrap();
        let (mut bot, mut played) = (twister_bots::named(name, 0).unwrap(), Vec::new());
        loop {
            let (view, options) = (game.view(Viewer::Seat(BLUE)), game.options(BLUE));
            if options.is_empty() || played.last() == Some(&Command::EndTurn {}) {
                return (played, view.seats[BLUE.index()].score);
            }
            let command = bot.choose(game.setup(), BLUE, &view, &options);
            game.apply(BLUE, &command).unwrap();
            played.push(command);
        }
    })
}

#[test]
fn the_grail_is_fetched_and_carried_home() {
    let lines = "rules grail\nseats 4\nroom A\nroom B 6,0\ngrail-square 5,2\nline blue 0,-1 mini\n\
                 neutral grail 5,2\nblue warrior 3,3\nblue cleric 0,0\nblue troll 0,4";
    for (played, score) in turns(lines) {
        assert!(score >= 4, "{played:?}");
    }
}

#[test]
fn of_two_equal_targets_the_one_of_the_leader_is_attacked() {
    let first_attack = |leader: &str| {
        let lines = format!(
            "seats 3\ntarget 6\nscore {leader} 4\nap 2\nblue troll 2,2\nyellow wizard 0,2\n\
             red wizard 4,2"
        );
        turns(&lines).map(|(played, _)| {
            played.into_iter().find_map(|command| match command {
                Command::Attack { target, .. } => Some(target),
                _ => None,
            })
        })
    };
    let (setup, position) = Position::from_case(
        "case: A test\nseats 3\nblue troll 2,2\nyellow wizard 0,2\nred wizard 4,2",
    )
    .unwrap();
    let sandbox = Game::from_position(setup, position).unwrap().sandbox(BLUE);
    for (leader, seat) in [("yellow", Seat(1)), ("red", Seat(2))] {
        let wizard = sandbox.figures().find(|figure| figure.owner == Some(seat)).unwrap();
        assert_eq!(first_attack(leader), [Some(wizard.id); 2], "{leader}");
    }
}

#[test]
fn a_room_is_turned_to_let_a_partner_out_on_the_other_elevation() {
    // Green's Thief is in a corridor that opens to the east, and her exit lies to the north.
    let lines = "seats 4\nteam blue green\nteam yellow red\nroom A\nrotation-gear 2,2\n\
                 blue cleric 2,2\nap 1\nelevation 2\nroom B anticlockwise twin A\n\
                 line red 0,-1\nline green 0,5\nwall 4,2 north 4,2 south 4,2 west\ngreen thief 4,2";
    for (played, _) in turns(lines) {
        assert!(matches!(played[0], Command::Rotate { room, .. } if room.0 == 1), "{played:?}");
    }
}
