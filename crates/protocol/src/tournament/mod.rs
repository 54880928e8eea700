//! Tournaments: their terms, entrants, rounds and standings, and what organisers can do.

mod act;
mod entrant;
mod info;
mod terms;

use schemars::SchemaGenerator;

pub use act::{
    Act, ActKind, ActList, ActQuery, AddTime, NewOrganiser, Reason, Ruling, Swap, TableChoice,
};
pub use entrant::{
    Claim, Claimed, Entered, Entrant, EntrantId, EntrantStatus, Imported, NewEntrant, NewLink,
    PersonalLink,
};
pub use info::{
    Pairing, PairingResult, Round, RoundsQuery, Standing, TournamentExport, TournamentInfo,
    TournamentList, TournamentNotice, TournamentQuery, TournamentSummary,
};
pub use terms::{Format, RoundTerms, Spectators, TournamentTerms};

/// Adds the types that a server writes, and those that it reads.
pub(crate) fn describe(written: &mut SchemaGenerator, read: &mut SchemaGenerator) {
    written.subschema_for::<ActList>();
    written.subschema_for::<Claimed>();
    written.subschema_for::<Entered>();
    written.subschema_for::<Imported>();
    written.subschema_for::<TournamentExport>();
    written.subschema_for::<TournamentInfo>();
    written.subschema_for::<TournamentList>();

    read.subschema_for::<ActQuery>();
    read.subschema_for::<AddTime>();
    read.subschema_for::<Claim>();
    read.subschema_for::<NewEntrant>();
    read.subschema_for::<NewLink>();
    read.subschema_for::<NewOrganiser>();
    read.subschema_for::<Reason>();
    read.subschema_for::<RoundsQuery>();
    read.subschema_for::<Ruling>();
    read.subschema_for::<Swap>();
    read.subschema_for::<TableChoice>();
    read.subschema_for::<TournamentQuery>();
    read.subschema_for::<TournamentTerms>();
}
