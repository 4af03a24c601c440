//! Choosing the rules and the deal.

use std::time::{Duration, Instant};

use accordion_core::{Card, DealNumber};
use accordion_session::words::{self, Prose};
use accordion_session::{
    Choice, Command, DealChoice, DealFilter, RulesForm, Setup, Size, View, say, text,
};
use ratatui::text::{Line, Span};

use crate::failure::printable;
use crate::tui::canvas::Canvas;
use crate::tui::effect::{Effect, Notice};
use crate::tui::form::{self, Field, Focus};
use crate::tui::intent::Intent;
use crate::{notation, typed};

const LONGEST_TEXT: usize = 16_384;
/// Where a paste comes as keys, a line end is Enter. More text within this time shows it to be one.
const LINE_END_WAIT: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Random,
    Daily,
    Number,
    Short,
    Cards,
}

const SOURCES: [(Source, &str); 5] = [
    (Source::Random, "setup-random"),
    (Source::Daily, "setup-daily"),
    (Source::Number, "setup-number"),
    (Source::Short, "setup-short"),
    (Source::Cards, "setup-own-deck"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Variant,
    Relative,
    HouseRule(usize),
    Honest,
    Source,
    Filter,
    Size,
    Purpose,
    Text,
}

/// What the player's own cards are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    Game,
    Row,
    RowWithMore,
}

const PURPOSES: [(Purpose, &str); 3] = [
    (Purpose::Game, "setup-as-game"),
    (Purpose::Row, "setup-as-row"),
    (Purpose::RowWithMore, "setup-as-row-with-more"),
];

pub struct NewGame {
    focus: Focus,
    form: RulesForm,
    shows_more_games: bool,
    honest: bool,
    source: Source,
    purpose: Purpose,
    filter: DealFilter,
    /// Which of the short sizes a short game has.
    size: usize,
    text: String,
    /// When an Enter that may be the end of a pasted line starts the game.
    due: Option<Instant>,
}

fn options(choices: &[Choice]) -> impl Iterator<Item = (String, bool)> {
    choices.iter().map(|choice| (choice.name.clone(), choice.is_chosen))
}

/// The first of the form's sizes is the full deck.
fn short_sizes(form: &RulesForm) -> impl Iterator<Item = &Size> {
    form.sizes.iter().skip(1)
}

fn about_chosen(choices: &[Choice]) -> Option<String> {
    choices.iter().find(|choice| choice.is_chosen).map(|choice| choice.about.clone())
}

impl NewGame {
    pub fn new(view: &View) -> Self {
        let form = RulesForm::of(view.current.rules);
        let size = short_sizes(&form).position(|it| it.size == view.current.size).unwrap_or(0);
        Self {
            focus: Focus::default(),
            shows_more_games: !form.is_plain,
            size,
            form,
            honest: view.current.honest,
            source: Source::Random,
            purpose: Purpose::Game,
            filter: view.settings.deals,
            text: String::new(),
            due: None,
        }
    }

    fn takes_text(&self) -> bool {
        matches!(self.source, Source::Number | Source::Cards)
    }

