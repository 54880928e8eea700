//! The checks that all `use` commands share: who may use a power, and what it costs.

use std::sync::LazyLock;

use smallvec::SmallVec;

use super::{adjacency::adjacent, control, load, magic::is_null, special};
use crate::{
    catalog::{Ability, Aim, Mark, Occasion, Piece, Power, Terrain, Trait},
    command::Use,
    event::Event,
    id::{Seat, TokenId},
    refusal::Refusal,
    state::{Elevation, Features, Spot, Token},
    view::Fate,
};

/// The powers that every character has.
static SHARED: LazyLock<Vec<Power>> =
    LazyLock::new(|| Power::ALL.iter().copied().filter(|power| power.is(Trait::Anyone)).collect());

/// Checks a use, pays for it and announces it. Its effect is the caller's.
pub(super) fn spend(
    here: &mut Elevation,
    seat: Seat,
    occasion: Occasion,
    order: &Use,
) -> Result<(), Refusal> {
    let source = can_use(here, seat, occasion, order)?;
    Refusal::BadAim.unless(fits(order))?;
    Refusal::Itself
        .when(order.target == Some(order.by) && order.power.entry().aim != Aim::SelfOrInSight)?;
    if !order.power.is(Trait::PaidOnSuccess) {
        control::pay(here, order.by, cost(here, order))?;
    }
    here.emit(Event::Used(*order));
    if order.power.is(Trait::OnceATurn) && !source.is(Ability::RapidFire) {
        here.mark(source.id, Mark::Spent);
    }
    if let Some(object) = order.object.filter(|_| order.power.is(Trait::OneUse)) {
        here.remove(object, Fate::Used);
    }
    Ok(())
}

pub(super) fn cost(here: &Elevation, order: &Use) -> u8 {
    let has_tool = |user: Token| {
        user.can(Ability::Woodsman)
            && load::objects(here, &user).any(|tool| tool.piece.gives(Power::Fell))
    };
    if order.power == Power::Fell && here.token(order.by).is_ok_and(has_tool) {
        0
    } else {
        order.power.cost()
    }
}

/// Uses one of the few that a character has for the whole game. They are counted in marks.
pub(super) fn take_from_stock(
    here: &mut Elevation,
    user: TokenId,
    used: Mark,
    stock: u8,
) -> Result<(), Refusal> {
    Refusal::NoneLeft.when(here.count(user, used) >= stock)?;
    here.mark(user, used);
    Ok(())
}

/// A quick first test: whether any face-up piece has a power for an occasion.
pub(super) fn is_possible(here: &Elevation, occasion: Occasion) -> bool {
    here.tokens.iter().any(|token| token.spot().is_some() && token.piece.has_power_for(occasion))
}

/// Sets whether a seat is asked about an object of its own during other seats' turns.
pub(crate) fn set_asking(
    here: &mut Elevation,
    seat: Seat,
    token: TokenId,
    ask: bool,
) -> Result<(), Refusal> {
    let (object, spot) = here.on_board(token)?;
    Refusal::NotCarried
        .unless(here.character_at(spot).is_some_and(|holder| holder.owner == Some(seat)))?;
    Refusal::NoSuchPower.unless(object.piece.reacts())?;
    here.unmark(token, Mark::Unasked);
    if !ask {
        here.mark(token, Mark::Unasked);
    }
    here.emit(Event::Asking { seat, token, ask });
    Ok(())
}

/// The powers that a seat could use on an occasion, each still without its aim.
pub(super) fn offers(here: &Elevation, seat: Seat, occasion: Occasion) -> Vec<Use> {
    let mut shared = SmallVec::<[Power; 8]>::new();
    let mut printed = None;
    for &power in
        SHARED.iter().filter(|&&power| power.is_for(occasion) && special::allows_power(here, power))
    {
        if suits(power, *printed.get_or_insert_with(|| here.board.features())) {
            shared.push(power);
        }
    }
    let mut offers = Vec::new();
    if shared.is_empty() && !is_possible(here, occasion) {
        return offers;
    }
    let present =
        here.tokens.iter().filter(|token| token.is_character() && token.whereabouts().is_some());
    let mut offer = |order: Use| {
        if can_use(here, seat, occasion, &order).is_ok() {
            offers.push(order);
        }
    };
    for user in present {
        if decider(here, user, occasion) != seat {
            continue;
        }
        if !shared.is_empty() {
            let around = surroundings(here, user, &shared);
            let suited = shared.iter().filter(|&&power| suits(power, around));
            suited.for_each(|&power| offer(Use::new(user.id, power)));
        }
        let mut offer_powers_of = |source: &Token| {
            let object = (source.id != user.id).then_some(source.id);
            for &power in source.piece.powers().iter().filter(|power| power.is_for(occasion)) {
                if seat == here.turn.seat || !here.has(source.id, Mark::Unasked) {
                    offer(Use { object, ..Use::new(user.id, power) });
                }
            }
        };
        offer_powers_of(user);
        load::objects(here, user).for_each(offer_powers_of);
    }
    offers
}

/// The seat that says whether a character uses a power. A puppet's cards are its owner's to play.
fn decider(here: &Elevation, user: &Token, occasion: Occasion) -> Seat {
    match occasion {
        Occasion::CardCount => control::colour(here, user.id),
        _ => control::controller(here, user),
    }
}

