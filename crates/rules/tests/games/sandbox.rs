//! A sandbox foretells what the game then does.

use twister_rules::{Blow, Command, Event, Fate, Game, Matchup, Mode, Position, Power, Seat};

use crate::{record::Act, run::check_steps};

#[test]
fn a_sandbox_gives_the_sums_of_each_combat_on_offer() {
    let mut combats = 0;
    check_steps(2, |moment, _| {
        let (game, seat) = (moment.before, moment.step.seat);
        let sandbox = game.sandbox(seat);
        // A plant is no figure, and a weapon that must be wielded is paid for later.
        let figure = |by| sandbox.figures().find(|it| it.id == by && !it.knows(Power::Wield));
        for option in game.options(seat) {
            let foretold = match &option {
                Command::Attack { by, target } => {
                    figure(*by).map(|attacker| sandbox.attack(seat, &attacker, *target, None))
                }
                Command::Use(order) if order.power == Power::Shoot => figure(order.by)
                    .map(|it| sandbox.attack(seat, &it, order.target?, Some(*order))),
                _ => None,
            };
            let Some(foretold) = foretold else { continue };
            let Some(Blow::Combat(Matchup { combat: foretold, .. })) = foretold else {
                panic!("{option:?} is on offer")
            };
            if let Some(real) = game.preview(seat, &option).unwrap().combat {
                assert_eq!(foretold.attack.fighters, real.attack.fighters, "{option:?}");
                assert_eq!(foretold.defence.fighters, real.defence.fighters, "{option:?}");
                combats += 1;
            }
        }
    });
    assert!(combats > 100, "{combats}");
}

#[test]
fn a_sandbox_gives_the_points_of_each_escape() {
    let mut escapes = 0;
    check_steps(1, |moment, _| {
        let Act::Command(Command::Move(order)) = &moment.step.act else { return };
        let (sandbox, events) = (moment.before.sandbox(moment.step.seat), &moment.step.events);
        let escaped = Event::Gone { token: order.by, fate: Fate::Escaped };
        let is_plain = |event: &Event| matches!(event, Event::Stepped { .. });
        let Some(end) = events.iter().position(|event| *event == escaped) else { return };
        if order.with.is_none() && events[..end].iter().all(is_plain) {
            let runner = sandbox.figures().find(|figure| figure.id == order.by).unwrap();
            let exit =
                sandbox.exits(&runner).find(|exit| exit.0.holds(*order.path.last().unwrap()));
            let scored = events[end..].iter().find_map(|event| match *event {
                Event::Scored { points, .. } => Some(points),
                _ => None,
            });
            assert_eq!(exit.map(|(_, points)| points), Some(scored.unwrap_or(0)));
            escapes += 1;
        }
    });
    assert!(escapes > 3, "{escapes}");
}

#[test]
fn a_walker_names_the_mode_of_each_first_step_onto_an_empty_obstacle() {
    let mut steps = 0;
    check_steps(3, |moment, _| {
        let (game, seat) = (moment.before, moment.step.seat);
        let sandbox = game.sandbox(seat);
        let is_plain = |at| sandbox.footing(at).unwrap().is_plain;
        for option in game.options(seat) {
            let Command::Move(order) = &option else { continue };
            let mover = sandbox.figures().find(|figure| figure.id == order.by).unwrap();
            let Some(&first) = order.path.first() else { continue };
            if is_plain(first)
                || !is_plain(mover.at)
                || !order.exchanges.is_empty()
                || order.with.is_some()
                || sandbox.adjacent(mover.at).all(|at| at != first)
                || sandbox.figures().any(|other| other.at == first)
            {
                continue;
            }
            let preview = game.preview(seat, &option).unwrap();
            // A Rope may owe an anchor to a friend, whom a walker does not count on.
            if let Some(&Event::Stepped { mode, .. }) = preview.events.first()
                && !preview.deadly
                && mode != Mode::Rope
            {
                assert_eq!(sandbox.walker(&mover).crossing(first).mode, Some(mode), "{option:?}");
                steps += 1;
            }
        }
    });
    assert!(steps > 50, "{steps}");
}

#[test]
fn a_walker_gets_over_two_pits_in_a_row_by_flight_and_not_by_one_rope() {
    let rows = |pits: &str, character: &str| {
        let case = format!(
            "case: A corridor\nwall 0,0 east 0,1 east 0,2 east 0,3 east 0,4 east\n\
             pit-trap {pits}\nblue {character}"
        );
        let (setup, position) = Position::from_case(&case).unwrap();
        let sandbox = Game::from_position(setup, position).unwrap().sandbox(Seat(0));
        let distances = sandbox.walker(&sandbox.figures().next().unwrap()).distances();
        assert!(distances.iter().all(|&(at, steps)| i64::from(at.y) == i64::from(steps)));
        Vec::from_iter(distances.into_iter().map(|(at, _)| at.y))
    };
    assert_eq!(rows("0,2", "goblin 0,0"), [0, 1]);
    assert_eq!(rows("0,2", "goblin 0,0 with rope"), [0, 1, 2, 3, 4]);
    assert_eq!(rows("0,2 0,3", "goblin 0,0 with rope"), [0, 1]);
    assert_eq!(rows("0,2 0,3", "wizard 0,0 with rope"), [0, 1, 4]);
}
