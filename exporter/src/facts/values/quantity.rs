//! Kubernetes quantities, in exact integers.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul, Sub};
use std::str::FromStr;

use crate::facts::Name;

const NANO: i128 = 1_000_000_000;
/// The API server caps magnitudes here.
const LARGEST: i128 = i64::MAX as i128 * NANO;
const BINARY_SUFFIXES: [&str; 6] = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];

/// Billionths of a base unit, the finest precision that Kubernetes keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Quantity(i128);

#[derive(Debug, PartialEq, Eq)]
pub struct NotAQuantity;

impl Quantity {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(NANO);
    pub const MILLI: Self = Self(NANO / 1000);
    pub const MEBI: Self = Self(NANO << 20);
    pub const MAX: Self = Self(LARGEST);

    pub fn of_bytes(bytes: u64) -> Self {
        Self((i128::from(bytes) * NANO).min(LARGEST))
    }

    #[must_use]
    pub fn rounded_up_to(self, unit: Self) -> Self {
        Self(self.0.saturating_add(self.0.saturating_neg().checked_rem_euclid(unit.0).unwrap_or(0)))
    }

    /// Rounded up to whole mebibytes if it is that large, and otherwise to thousandths.
    #[must_use]
    pub fn divided_up(self, divisor: Self) -> Self {
        let unit = if self >= Self::MEBI { Self::MEBI } else { Self(NANO / 1000) };
        let units = (self.0 as f64 / unit.0 as f64 / divisor.as_f64()).ceil();
        Self(unit.0.saturating_mul(units as i128).min(self.0))
    }

    /// Down to whole mebibytes, if it is large. Nodes report their memory to the kibibyte.
    pub fn rounded(self) -> Self {
        const MI: i128 = NANO << 20;
        if self.0 >= 100 * MI { Self(self.0 - self.0 % MI) } else { self }
    }

    /// How often `part` fits into it. None if `part` is nothing.
    pub fn holds(self, part: Self) -> Option<u64> {
        (part.0 > 0).then(|| u64::try_from(self.0.max(0) / part.0).unwrap_or(u64::MAX))
    }

    pub fn as_f64(self) -> f64 {
        if self.0.unsigned_abs() < 1 << f64::MANTISSA_DIGITS {
            self.0 as f64 / NANO as f64
        } else {
            (self.0 / NANO) as f64 + (self.0 % NANO) as f64 / NANO as f64
        }
    }
}

/// A suffix as powers of ten and of two.
fn scale(suffix: &str) -> Option<(i64, u32)> {
    if let Some(position) = BINARY_SUFFIXES.iter().position(|known| *known == suffix) {
        return Some((0, 10 * (position as u32 + 1)));
    }
    let exponent = match suffix {
        "n" => -9,
        "u" => -6,
        "m" => -3,
        "" => 0,
        "k" => 3,
        "M" => 6,
        "G" => 9,
        "T" => 12,
        "P" => 15,
        "E" => 18,
        _ => suffix.strip_prefix(['e', 'E'])?.parse::<i32>().ok()?,
    };
    Some((exponent.into(), 0))
}

/// `value` times ten to the `exponent`, rounded up and capped, as the API server does.
fn shift(value: i128, exponent: i64) -> i128 {
    let power = u32::try_from(exponent.unsigned_abs()).ok().and_then(|e| 10_i128.checked_pow(e));
    let shifted = match power {
        _ if value == 0 => 0,
        Some(power) if exponent < 0 => value / power + i128::from(value % power != 0),
        Some(power) => value.saturating_mul(power),
        None if exponent < 0 => 1,
        None => LARGEST,
    };
    shifted.min(LARGEST)
}

impl FromStr for Quantity {
    type Err = NotAQuantity;

    fn from_str(text: &str) -> Result<Self, NotAQuantity> {
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
        let suffix = unsigned.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let number = &unsigned[..unsigned.len() - suffix.len()];
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let digits: i128 = format!("{whole}{fraction}").parse().map_err(|_| NotAQuantity)?;
        let (tens, twos) = scale(suffix).ok_or(NotAQuantity)?;
        let nanos = shift(digits.saturating_mul(1 << twos), tens + 9 - fraction.len() as i64);
        Ok(Self(if text.starts_with('-') { -nanos } else { nanos }))
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MI: i128 = NANO << 20;
        // Ki and k only suit large amounts: a count of 1024 pods must not read "1Ki".
        let large = self.0.saturating_abs() >= MI;
        let units = [
            (MI << 20, "Ti", true),
            (NANO * 1_000_000_000_000, "T", true),
            (MI << 10, "Gi", true),
            (NANO * 1_000_000_000, "G", true),
            (MI, "Mi", true),
            (NANO * 1_000_000, "M", true),
            (NANO << 10, "Ki", large),
            (NANO, "", true),
            (1_000_000, "m", true),
            (1000, "u", true),
        ];
        match units.iter().find(|(unit, _, suits)| *suits && self.0 % unit == 0) {
            _ if self.0 == 0 => f.write_str("0"),
            Some((unit, suffix, _)) => write!(f, "{}{suffix}", self.0 / unit),
            None => write!(f, "{}n", self.0),
        }
    }
}

impl Add for Quantity {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Quantity {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u32> for Quantity {
    type Output = Self;

