//! Exact distributions of whole numbers, and what follows from them.
//!
//! Every figure is derived from whole counts with IEEE 754's correctly rounded operations alone,
//! so it is the same on every machine, however the counts were gathered.
//!
//! ```
//! use gridlex::stats::Distribution;
//!
//! let die: Distribution = (1..=6).collect();
//! assert_eq!(die.mean(), Some(3.5));
//! assert_eq!(die.percentile(50.0), Some(3));
//! assert!((die.best_of(2).unwrap().expected - 161.0 / 36.0).abs() < 1e-12);
//! ```

mod best_of;
mod counter;
mod distribution;

pub use best_of::BestOf;
pub(crate) use best_of::check_best_of;
pub(crate) use counter::Counter;
pub use distribution::Distribution;

/// The percentiles that results list.
pub(crate) const PERCENTILES: [f64; 11] =
    [1.0, 5.0, 25.0, 50.0, 75.0, 90.0, 95.0, 99.0, 99.9, 99.99, 99.999];

/// The standard errors on each side of a 95% confidence interval.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;