    /// Typing starts as soon as a typed source is chosen, without first moving down to the text.
    pub fn is_typing(&self) -> bool {
        self.takes_text()
            && matches!(self.rows()[self.focus.row], Row::Source | Row::Purpose | Row::Text)
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    pub fn insert(&mut self, text: &str) {
        if self.due.take().is_some() {
            self.insert("\n");
        }
        if !self.takes_text() {
            let is_number = text.parse::<DealNumber>().is_ok();
            self.source = if is_number { Source::Number } else { Source::Cards };
        }
        self.focus.row = self.rows().len() - 1;
        // One character over the limit is kept, so that starting can refuse the text.
        let room = (LONGEST_TEXT + 1).saturating_sub(self.text.chars().count());
        self.text.extend(text.chars().take(room));
    }

    pub fn tick(&mut self, now: Instant) -> Vec<Effect> {
        self.due.take_if(|due| *due <= now).map(|_| self.start()).unwrap_or_default()
    }

    pub fn update(&mut self, intent: Intent, now: Instant) -> Vec<Effect> {
        match intent {
            Intent::Confirm if self.source == Source::Cards => {
                self.insert("");
                self.due = Some(now + LINE_END_WAIT);
            }
            Intent::Confirm => return self.start(),
            Intent::Type(letter) => self.insert(letter.encode_utf8(&mut [0; 4])),
            Intent::Erase => _ = self.text.pop(),
            Intent::Clear => self.text.clear(),
            _ => {
                if let Some(option) = self.focus.update(&self.fields(), intent) {
                    self.choose(self.rows()[self.focus.row], option);
                }
            }
        }
        Vec::new()
    }

    pub fn draw(&self, canvas: &mut Canvas, notice: &Notice) {
        let (fields, theme) = (self.fields(), canvas.theme);
        let toggle = fields[self.focus.row].is_multiple.then_some(Intent::Toggle);
        let buttons = [Intent::Confirm].into_iter().chain(toggle);
        let buttons: Vec<_> = buttons.chain([Intent::Back, Intent::Down, Intent::Right]).collect();
        let (title, rules) = (text!("setup-title"), Line::from(self.form.title.as_str()));
        let has_room = title.chars().count() + rules.width() + 3 < canvas.buffer.area.width.into();
        let body =
            canvas.frame(&title, if has_room { rules } else { Line::default() }, &buttons, 1);
        let beside = form::draw(canvas, body, &fields, self.focus, notice);
        let Some(beside) = beside.filter(|_| self.takes_text()) else { return };
        let text = printable(&self.text.replace(['\r', '\n', '\t'], " "));
        let hidden = (text.chars().count() + 1).saturating_sub(beside.width.into());
        let cursor = Span::styled(if self.is_typing() { " " } else { "" }, theme.chosen());
        canvas.fill(beside, theme.rail().underlined());
        canvas.line(beside, vec![text.chars().skip(hidden).collect::<String>().into(), cursor]);
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Variant];
        if self.shows_more_games {
            rows.push(Row::Relative);
            rows.extend((0..self.form.house_rules.len()).map(Row::HouseRule));
        }
        rows.extend([Row::Honest, Row::Source]);
        rows.extend((self.source == Source::Cards).then_some(Row::Purpose));
        rows.extend(match self.source {
            Source::Random => Some(Row::Filter),
            Source::Daily => None,
            Source::Short => Some(Row::Size),
            Source::Number | Source::Cards => Some(Row::Text),
        });
        rows
    }

    fn fields(&self) -> Vec<Field> {
        self.rows().into_iter().map(|row| self.field(row)).collect()
    }

