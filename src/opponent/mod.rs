//! Playing many futures. It knows no module: it only runs their rules on forks.

mod forecast;

pub use forecast::{Forecast, Plan, Tally, forecast};
