//! Choosing the rules and the deal.

use accordion_core::{Rules, Variant};
use accordion_session::{Command, DealChoice, DealFilter, Guide, View};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use super::Screen;
use crate::clock;
use crate::failure::printable;
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Hit, column};
use crate::tui::form::{self, Field, OFF_ON};

const LONGEST_TEXT: usize = 16_384;
const DETAIL_ROW: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Random,
    Daily,
    Number,
    Cards,
}

const SOURCES: [Source; 4] = [Source::Random, Source::Daily, Source::Number, Source::Cards];

pub struct State {
    focus: usize,
    rules: Rules,
    honest: bool,
    source: Source,
    filter: DealFilter,
    text: String,
}

impl State {
    pub fn new(view: &View) -> Self {
        let View { rules, honest, settings, .. } = *view;
        Self {
            focus: 0,
            rules,
            honest,
            source: Source::Random,
            filter: settings.deals,
            text: String::new(),
        }
    }

    fn takes_text(&self) -> bool {
        matches!(self.source, Source::Number | Source::Cards)
    }

    /// Typing starts as soon as a typed source is chosen, without first moving down to the text.
    pub fn is_typing(&self) -> bool {
        self.takes_text() && self.focus >= DETAIL_ROW - 1
    }

    pub fn paste(&mut self, text: &str) {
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
}

pub fn draw(canvas: &mut Canvas, app: &App, state: &State) {
    let keys = [
        (KeyCode::Enter, "start"),
        (KeyCode::Esc, "back"),
        (KeyCode::Down, "row"),
        (KeyCode::Right, "change"),
    ];
    let body = canvas.frame("New game", Line::default(), &keys, 1);
    let theme = canvas.theme;
    let error_area = Rect { y: body.bottom() - 3, height: 3, ..column(body, 66) };
    // In a short window, an error takes the place of the explanation.
    let height =
        if body.height < 14 && !app.notice.is_refusal { body.height } else { body.height - 3 };
    let beside = form::draw(canvas, Rect { height, ..body }, &state.fields(), state.focus);
    if state.takes_text() {
        let text = printable(&state.text.replace(['\r', '\n', '\t'], " "));
        let hidden = (text.chars().count() + 1).saturating_sub(beside.width.into());
        let cursor = Span::styled(if state.is_typing() { " " } else { "" }, theme.chosen());
        canvas.fill(beside, theme.rail().underlined());
        canvas.line(beside, vec![text.chars().skip(hidden).collect::<String>().into(), cursor]);
    }
    if app.notice.is_refusal {
        canvas.wrapped(error_area, Text::styled(app.notice.text.as_str(), theme.bad()));
    }
}

pub fn act(app: &mut App, mut state: State, hit: Hit) -> Screen {
    match hit {
        Hit::Key(KeyCode::Enter) => match state.deal() {
            Ok(deal) => {
                app.configure(|settings| settings.deals = state.filter);
                app.send(Command::NewGame { rules: state.rules, honest: state.honest, deal });
                return Screen::Play;
            }
            Err(error) => app.refuse(format!("Cannot start: {}.", printable(&error.to_string()))),
        },
        Hit::Key(KeyCode::Char(letter)) if state.is_typing() => {
            state.paste(letter.encode_utf8(&mut [0; 4]))
        }
        Hit::Key(KeyCode::Backspace) => _ = state.text.pop(),
        Hit::Key(KeyCode::Delete) => state.text.clear(),
        Hit::Key(key) => {
            if let Some(option) = form::press(&state.fields(), &mut state.focus, key) {
                state.choose(option);
            }
        }
        Hit::Choice(row, option) if row < state.fields().len() => {
            state.focus = row;
            state.choose(option);
        }
        _ => {}
    }
    Screen::NewGame(state)
}
