//! Line plots of shares, as SVG. The `table_lore` example draws the manual's with this file too.

use accordion_solver::odds::{Estimate, Tally};
use plotters::coord::Shift;
use plotters::prelude::*;

const WIDTH: u32 = 850;
const PLOT_HEIGHT: u32 = 420;
/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS: [RGBColor; 8] = [
    RGBColor(0x00, 0x72, 0xb2),
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0x56, 0xb4, 0xe9),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0x00, 0x00, 0x00),
    RGBColor(0xe6, 0x9f, 0x00),
    RGBColor(0xf0, 0xe4, 0x42),
];

pub struct Series<'a> {
    pub name: &'a str,
    /// The shares at 1, 2, 3 and so on, each with the low and high ends of its band.
    pub shares: Vec<[f64; 3]>,
}

impl<'a> Series<'a> {
    /// Shares with their 95% intervals, up to the first that is missing.
    pub fn estimated(name: &'a str, shares: impl Iterator<Item = Option<Estimate>>) -> Self {
        let shares = shares.map_while(|share| share.map(|it| [it.value, it.low, it.high]));
        Self { name, shares: shares.collect() }
    }

    /// The shares of games that end within each number of piles up to `most`.
    pub fn within(name: &'a str, tally: &Tally, most: usize) -> Self {
        Self::estimated(name, (1..=most).map(|piles| tally.share_within(piles)))
    }

    /// One of the three figures at each place, as a percentage.
    fn points(&self, figure: usize) -> impl DoubleEndedIterator<Item = (usize, f64)> {
        self.shares.iter().enumerate().map(move |(index, share)| (index + 1, 100.0 * share[figure]))
    }
}

pub struct Plot<'a> {
    pub title: &'a str,
    pub x_label: &'a str,
    pub y_label: &'a str,
    pub legend: SeriesLabelPosition,
    pub series: Vec<Series<'a>>,
}

impl<'a> Plot<'a> {
    /// A plot of series from [`Series::within`].
    pub fn within(title: &'a str, series: Vec<Series<'a>>) -> Self {
        let y_label = "Games with this many piles or fewer, %";
        Self {
            title,
            x_label: "Piles left",
            y_label,
            legend: SeriesLabelPosition::LowerRight,
            series,
        }
    }

    fn draw(&self, area: &DrawingArea<SVGBackend, Shift>) -> anyhow::Result<()> {
        let highs = self.series.iter().flat_map(|series| series.points(2));
        let (right, top) = highs.fold((2, 1.0), |(right, top), (x, y)| (x.max(right), y.max(top)));
        let mut chart = ChartBuilder::on(area)
            .caption(self.title, ("sans-serif", 22))
            .margin(20)
            .x_label_area_size(44)
            .y_label_area_size(56)
            .build_cartesian_2d(1..right, 0.0..(1.1 * top).min(100.0))?;
        (chart.configure_mesh().max_light_lines(1).light_line_style(TRANSPARENT))
            .label_style(("sans-serif", 17))
            .y_label_formatter(&|percent| format!("{}", (percent * 100.0).round() / 100.0))
            .x_desc(self.x_label)
            .y_desc(self.y_label)
            .draw()?;
        for (series, colour) in self.series.iter().zip(COLOURS.iter().cycle()) {
            let band: Vec<_> = series.points(1).chain(series.points(2).rev()).collect();
            chart.draw_series([Polygon::new(band, colour.mix(0.2))])?;
            let (line, dots) = (colour.stroke_width(2), colour.filled());
            chart.draw_series(series.points(0).map(|point| Circle::new(point, 2, dots)))?;
            (chart.draw_series(LineSeries::new(series.points(0), line))?.label(series.name))
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], line));
        }
        (chart.configure_series_labels().position(self.legend.clone()))
            .label_font(("sans-serif", 17))
            .background_style(WHITE.mix(0.8))
            .draw()?;
        Ok(())
    }
}

/// The plots, one above another.
pub fn svg(plots: &[Plot]) -> anyhow::Result<String> {
    let mut svg = String::new();
    {
        let size = (WIDTH, PLOT_HEIGHT * plots.len() as u32);
        let page = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        page.fill(&WHITE)?;
        for (plot, area) in plots.iter().zip(page.split_evenly((plots.len(), 1))) {
            plot.draw(&area)?;
        }
        page.present()?;
    }
    Ok(svg)
}
