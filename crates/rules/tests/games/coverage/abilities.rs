//! How each passive ability shows: by something that happens, or is refused, only because of it.

use enumset::EnumSet;
use twister_rules::{
    Ability::{self, *},
    Cause, Command, Direction, Event, Fate, Mark, Mode, Move, Object, Piece, Power, Refusal,
    Source, Terrain, TokenView, Use, Viewer,
};

use super::evidence::{Evidence, Which};

/// Whether an object does what it is for.
pub(super) fn serves(object: Piece, it: &Evidence<'_>) -> bool {
    let is_it = &|piece| piece == object;
    let mut passive = (!(Magic | Common | Weapon | Irreplaceable | Cursed) & EnumSet::all()).iter();
    it.uses().any(|order| order.object.is_some_and(|id| it.is(id, is_it)))
        || it.bonuses().any(|(_, bonus)| bonus.source == Source::Piece(object))
        || passive.any(|ability| object.has(ability) && shows(ability, is_it, it))
}

/// Whether `ability` shows, in a piece that `has` it.
pub(super) fn shows(ability: Ability, has: Which<'_>, it: &Evidence<'_>) -> bool {
    let board = it.before;
    let enters = |terrain, mode| {
        it.steps().any(|step| has(step.piece) && step.mode == mode && board.is(terrain, step.to))
    };
    let uses = |power| it.uses().any(|order| order.power == power && it.is(order.by, has));
    let dies = |why| it.deaths().any(|(dead, cause)| has(dead.piece) && cause == why);
    let gives = |value| {
        let mut bonuses = it.bonuses().filter(|(_, bonus)| bonus.value == value);
        bonuses.any(|(_, bonus)| matches!(bonus.source, Source::Piece(piece) if has(piece)))
    };
    let gains_on = |terrain| {
        it.bonuses().any(|(id, bonus)| it.is(id, has) && bonus.source == Source::Terrain(terrain))
    };
    let is_on = |at| board.tokens_at(at).any(|token| has(token.piece));
    let maims = || it.any(|event| matches!(event, Event::Marked { mark: Mark::Maimed, .. }));
    let moved = match it.command {
        Some(Command::Move(order)) => Some(order),
        _ => None,
    };

    match ability {
        Spellcaster => [Power::Charm, Power::Invert, Power::Reconstruct].into_iter().any(uses),
        WandBearer => uses(Power::Fireball),
        Dragon => it.deaths().any(|(dead, _)| has(dead.piece)) && it.scores(2),
        Trollish | SlaysTrolls => maims() && it.fights(has),
        Elf | Undead => it.acts(has),
        Created => it.any(|event| matches!(event, Event::Appeared { token, .. } if has(token.piece))),
        Conspicuous => it.after.view.face_down.iter().any(|token| token.piece.is_some_and(has)),
        Hoards => it.any(|event| {
            matches!(*event, Event::Appeared { token, at } if token.piece == Object::Treasure.into()
                && it.after.tokens_at(at).any(|token| has(token.piece)))
        }),
        Prized => (it.goes(has, Fate::Escaped) || it.goes(has, Fate::CarriedOut)) && it.scores(2),

        Flight | MagicFlight => {
            moved.is_some_and(|order| order.with.is_none())
                && it.steps().any(|step| has(step.piece) && step.mode == Mode::Fly)
        }
        Incorporeal => {
            it.steps().any(|step| has(step.piece) && board.edges(step.from, step.to).count() > 0)
        }
        PitStander => it.after.characters().any(|token| {
            has(token.piece)
                && it.after.is(Terrain::PitTrap, token.at)
                && !it.after.holds(Object::Rope, token.at)
        }),
        PitRunner => enters(Terrain::PitTrap, Mode::Walk),
        Acrobatic => matches!(it.command, Some(Command::Jump { path, .. }) if path.len() == 3),
        Aquatic => enters(Terrain::Water, Mode::Walk),
        AtHomeInWater => gains_on(Terrain::Water),
        AtHomeInLava => gains_on(Terrain::Lava),
        DiesInWater => dies(Cause::Terrain) && enters(Terrain::Water, Mode::Swim),
        TwoLoads => it.after.characters().any(|token| {
            has(token.piece) && !token.wounded && it.after.tokens_at(token.at).count() == 3
        }),
        CarriesNothing => moved.and_then(|order| board.token(order.by)).is_some_and(|mover| {
            let mut left = it.after.tokens_at(mover.at);
            has(mover.piece) && left.next().is_some_and(|token| token.piece.object().is_some())
        }),
        TurnsEitherWay => it.any(|event| {
            let Event::Rotated { by, room, direction } = *event else { return false };
            let face = board.view.rooms.iter().find(|it| it.id == room).and_then(|it| it.face.as_ref());
            let drawing = face.and_then(|face| board.setup.drawing(&face.drawing));
            it.is(by, has) && drawing.is_some_and(|drawing| drawing.turns != direction)
        }),

        Foresight => it.any(|event| matches!(event, Event::Foresaw { .. })),
        Charming => it.refuses_attack(|_, target| has(target.piece), Refusal::Charming),
        CoupDeGrace => {
            it.deaths().any(|(dead, cause)| {
                let is_plain = dead.owner.is_some() && !dead.piece.has(Dragon);
                cause == Cause::Combat && !dead.wounded && is_plain
            }) && it.fights(has)
        }
        Commands | HatesMagic | Runic => gives(1),
        ReadsRunes => it.bonuses().any(|(id, bonus)| {
            let is_runic = matches!(bonus.source, Source::Piece(piece) if piece.has(Runic));
            it.is(id, has) && is_runic && bonus.value == 2
        }),
        AbsorbsMagic => it.refuses_use(
            |by, _, _| {
                !board.room_has(Terrain::AntiMagicArtifact, by.at)
                    && it.neighbours(by).any(|other| has(other.piece))
            },
            Refusal::NoMagic,
        ),
        Fireproof => {
            let mut burnt = it.uses().filter(|order| order.power == Power::Breathe);
            burnt.any(|order| order.target.and_then(|id| board.token(id)).is_some_and(|it| is_on(it.at)))
                && it.any(|event| matches!(event, Event::Fizzled { .. }))
        }

        Common => is_picked_again(has, it),
        Magic => it.refuses_use(|_, source, _| has(source), Refusal::NoMagic),
        Cursed => moved.is_some_and(|order| order.exchanges.is_empty())
            && it.any(|event| matches!(*event, Event::Took { token, .. } if it.is(token, has))),
        Irreplaceable => is_not_rebuilt(has, it),
        Returns => it.any(|event| {
            matches!(*event, Event::Put { token, at } if it.is(token, has) && board.is(Terrain::GrailSquare, at))
        }),
        Weapon => it.uses().any(|order| order.power == Power::Reforge),
        SlaysDragons => gives(4),
        Shield => it.deaths().next().is_none() && it.steps().any(|step| {
            let was_held = moved.and_then(|order| board.token(order.by)).is_some_and(|it| is_on(it.at));
            was_held && step.mode == Mode::Walk && board.is(Terrain::FallingRocks, step.to)
        }),
        Rope => it.steps().any(|step| step.mode == Mode::Rope),
        Strides => moved.is_some_and(|order| order.with.is_some() && order.path.len() > 7),
        Slows => it.actors().filter(|by| is_on(by.at)).any(|by| falls_short(by, it)),
        _ => false,
    }
}

