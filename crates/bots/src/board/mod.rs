//! A view read as a board to find one's way on.

pub(crate) mod aims;
pub(crate) mod figure;
pub(crate) mod frame;
pub(crate) mod gait;
pub(crate) mod map;
pub(crate) mod maze;
