//! A line plot with 95% bands, as SVG.

use std::fmt;

use accordion_solver::odds::Estimate;

const LEFT: f64 = 64.0;
const RIGHT: f64 = 700.0;
const TOP: f64 = 48.0;
const BOTTOM: f64 = 360.0;

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS: [&str; 6] = ["#0072b2", "#d55e00", "#56b4e9", "#009e73", "#cc79a7", "#000000"];

pub struct Axis {
    pub label: &'static str,
    pub min: u8,
    pub max: u8,
    pub step: usize,
}

impl Axis {
    fn ticks(&self) -> impl Iterator<Item = f64> {
        (self.min..=self.max).step_by(self.step).map(f64::from)
    }

    fn scale(&self, value: f64, from: f64, to: f64) -> f64 {
        from + (to - from) * (value - f64::from(self.min)) / f64::from(self.max - self.min)
    }
}

pub struct Series {
    name: &'static str,
    points: Vec<(u8, Estimate)>,
}

impl Series {
    /// Shares at 1, 2, 3 and so on, drawn as percentages.
    pub fn of_shares(name: &'static str, shares: impl Iterator<Item = Option<Estimate>>) -> Self {
        Self {
            name,
            points: (1..).zip(shares).filter_map(|(x, share)| Some((x, share?))).collect(),
        }
    }
}

pub struct Plot<'a> {
    pub title: &'static str,
    pub x: Axis,
    pub y: Axis,
    pub series: &'a [Series],
}

impl Plot<'_> {
    fn points(&self, series: &Series, share: fn(&Estimate) -> f64) -> Vec<String> {
        let point = |(x, estimate): &(u8, Estimate)| {
            let (x, y) = (f64::from(*x), 100.0 * share(estimate));
            format!("{:.1},{:.1}", self.x.scale(x, LEFT, RIGHT), self.y.scale(y, BOTTOM, TOP))
        };
        series.points.iter().map(point).collect()
    }

    fn draw_axes(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for tick in self.x.ticks() {
            let x = self.x.scale(tick, LEFT, RIGHT);
            writeln!(f, r#"<path d="M{x:.1} {TOP}V{BOTTOM}" stroke="gainsboro"/>"#)?;
            writeln!(f, r#"<text x="{x:.1}" y="{}">{tick}</text>"#, BOTTOM + 20.0)?;
        }
        for tick in self.y.ticks() {
            let y = self.y.scale(tick, BOTTOM, TOP);
            writeln!(f, r#"<path d="M{LEFT} {y:.1}H{RIGHT}" stroke="gainsboro"/>"#)?;
            writeln!(
                f,
                r#"<text x="{}" y="{:.1}" text-anchor="end">{tick}</text>"#,
                LEFT - 8.0,
                y + 5.0
            )?;
        }
        let (across, down) = ((LEFT + RIGHT) / 2.0, (TOP + BOTTOM) / 2.0);
        writeln!(
            f,
            r#"<text x="{across}" y="28" font-size="17" font-weight="bold">{}</text>"#,
            self.title
        )?;
        writeln!(f, r#"<text x="{across}" y="{}">{}</text>"#, BOTTOM + 44.0, self.x.label)?;
        writeln!(f, r#"<text transform="translate(22 {down}) rotate(-90)">{}</text>"#, self.y.label)
    }
}

impl fmt::Display for Plot<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 850 420" role="img" "#)?;
        writeln!(f, r#"font-family="sans-serif" font-size="14" text-anchor="middle">"#)?;
        writeln!(
            f,
            r#"<title>{}</title><rect width="850" height="420" fill="white"/>"#,
            self.title
        )?;
        self.draw_axes(f)?;
        for ((series, colour), row) in self.series.iter().zip(COLOURS).zip(0..) {
            let mut band = self.points(series, |share| share.low);
            band.extend(self.points(series, |share| share.high).into_iter().rev());
            writeln!(f, r#"<polygon points="{}" fill="{colour}" opacity="0.2"/>"#, band.join(" "))?;
            let line = self.points(series, |share| share.value).join(" ");
            let (x, y) = (RIGHT + 14.0, TOP + 10.0 + 24.0 * f64::from(row));
            writeln!(
                f,
                r#"<path d="M{line} M{x},{y} h20" fill="none" stroke="{colour}" stroke-width="2"/>"#
            )?;
            writeln!(
                f,
                r#"<text x="{}" y="{}" text-anchor="start">{}</text>"#,
                x + 26.0,
                y + 5.0,
                series.name
            )?;
        }
        writeln!(f, "</svg>")
    }
}