    fn mul(self, times: u32) -> Self {
        Self(self.0.saturating_mul(times.into()))
    }
}

impl Sum for Quantity {
    fn sum<I: Iterator<Item = Self>>(quantities: I) -> Self {
        quantities.fold(Self::ZERO, Add::add)
    }
}

/// Amounts by resource name, sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Resources(Box<[(Name, Quantity)]>);

impl Resources {
    pub fn from_sorted(amounts: impl Iterator<Item = (Name, Quantity)>) -> Self {
        let mut sorted = Vec::with_capacity(amounts.size_hint().1.unwrap_or_default());
        sorted.extend(amounts);
        debug_assert!(sorted.is_sorted_by(|(one, _), (next, _)| one < next));
        Self(sorted.into())
    }

    /// These amounts, and those of `defaults` for the other resources.
    #[must_use]
    pub fn or(&self, defaults: &Self) -> Self {
        defaults.0.iter().chain(&self.0).cloned().collect::<std::collections::BTreeMap<_, _>>().into()
    }

    /// The larger amount of each resource.
    #[must_use]
    pub fn largest(&self, other: &Self) -> Self {
        let larger = |(resource, amount): (&Name, Quantity)| {
            (resource.clone(), amount.max(other.get(resource).unwrap_or(amount)))
        };
        Self(self.iter().map(larger).collect()).or(other)
    }

    pub fn has_all_of(&self, other: &Self) -> bool {
        other.0.iter().all(|(wanted, _)| self.0.iter().any(|(resource, _)| resource == wanted))
    }

    pub fn get(&self, resource: &str) -> Option<Quantity> {
        self.iter().find(|(name, _)| **name == resource).map(|(_, amount)| amount)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Name, Quantity)> {
        self.0.iter().map(|(name, amount)| (name, *amount))
    }
}

impl From<std::collections::BTreeMap<Name, Quantity>> for Resources {
    fn from(amounts: std::collections::BTreeMap<Name, Quantity>) -> Self {
        Self(amounts.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn quantity(text: &str) -> Quantity {
        text.parse().unwrap()
    }

    #[test]
    fn every_suffix_has_its_exact_value() {
        let cases = [
            ("1n", 1),
            ("1u", 1000),
            ("1m", 1_000_000),
            ("1", NANO),
            ("+.5", NANO / 2),
            ("-1.5k", -1500 * NANO),
            ("5.", 5 * NANO),
            ("1M", 10_i128.pow(15)),
            ("1G", 10_i128.pow(18)),
            ("1T", 10_i128.pow(21)),
            ("1P", 10_i128.pow(24)),
            ("1E", 10_i128.pow(27)),
            ("1E3", 1000 * NANO),
            ("1e-3", 1_000_000),
            ("1Ki", NANO << 10),
            ("1.5Gi", (3 * NANO) << 29),
            ("1Ei", NANO << 60),
            ("9007199254740993", 9_007_199_254_740_993 * NANO),
        ];
        for (text, nanos) in cases {
            assert_eq!(quantity(text), Quantity(nanos), "{text}");
        }
    }

    #[test]
    fn extremes_round_up_and_are_capped() {
        assert_eq!(quantity("0.1n"), Quantity(1));
        assert_eq!(quantity("1e-999"), Quantity(1));
        assert_eq!(quantity("0e999"), Quantity::ZERO);
        assert_eq!(quantity("1e999"), Quantity(LARGEST));
        assert_eq!(quantity("16Ei"), Quantity(LARGEST));
    }

    #[test]
    fn malformed_text_is_refused() {
        for text in ["", "Mi", ".", "-", "1.2.3", "1K", "1 Gi", "1e", "--1", "1e1.5"] {
            assert_eq!(text.parse::<Quantity>(), Err(NotAQuantity), "{text}");
        }
    }

    #[test]
    fn differences_are_exact() {
        assert_eq!((quantity("1") - quantity("700m")).as_f64(), 0.3);
        assert_eq!((quantity("16Gi") - quantity("17145233164")).as_f64(), 34_636_020.0);
    }

    #[test]
    fn prints_as_people_write() {
        for text in ["0", "1024", "2000", "1500m", "512Gi", "256M", "1536Mi", "24576116Ki", "-3"] {
            assert_eq!(quantity(text).to_string(), text);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_decimal_has_its_exact_value(whole in 0..8000_i128, thousandths in 0..1000_i128, suffix in 0..5_usize) {
            let nanos = whole * NANO + thousandths * 1_000_000;
            let (number, power) = (format!("{whole}.{thousandths:03}"), suffix as u32 + 1);
            prop_assert_eq!(quantity(&format!("{number}{}", BINARY_SUFFIXES[suffix])), Quantity(nanos << (10 * power)));
            for text in [format!("-{number}{}", &"kMGTP"[suffix..=suffix]), format!("-{number}e{}", 3 * power)] {
                prop_assert_eq!(quantity(&text), Quantity(-nanos * 1000_i128.pow(power)));
            }
        }

        #[test]
        fn any_total_can_be_shown(nanos in prop_oneof![any::<i128>(), Just(i128::MIN), Just(i128::MAX)]) {
            let total = Quantity(nanos);
            prop_assert_eq!((total.as_f64() < 0.0, total.to_string().starts_with('-')), (nanos < 0, nanos < 0));
        }

        #[test]
        fn whatever_parses_survives_printing(text in "[-+]?[0-9]{0,40}\\.?[0-9]{0,12}([numkMGTPE]i?|[eE]-?[0-9]{1,11})?") {
            if let Ok(parsed) = text.parse::<Quantity>() {
                prop_assert_eq!(parsed.to_string().parse(), Ok(parsed));
            }
        }
    }
}
