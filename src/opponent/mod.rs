//! Playing many futures. It knows no module: it only runs their rules on forks.

mod forecast;
mod search;
mod trial;

pub(crate) use forecast::Forecast;
pub use forecast::{Sampling, forecast, forecasts};
pub(crate) use search::{Prospect, answer_as_expert, search};
pub(crate) use trial::horizon;
