//! Games whose turns take hours or days, on a server whose time the test controls.

mod time;