fn is_picked_again(has: Which<'_>, it: &Evidence<'_>) -> bool {
    let Some(&Command::Pick { piece }) = it.command else { return false };
    has(piece) && it.game.view(Viewer::Spectator).picks.iter().any(|pick| pick.piece == Some(piece))
}

/// The Scroll of Reconstruction that was just read could not have brought back such an object.
fn is_not_rebuilt(has: Which<'_>, it: &Evidence<'_>) -> bool {
    it.uses().filter(|order| order.power == Power::Reconstruct).any(|&order| {
        it.after.view.gone.iter().filter(|gone| has(gone.piece)).any(|gone| {
            let mut other: Use = order;
            other.target = Some(gone.id);
            it.refuses(&Command::Use(other), Refusal::NotOnOffer)
        })
    })
}

/// A walk to and fro of the printed speed is too long.
fn falls_short(by: &TokenView, it: &Evidence<'_>) -> bool {
    let speed = by.piece.character().map_or(0, |character| character.speed());
    Direction::ALL.into_iter().any(|side| {
        let path = [by.at.step(side), by.at].into_iter().cycle().take(speed.into()).collect();
        let order = Move { by: by.id, path, exchanges: Vec::new(), with: None };
        it.refuses(&Command::Move(order), Refusal::TooFar)
    })
}
