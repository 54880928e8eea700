use serde::{Deserialize, Serialize};

use crate::{catalog::Power, id::Seat, scenario::Variant};

/// The special rules in force.
#[derive(Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Rules {
    pub(crate) variants: Vec<Variant>,
    /// The seats that score by killing and never escape. Their opponents score only by escaping.
    pub(crate) blockers: Vec<Seat>,
    /// Libraries may hold the Elemental Scroll.
    pub(crate) elemental_scroll: bool,
    /// The seats that play first on their boards. Empty if it is left to a draw.
    pub(crate) starters: Vec<Seat>,
}

impl Rules {
    pub(crate) fn has(&self, variant: Variant) -> bool {
        self.variants.contains(&variant)
    }

    pub(crate) fn is_blocker(&self, colour: Option<Seat>) -> bool {
        colour.is_some_and(|seat| self.blockers.contains(&seat))
    }

    pub(crate) fn allow(&self, power: Power) -> bool {
        match power {
            Power::OpenTap => self.has(Variant::Taps),
            Power::SetLevel => self.has(Variant::WaterLevels),
            _ => true,
        }
    }
}