/// The printed squares under and beside a character, unless none could suit one of `powers`.
fn surroundings(here: &Elevation, user: &Token, powers: &[Power]) -> Features {
    let is_promising = |&spot: &Spot| {
        let near = here.board.features_near(here.board.square(spot));
        powers.iter().any(|&power| suits(power, near))
    };
    let Some(spot) = user.spot().filter(is_promising) else { return Features::default() };
    Features::of(adjacent(here, spot).chain([spot]).map(|spot| here.board.cell(spot)))
}

/// A quick first test of a power that anyone has: whether what it works on is there.
fn suits(power: Power, Features { terrains, edges }: Features) -> bool {
    match power.entry().aim {
        Aim::Beside(kinds) => kinds.iter().any(|&kind| terrains.contains(kind)),
        Aim::Underfoot(kind) => terrains.contains(kind),
        Aim::WeaponAtForge => terrains.contains(Terrain::Forge),
        Aim::Edge(kinds) => kinds.iter().any(|&kind| edges.contains(kind)),
        _ => true,
    }
}

/// Everything but the aim. Gives the character or object that the power comes from.
pub(super) fn can_use(
    here: &Elevation,
    seat: Seat,
    occasion: Occasion,
    order: &Use,
) -> Result<Token, Refusal> {
    let (power, user) = (order.power, here.token(order.by)?);
    let spot = user.whereabouts().ok_or(Refusal::NoSuchToken)?;
    Refusal::NotYourCharacter
        .unless(user.is_character() && decider(here, &user, occasion) == seat)?;
    // It is the owner who sends a frozen character into a defence, so its state is no bar.
    match control::is_free_to_act(here, &user) {
        Err(Refusal::Frozen) if occasion == Occasion::Volunteers => {}
        free => free?,
    }
    Refusal::NoSuchPower.unless(power.is(Trait::WhileLurking) == user.spot().is_none())?;
    Refusal::Darkness.when(control::is_stranded(here, &user))?;
    let source = match order.object {
        Some(id) => {
            *load::objects(here, &user).find(|held| held.id == id).ok_or(Refusal::NotCarried)?
        }
        None => user,
    };
    let is_shared = power.is(Trait::Anyone) && order.object.is_none();
    Refusal::NoSuchPower.unless(is_shared || source.piece.gives(power))?;
    Refusal::NoSuchPower.unless(special::allows_power(here, power))?;
    Refusal::Neutral.when(user.owner.is_none() && (is_shared || order.object.is_some()))?;
    Refusal::WrongCommand.unless(power.is_for(occasion))?;
    if power.is(Trait::WhileWounded) {
        Refusal::NotWounded.unless(user.wounded)?;
    } else {
        Refusal::Wounded.when(user.wounded)?;
    }
    Refusal::CannotUse.unless(is_fit_for(&user, source.piece, power))?;
    Refusal::NoMagic
        .when(power.is(Trait::Magic) && !power.is(Trait::WastedOnNull) && is_null(here, spot))?;
    Refusal::OnceATurn.when(power.is(Trait::OnceATurn) && here.has(source.id, Mark::Spent))?;
    let pays = occasion == Occasion::Action;
    Refusal::NotEnoughAp.when(pays && control::budget(here, user.id) < cost(here, order))?;
    Ok(source)
}

/// Whether a character is the kind that may use a power of `source`.
pub(super) fn is_fit_for(user: &Token, source: Piece, power: Power) -> bool {
    power.entry().needs.is_none_or(|ability| user.can(ability))
        && !(source.has(Ability::Magic) && user.can(Ability::HatesMagic))
}

/// A part of a command's aim.
#[derive(PartialEq)]
enum Field {
    Target,
    At,
    Side,
    Room,
    Number,
}

/// Whether the command fills in exactly the fields that its power reads.
pub(super) fn fits(order: &Use) -> bool {
    use Field::{At, Number, Room, Side, Target};
    let reads: &[Field] = match order.power.entry().aim {
        Aim::Nothing | Aim::Underfoot(_) => &[],
        Aim::Fire if order.target.is_none() => &[At, Side],
        Aim::Corridor => &[At, Side, Number],
        Aim::Card => &[Number],
        Aim::AdjacentCharacter
        | Aim::CharacterInSight
        | Aim::CharacterInRoom
        | Aim::AdjacentObject
        | Aim::Fire
        | Aim::SelfOrInSight
        | Aim::DiscardedObject => &[Target],
        Aim::BeyondEdge
        | Aim::Beside(_)
        | Aim::SquareInSight
        | Aim::SquareNextDoor
        | Aim::AdjacentSquare
        | Aim::SquareInRoom
        | Aim::TreeInSight
        | Aim::Patch
        | Aim::OwnMarker => &[At],
        Aim::Edge(_) | Aim::OpenEdge | Aim::Shore => &[At, Side],
        Aim::RoomNextDoor | Aim::FaceDownRoom => &[Room],
        Aim::Orientation | Aim::Level | Aim::Gear => &[Room, Number],
        Aim::ObjectToSquare | Aim::WeaponAtForge => &[Target, At],
    };
    let fields = [
        (Target, order.target.is_some()),
        (At, order.at.is_some()),
        (Side, order.side.is_some()),
        (Room, order.room.is_some()),
        (Number, order.number.is_some()),
    ];
    fields.iter().all(|(field, filled)| reads.contains(field) == *filled)
}
