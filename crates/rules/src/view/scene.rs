use serde::{Deserialize, Deserializer, Serialize};

use super::{
    board::ElevationView,
    secret::Secret,
    table::{SeatView, View},
};
use crate::id::Seat;

/// Who is looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Viewer {
    /// A player.
    Seat(Seat),
    /// Someone who sees what all seats see.
    Spectator,
    /// Someone who sees every secret, as in the replay of a finished game.
    Referee,
}

/// One moment of a game for every viewer at once: the public view, and each secret tagged with
/// the seats that see it. It is the record that replays are kept in, since reading it needs no rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Scene<Boards = Vec<ElevationView>, Seats = Vec<SeatView>> {
    #[serde(
        deserialize_with = "with_team_scores",
        bound(
            deserialize = "Boards: Deserialize<'de>, Seats: Deserialize<'de> + AsMut<[SeatView]>"
        )
    )]
    pub(crate) public: View<Boards, Seats>,
    pub(crate) secrets: Vec<Tagged>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Tagged {
    pub(crate) seen_by: Vec<Seat>,
    pub(crate) secret: Secret,
}

/// The first release stored no team scores.
fn with_team_scores<'de, D, Boards, Seats>(deserializer: D) -> Result<View<Boards, Seats>, D::Error>
where
    D: Deserializer<'de>,
    Boards: Deserialize<'de>,
    Seats: Deserialize<'de> + AsMut<[SeatView]>,
{
    let mut view = View::<Boards, Seats>::deserialize(deserializer)?;
    let seats = view.seats.as_mut();
    for index in 0..seats.len() {
        let mates = seats.iter().filter(|mate| mate.team == seats[index].team);
        let sum = mates.clone().map(|mate| mate.score).fold(0, u8::saturating_add);
        let sum = (mates.count() > 1).then_some(sum);
        seats[index].team_score = seats[index].team_score.or(sum);
    }
    Ok(view)
}

impl Tagged {
    pub(crate) fn is_seen_by(&self, viewer: Viewer) -> bool {
        match viewer {
            Viewer::Seat(seat) => self.seen_by.contains(&seat),
            Viewer::Spectator => false,
            Viewer::Referee => true,
        }
    }
}

impl<Boards: Clone, Seats: Clone> Scene<Boards, Seats> {
    /// What `viewer` sees.
    pub fn view(&self, viewer: Viewer) -> View<Boards, Seats> {
        View { secrets: self.secrets(viewer).cloned().collect(), ..self.public.clone() }
    }

    /// What everyone sees.
    pub const fn public(&self) -> &View<Boards, Seats> {
        &self.public
    }

    /// What `viewer` sees besides.
    pub fn secrets(&self, viewer: Viewer) -> impl Iterator<Item = &Secret> {
        let seen = self.secrets.iter().filter(move |tagged| tagged.is_seen_by(viewer));
        seen.map(|tagged| &tagged.secret)
    }

    /// Replaces the boards and the seats, which are most of a view, so that a server can encode
    /// them only once.
    pub fn map<B, S>(
        self,
        map_boards: impl FnOnce(Boards) -> B,
        map_seats: impl FnOnce(Seats) -> S,
    ) -> Scene<B, S> {
        let View { target, seats, elevations, picks, pairs, secrets } = self.public;
        let (elevations, seats) = (map_boards(elevations), map_seats(seats));
        let public = View { target, seats, elevations, picks, pairs, secrets };
        Scene { public, secrets: self.secrets }
    }
}
