//! Choosing the rules and the deal.

use std::time::{Duration, Instant};

use accordion_core::{Rules, Variant};
use accordion_session::{Command, DealChoice, DealFilter, Guide, View};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use crate::clock;
use crate::failure::printable;
use crate::tui::canvas::{Canvas, column};
use crate::tui::effect::{Effect, Notice};
use crate::tui::form::{self, Field, OFF_ON};
use crate::tui::intent::Intent;

const LONGEST_TEXT: usize = 16_384;
const DETAIL_ROW: usize = 4;
/// Where a paste comes as keys, a line end is Enter. More text within this time shows it to be one.
const LINE_END_WAIT: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Random,
    Daily,
    Number,
    Cards,
}

const SOURCES: [Source; 4] = [Source::Random, Source::Daily, Source::Number, Source::Cards];

pub struct NewGame {
    focus: usize,
    rules: Rules,
    honest: bool,
    source: Source,
    filter: DealFilter,
    text: String,
    /// When an Enter that may be the end of a pasted line starts the game.
    due: Option<Instant>,
}

impl NewGame {
    pub fn new(view: &View) -> Self {
        let View { rules, honest, settings, .. } = *view;
        Self {
            focus: 0,
            rules,
            honest,
            source: Source::Random,
            filter: settings.deals,
            text: String::new(),
            due: None,
        }
    }

    fn takes_text(&self) -> bool {
        matches!(self.source, Source::Number | Source::Cards)
    }

    /// Typing starts as soon as a typed source is chosen, without first moving down to the text.
    pub fn is_typing(&self) -> bool {
        self.takes_text() && self.focus >= DETAIL_ROW - 1
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    pub fn insert(&mut self, text: &str) {
        if self.due.take().is_some() {
            self.insert("\n");
        }
        if !self.takes_text() {
            let is_number = text.parse::<accordion_core::DealNumber>().is_ok();
            self.source = if is_number { Source::Number } else { Source::Cards };
        }
        self.focus = DETAIL_ROW;
        // One character over the limit is kept, so that starting can refuse the text.
        let room = (LONGEST_TEXT + 1).saturating_sub(self.text.chars().count());
        self.text.extend(text.chars().take(room));
    }

    fn fields(&self) -> Vec<Field> {
        let variant =
            Variant::ALL.iter().position(|&variant| variant == self.rules.variant()).unwrap_or(0);
        let about_source = match self.source {
            Source::Random => "A fresh shuffle.",
            Source::Daily => {
                "The same deal for everyone today. It can be won under every set of rules."
            }
            Source::Number => "Type a number, as in 617, or PySolFC's, as in pysol:24.",
            Source::Cards => "Type or paste 1 to 52 cards, first dealt first, as in AS 10D 3H.",
        };
        let mut fields = vec![
            Field::new(
                "Rules",
                &["Classic", "Lenient", "Open"],
                variant,
                &Guide::default().variants[variant].1,
            ),
            Field::new(
                "Free move",
                OFF_ON,
                self.rules.free_move(),
                "A pile may move two places, as well as one or three.",
            ),
            Field::new(
                "Honest mode",
                OFF_ON,
                self.honest,
                "No undo, hints or verdict until the game is over.",
            ),
            Field::new(
                "Deal",
                &["Random", "Daily", "Number", "Own deck"],
                self.source as usize,
                about_source,
            ),
        ];
        fields.extend(match self.source {
            Source::Random => {
                let labels: Vec<_> = DealFilter::ALL.iter().map(|filter| filter.label()).collect();
                let chosen = DealFilter::ALL.iter().position(|&filter| filter == self.filter).unwrap_or(0);
                let about = "Winnable means with every card known. Easy, medium and hard deals are all winnable; the grades are estimates.";
                Some(Field::new("Draw from", &labels, chosen, about))
            }
            Source::Daily => None,
            Source::Number => Some(Field::new("Number", &[], 0usize, about_source)),
            Source::Cards => Some(Field::new("Cards", &[], 0usize, about_source)),
        });
        fields
    }

    fn choose(&mut self, option: usize) {
        match self.focus {
            0 => {
                self.rules = Rules::new(Variant::ALL[option]).with_free_move(self.rules.free_move())
            }
            1 => self.rules = self.rules.with_free_move(option == 1),
            2 => self.honest = option == 1,
            3 => self.source = SOURCES[option],
            _ if self.source == Source::Random => self.filter = DealFilter::ALL[option],
            _ => {}
        }
    }

    fn deal(&self) -> anyhow::Result<DealChoice> {
        if self.takes_text() && self.text.chars().count() > LONGEST_TEXT {
            anyhow::bail!("that is over {LONGEST_TEXT} characters; Delete clears it");
        }
        Ok(match self.source {
            Source::Random => DealChoice::Random,
            Source::Daily => DealChoice::Daily(clock::today()?),
            Source::Number => DealChoice::Number(self.text.parse()?),
            Source::Cards => DealChoice::Cards(self.text.parse()?),
        })
    }

    fn start(&self) -> Vec<Effect> {
        let Self { rules, honest, filter, .. } = *self;
        match self.deal() {
            Ok(deal) => vec![
                Effect::configure(move |settings| settings.deals = filter),
                Effect::Send(Command::NewGame { rules, honest, deal }),
                Effect::Close,
            ],
            Err(error) => {
                vec![Effect::refuse(format!("Cannot start: {}.", printable(&error.to_string())))]
            }
        }
    }

    pub fn tick(&mut self, now: Instant) -> Vec<Effect> {
        self.due.take_if(|due| *due <= now).map(|_| self.start()).unwrap_or_default()
    }

    pub fn update(&mut self, intent: Intent, now: Instant) -> Vec<Effect> {
        match intent {
            Intent::Confirm if self.source == Source::Cards => {
                if self.due.replace(now + LINE_END_WAIT).is_some() {
                    self.text.push('\n');
                }
            }
            Intent::Confirm => return self.start(),
            Intent::Type(letter) => self.insert(letter.encode_utf8(&mut [0; 4])),
            Intent::Erase => _ = self.text.pop(),
            Intent::Clear => self.text.clear(),
            _ => {
                if let Some(option) = form::update(&self.fields(), &mut self.focus, intent) {
                    self.choose(option);
                }
            }
        }
        Vec::new()
    }

    pub fn draw(&self, canvas: &mut Canvas, notice: &Notice) {
        let buttons = [Intent::Confirm, Intent::Back, Intent::Down, Intent::Right];
        let body = canvas.frame("New game", Line::default(), &buttons, 1);
        let theme = canvas.theme;
        let error_area = Rect { y: body.bottom() - 3, height: 3, ..column(body, 66) };
        // In a short window, an error takes the place of the explanation.
        let height =
            if body.height < 14 && !notice.is_refusal { body.height } else { body.height - 3 };
        let beside = form::draw(canvas, Rect { height, ..body }, &self.fields(), self.focus);
        if self.takes_text() {
            let text = printable(&self.text.replace(['\r', '\n', '\t'], " "));
            let hidden = (text.chars().count() + 1).saturating_sub(beside.width.into());
            let cursor = Span::styled(if self.is_typing() { " " } else { "" }, theme.chosen());
            canvas.fill(beside, theme.rail().underlined());
            canvas.line(beside, vec![text.chars().skip(hidden).collect::<String>().into(), cursor]);
        }
        if notice.is_refusal {
            canvas.wrapped(error_area, Text::styled(notice.text.as_str(), theme.bad()));
        }
    }
}
