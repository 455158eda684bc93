//! The values of options, as users type them.
//!
//! ```
//! use gridlex::values;
//!
//! assert_eq!(values::count64("2.5M")?, 2_500_000);
//! assert_eq!(values::duration("1.5m")?.as_secs(), 90);
//! assert_eq!(values::word_range("80-100")?, 80..=100);
//! # Ok::<(), gridlex::Error>(())
//! ```

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::Result;
use crate::base::error::{invalid, limit};

/// Reads `2500000`, `2_500_000`, `2.5e6`, `10M` or `1B`, exactly.
pub fn count(text: &str) -> Result<u128> {
    let plain = text.replace('_', "").to_ascii_lowercase();
    let suffix = [('k', 3), ('m', 6), ('b', 9), ('g', 9), ('t', 12)]
        .into_iter()
        .find_map(|(suffix, zeros)| Some((plain.strip_suffix(suffix)?, zeros)));
    let exponent =
        || plain.split_once('e').and_then(|(number, zeros)| Some((number, zeros.parse().ok()?)));
    let (number, zeros): (_, u32) = suffix.or_else(exponent).unwrap_or((&plain, 0));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let fraction = fraction.trim_end_matches('0');
    let digits = format!("{whole}{fraction}");
    match zeros.checked_sub(fraction.len() as u32) {
        Some(zeros) if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            Ok(digits.parse().unwrap_or(u128::MAX).saturating_mul(10u128.saturating_pow(zeros)))
        }
        _ => Err(invalid!("expected a whole number such as 2500000, 2_500_000, 2.5e6, 10M or 1B")
            .with_value(text)),
    }
}

/// As [`count`], for a number that must fit 64 bits.
pub fn count64(text: &str) -> Result<u64> {
    count(text)?.try_into().map_err(|_| limit!(text, u64::MAX, "over the limit of 2^64 - 1"))
}

/// As [`count`], for a number that may be too large to hold exactly.
pub fn large_count(text: &str) -> Result<f64> {
    count(text).map(|exact| text.parse().unwrap_or(exact as f64))
}

/// Reads `90s`, `15m`, `2h`, `1d`, `250ms`, or a number of seconds.
pub fn duration(text: &str) -> Result<Duration> {
    const CENTURY: Duration = Duration::from_secs(3_200_000_000);
    let time = fundu::parse_duration(text).ok().filter(|time| !time.is_zero() && *time < CENTURY);
    time.ok_or_else(|| {
        invalid!("expected a time above zero, such as 90s, 15m or 2h").with_value(text)
    })
}

/// Reads `80-100`, `80..100`, `50-`, `-20` or `64`.
pub fn word_range(text: &str) -> Result<RangeInclusive<u32>> {
    let ends = text.split_once("..").or_else(|| text.split_once(['-', '–']));
    let (min, max) = ends.unwrap_or((text, text));
    let end = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    match (end(min.trim(), 0), end(max.trim(), u32::MAX)) {
        (Some(min), Some(max)) if min > max => Err(invalid!("{min} is more than {max}")),
        (Some(min), Some(max)) if text.contains(char::is_numeric) => Ok(min..=max),
        _ => Err(invalid!("expected a range such as 80-100, 50- or -20").with_value(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_exact_in_every_form() {
        for text in ["2500000", "2_500_000", "2.5e6", "2.5M", "2500k", "0.0025B"] {
            assert_eq!(count(text).unwrap(), 2_500_000, "{text}");
        }
        assert_eq!(count("9.223372036854775807e18").unwrap(), i64::MAX as u128);
        for text in ["", "M", "1.5", "-1", "1e-3", "ten", "1.2345k"] {
            assert!(count(text).is_err(), "{text}");
        }
    }

    #[test]
    fn durations_take_units() {
        let seconds = |text| duration(text).ok().map(|time| time.as_secs_f64());
        assert_eq!(["90s", "1.5m", "90", "0.025h"].map(seconds), [Some(90.0); 4]);
        assert!(["0s", "-1", "soon", "nan", "1e30h"].map(seconds).iter().all(Option::is_none));
    }
}
