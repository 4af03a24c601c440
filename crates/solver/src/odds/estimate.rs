//! Figures with their 95% confidence intervals.

use distrs::StudentsT;

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_963_984_540_054;

/// A measured figure and its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The figure itself.
    pub value: f64,
    /// The bottom of the interval.
    pub low: f64,
    /// The top of the interval.
    pub high: f64,
}

impl Estimate {
    /// Wilson's interval, which stays sound when nearly no games or nearly all are won.
    pub(super) fn share(count: u64, total: u64) -> Option<Self> {
        if total == 0 {
            return None;
        }
        let (hits, all) = (count as f64, total as f64);
        let centre = (hits + Z * Z / 2.0) / (all + Z * Z);
        let margin = Z * (hits * (all - hits) / all + Z * Z / 4.0).sqrt() / (all + Z * Z);
        Some(Self {
            value: hits / all,
            low: if count == 0 { 0.0 } else { centre - margin },
            high: if count == total { 1.0 } else { centre + margin },
        })
    }

    /// Student's interval for the mean of counted values, which all lie from `least` to `most`.
    pub(super) fn mean(
        counts: impl Iterator<Item = (f64, u64)> + Clone,
        (least, most): (f64, f64),
    ) -> Option<Self> {
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            counts.clone().map(|(value, count)| term(value) * count as f64).sum()
        };
        let total = sum(&|_| 1.0);
        let value = sum(&|value| value) / total;
        let (below, above) = match counts.clone().take(2).collect::<Vec<_>>()[..] {
            [] => return None,
            [(_, 1)] => (f64::INFINITY, f64::INFINITY),
            // Values that all agree have no spread to go by. Others may yet make up as large a
            // share as Wilson's interval allows, and lie at either extreme.
            [(_, count)] => {
                let unseen = Self::share(0, count)?.high;
                (unseen * (value - least), unseen * (most - value))
            }
            _ => {
                let variance = sum(&|each| (each - value) * (each - value)) / (total - 1.0);
                let margin = StudentsT::ppf(0.975, total - 1.0) * (variance / total).sqrt();
                (margin, margin)
            }
        };
        Some(Self { value, low: (value - below).max(least), high: (value + above).min(most) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(counts: &[(f64, u64)], bounds: (f64, f64)) -> [f64; 2] {
        let estimate = Estimate::mean(counts.iter().copied(), bounds).unwrap();
        [estimate.low, estimate.high].map(|end| (end * 1e4).round() / 1e4)
    }

    #[test]
    fn values_that_all_agree_still_leave_doubt() {
        // Wilson's interval for none in 100 ends at 0.036993.
        assert_eq!(interval(&[(1.0, 100)], (1.0, 52.0)), [1.0, 2.8867]);
        assert_eq!(interval(&[(0.0, 100)], (-51.0, 51.0)), [-1.8867, 1.8867]);
    }

    #[test]
    fn margins_match_the_tables_of_students_t() {
        for (half, t) in [(1, 12.7062), (2, 3.1824), (15, 2.0452), (1 << 40, 1.96)] {
            // These values have a standard error of 1.
            let spread = (2.0 * half as f64 - 1.0).sqrt();
            assert_eq!(interval(&[(-spread, half), (spread, half)], (-99.0, 99.0)), [-t, t]);
        }
    }
}
