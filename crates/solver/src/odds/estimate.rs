//! Figures with their 95% confidence intervals.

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

    /// Student's interval for the mean of counted values, which all lie within `bounds`.
    pub(super) fn mean(
        counts: impl Iterator<Item = (f64, u64)> + Clone,
        bounds: (f64, f64),
    ) -> Option<Self> {
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            counts.clone().map(|(value, count)| term(value) * count as f64).sum()
        };
        let total = sum(&|_| 1.0);
        if total < 1.0 {
            return None;
        }
        let value = sum(&|value| value) / total;
        let freedom = total - 1.0;
        let margin = if freedom < 1.0 {
            f64::INFINITY
        } else {
            student(freedom)
                * (sum(&|each| (each - value) * (each - value)) / freedom / total).sqrt()
        };
        Some(Self {
            value,
            low: (value - margin).max(bounds.0),
            high: (value + margin).min(bounds.1),
        })
    }
}

/// The 97.5th percentile of Student's t. Past the table, Fisher's series is within 0.1%.
fn student(freedom: f64) -> f64 {
    const FEW: [f64; 7] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365];
    let series = || {
        Z + 2.372_271 / freedom
            + 2.822_499 / (freedom * freedom)
            + 2.555_850 / (freedom * freedom * freedom)
    };
    FEW.get((freedom as usize).saturating_sub(1)).copied().unwrap_or_else(series)
}
