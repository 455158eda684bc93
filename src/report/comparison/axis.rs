//! Axes with round ticks. A logarithmic axis is a linear one over the exponents.

use std::ops::Range;

use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint, Ranged};

use crate::base::text::grouped;

/// These two enclose an exponent in a label. Users' text has had its control characters removed.
pub(super) const RAISE: char = '\u{1}';
pub(super) const LOWER: char = '\u{2}';

/// The most gaps between ticks.
const GAPS: f64 = 7.5;

#[derive(Clone, Copy, PartialEq)]
enum Scale {
    Linear,
    Percent,
    Powers,
}

#[derive(Clone)]
pub(super) struct Axis {
    pub title: String,
    range: Range<f64>,
    step: f64,
    scale: Scale,
}

impl Axis {
    /// From 0 to a little above `most`.
    pub fn amounts(title: &str, most: f64) -> Self {
        let end = if most > 0.0 { most * 1.05 } else { 1.0 };
        Self {
            title: title.into(),
            range: 0.0..end,
            step: round_step(end, GAPS),
            scale: Scale::Linear,
        }
    }

    /// As [`amounts`](Self::amounts), for shares of 1.
    pub fn shares(title: &str, most: f64) -> Self {
        Self { scale: Scale::Percent, ..Self::amounts(title, most) }
    }

    /// With ticks at whole numbers only.
    pub fn whole(title: &str, range: Range<f64>) -> Self {
        let range = range.start..range.end.max(range.start + 1.0);
        let span = range.end - range.start;
        let step = if span <= 15.0 { 1.0 } else { round_step(span, GAPS) };
        Self { title: title.into(), range, step, scale: Scale::Linear }
    }

    /// For the powers of ten with these `exponents`.
    pub fn powers(title: &str, exponents: Range<f64>) -> Self {
        let range = exponents.start.floor().min(exponents.end.ceil() - 1.0)..exponents.end.ceil();
        let least = (range.end - range.start) / (GAPS + 1.0);
        let step = [1.0, 2.0, 3.0].into_iter().find(|&step| step >= least);
        let step = step.unwrap_or(round_step(range.end - range.start, GAPS));
        Self { title: title.into(), range, step, scale: Scale::Powers }
    }

    fn clamp(&self, value: f64) -> f64 {
        value.clamp(self.range.start, self.range.end)
    }

    pub fn label(&self, tick: f64) -> String {
        let decimals = |step: f64| (-step.log10() - 1e-9).ceil().max(0.0) as usize;
        match self.scale {
            Scale::Powers if tick == 0.0 => "1".into(),
            Scale::Powers if tick == 1.0 => "10".into(),
            Scale::Powers => format!("10{RAISE}{}{LOWER}", tick.to_string().replace('-', "−")),
            Scale::Percent => format!("{:.*}%", decimals(self.step * 100.0), tick * 100.0),
            Scale::Linear if tick == 0.0 => "0".into(),
            Scale::Linear if self.step >= 1e6 => format!("{}M", grouped((tick / 1e6).round())),
            Scale::Linear if self.step >= 1e4 => format!("{}k", grouped((tick / 1e3).round())),
            Scale::Linear if self.step >= 1.0 => grouped(tick.round()),
            Scale::Linear if self.step < 1e-3 => format!("{tick:.1e}"),
            Scale::Linear => format!("{tick:.*}", decimals(self.step)),
        }
    }
}

/// The least of 1, 2 or 5 times a power of ten that cuts `span` into `most` parts or fewer.
pub(super) fn round_step(span: f64, most: f64) -> f64 {
    let least = span / most;
    let power = 10_f64.powf(least.log10().floor());
    [power, 2.0 * power, 5.0 * power]
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power)
}

impl Ranged for Axis {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (first, last): (i32, i32)) -> i32 {
        let along = (self.clamp(*value) - self.range.start) / (self.range.end - self.range.start);
        first + (along * f64::from(last - first)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() {
            return Vec::new();
        }
        let (first, last) = (self.range.start / self.step, self.range.end / self.step);
        (first.ceil() as i64..=last.floor() as i64).map(|tick| tick as f64 * self.step).collect()
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}
