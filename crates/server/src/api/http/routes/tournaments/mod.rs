//! The routes of tournaments. They read and change one through `crate::tournament`.

mod announcing;
pub(super) mod cache;
mod editing;
mod entering;
mod importing;
mod organising;
mod reading;
mod refereeing;

use crate::api::http::routes::Routes;

pub(super) fn routes() -> Routes {
    Routes::default()
        .merge(reading::routes())
        .merge(entering::routes())
        .merge(importing::routes())
        .merge(organising::routes())
        .merge(refereeing::routes())
        .merge(announcing::routes())
}
