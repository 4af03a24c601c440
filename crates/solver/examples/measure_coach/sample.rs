//! A list of measurements, and its summaries.

use std::fmt;

#[derive(Clone, Default)]
pub struct Sample(Vec<f64>);

impl Sample {
    pub fn add(&mut self, value: f64) {
        self.0.push(value);
    }

    /// Does `work`, and adds the milliseconds of processor time that it took.
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = cpu_time::ProcessTime::now();
        let result = work();
        self.add(start.elapsed().as_secs_f64() * 1e3);
        result
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        let place = (sorted.len() * percent).div_ceil(100).saturating_sub(1);
        sorted.get(place).copied().unwrap_or(f64::NAN)
    }

    pub fn as_times(&self) -> String {
        format!(
            "mean {:.2} ms, 99% within {:.1} ms, slowest {:.1} ms",
            self.mean(),
            self.percentile(99),
            self.percentile(100)
        )
    }
}

/// The mean and its standard error.
impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mean, count) = (self.mean(), self.0.len() as f64);
        let variance =
            self.0.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
        write!(f, "{mean:.3} ± {:.3}", (variance / count).sqrt())
    }
}
