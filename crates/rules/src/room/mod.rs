//! Room drawings, and the text files that they are typed in.

mod drawing;

pub use drawing::{Cell, Drawing, DrawingId};