    fn field(&self, row: Row) -> Field {
        let (form, is_more) = (&self.form, self.shows_more_games);
        match row {
            Row::Variant => {
                let variants =
                    options(&form.variants).map(|(name, is_on)| (name, is_on && !is_more));
                let options = variants.chain([(text!("setup-more-games"), is_more)]);
                let about = about_chosen(&form.variants).filter(|_| !is_more);
                let about = about.unwrap_or_else(|| text!("setup-more-games-about"));
                Field::new(text!("setup-rules"), options, about)
            }
            Row::Relative => {
                let about =
                    about_chosen(&form.relatives).unwrap_or_else(|| text!("setup-relative-about"));
                Field::new(text!("setup-relative"), options(&form.relatives), about)
            }
            Row::HouseRule(index) => {
                let rule = &form.house_rules[index];
                let field =
                    Field::new(rule.name.clone(), options(&rule.choices), rule.about.clone());
                Field { is_multiple: rule.is_multiple, ..field }
            }
            Row::Honest => {
                Field::switch(text!("setup-honest"), self.honest, text!("setup-honest-about"))
            }
            Row::Source => {
                let options = SOURCES.map(|(source, name)| (text!(name), source == self.source));
                Field::new(text!("setup-deal"), options, self.about_source())
            }
            Row::Filter => {
                let options = form
                    .deals
                    .iter()
                    .map(|deals| (deals.name.clone(), deals.filter == self.filter));
                let chosen = form.deals.iter().find(|deals| deals.filter == self.filter);
                let about =
                    chosen.map(|deals| deals.refusal.as_ref().unwrap_or(&deals.about).clone());
                Field::new(text!("setup-draw-from"), options, about.unwrap_or_default())
            }
            Row::Size => {
                let sizes = short_sizes(form).enumerate();
                let options = sizes.map(|(index, size)| (size.name.clone(), index == self.size));
                Field::new(text!("setup-cards"), options, self.about_source())
            }
            Row::Purpose => {
                let options = PURPOSES.map(|(it, name)| (text!(name), it == self.purpose));
                Field::new(text!("setup-purpose"), options, text!("setup-purpose-about"))
            }
            Row::Text => {
                let label =
                    if self.source == Source::Number { "setup-number" } else { "setup-cards" };
                Field::new(text!(label), [], self.about_source())
            }
        }
    }

    fn about_source(&self) -> String {
        match self.source {
            Source::Random => text!("setup-random-about"),
            Source::Daily => self.form.daily_about.clone(),
            Source::Number => text!("setup-number-about"),
            Source::Short => text!("setup-short-about"),
            Source::Cards => text!("setup-cards-about"),
        }
    }

    fn choose(&mut self, row: Row, option: usize) {
        let form = &self.form;
        let choices = match row {
            Row::Variant => {
                self.shows_more_games = option == form.variants.len();
                &form.variants
            }
            Row::Relative => &form.relatives,
            Row::HouseRule(index) => &form.house_rules[index].choices,
            Row::Honest => return self.honest = option == 1,
            Row::Source => return self.source = SOURCES[option].0,
            Row::Filter => return self.filter = form.deals[option].filter,
            Row::Size => return self.size = option,
            Row::Purpose => return self.purpose = PURPOSES[option].0,
            Row::Text => return,
        };
        if let Some(choice) = choices.get(option) {
            self.form = RulesForm::of(choice.rules);
        }
    }

    fn deal(&self) -> Result<DealChoice, Prose> {
        if self.takes_text() && self.text.chars().count() > LONGEST_TEXT {
            return Err(say!("setup-too-long", most = LONGEST_TEXT));
        }
        match self.source {
            Source::Random => Ok(DealChoice::Random),
            Source::Short => Ok(DealChoice::Short {
                number: None,
                size: short_sizes(&self.form).nth(self.size).map_or(Card::ALL.len(), |it| it.size),
            }),
            Source::Daily => notation::date(&[]).map(DealChoice::Daily),
            Source::Number => notation::read(&self.text).map(DealChoice::Number),
            Source::Cards => words::read_deal(&self.text).map(|deal| DealChoice::Cards(deal.deck)),
        }
    }

    fn start(&self) -> Vec<Effect> {
        let (rules, honest, filter) = (self.form.rules, self.honest, self.filter);
        let command = if self.source == Source::Cards && self.purpose != Purpose::Game {
            let more = self.purpose == Purpose::RowWithMore;
            typed::cards(&self.text).map(|row| {
                Command::SetUp(Setup {
                    rules,
                    more: more || row.is_empty(),
                    row,
                    ..Setup::default()
                })
            })
        } else {
            self.deal().map(|deal| Command::NewGame { rules, honest, deal })
        };
        match command {
            Ok(command) => vec![
                Effect::configure(move |settings| settings.deals = filter),
                Effect::Send(command),
                Effect::Close,
            ],
            Err(reason) => vec![Effect::refuse(say!("setup-refused", reason = reason))],
        }
    }
}
