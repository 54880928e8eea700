//! What a viewer may see of a game. These types are plain data and apply no rule.
//!
//! Replays store them by field name, so a new field takes `#[serde(default)]`, and none is ever
//! renamed or removed.

mod board;
mod combat;
mod scene;
mod secret;
mod table;
mod underway;

pub use board::{
    Aura, AuraView, ChangedSquare, ElevationView, FaceDown, Fate, GoneToken, MarkerView,
    RevealView, RoomFace, RoomView, ShownToken, TokenView, TurnView,
};
pub use combat::{CombatView, FighterView, Modifier, SideView, Source};
pub(crate) use scene::Tagged;
pub use scene::{Scene, Viewer};
pub use secret::Secret;
pub use table::{Pick, SeatView, View};
pub use underway::{Ally, BequestView, CombatStage, Declarations, Underway};
