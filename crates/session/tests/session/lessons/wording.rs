//! The lessons' words fit every front end, and the cards on the table.

use accordion_core::{Action, Card};
use accordion_session::words::{self, Span};
use accordion_session::{Guide, say, text};

use super::files::{lessons, tasks};

/// Three lines of 80 columns, less what wrapping wastes.
const MOST_LETTERS: usize = 200;

fn cards_in(id: &str) -> Vec<Card> {
    let card = |span: &Span| if let &Span::Card(card) = span { Some(card) } else { None };
    say!(id).spans().iter().filter_map(card).collect()
}

#[test]
fn every_card_that_a_text_names_is_in_its_row() {
    for task in tasks() {
        let mut position = task.start();
        for id in [&task.say, &task.done].into_iter().chain(&task.stuck) {
            assert!(cards_in(id).iter().all(|card| position.row().contains(card)), "{id}");
        }
        for (action, id) in &task.guide {
            assert!(cards_in(id).iter().all(|card| position.row().contains(card)), "{id}");
            assert!(matches!(action, Action::Move(it) if cards_in(id).contains(&it.mover)), "{id}");
            position.play(*action).unwrap();
        }
    }
}

#[test]
fn texts_are_short_and_name_no_device() {
    for task in tasks() {
        let mut guide = task.guide.iter().map(|(_, id)| say!(id));
        let opening = say!(&task.say).then(guide.next().unwrap_or_default());
        let others = task.stuck.iter().chain([&task.done]).map(|id| say!(id));
        for text in guide.chain(others).chain([opening]).map(|prose| prose.to_string()) {
            assert!(text.chars().count() <= MOST_LETTERS, "{text}");
            let words = text.to_lowercase();
            let mut words = words.split(|letter: char| !letter.is_alphabetic());
            assert!(!words.any(|it| ["tap", "click", "press", "drag"].contains(&it)), "{text}");
        }
    }
}

#[test]
fn each_lesson_is_named_and_short() {
    for lesson in lessons() {
        let id = &lesson.id;
        assert!(["name", "about"].iter().all(|part| words::has(&format!("lesson-{id}-{part}"))));
        assert!(lesson.tasks.len() <= 3, "{id}");
    }
}

#[test]
fn the_way_to_the_guided_deal_is_short_and_dictates_little() {
    let mut words = 0;
    for (place, lesson) in lessons().iter().take_while(|it| !it.tasks.is_empty()).enumerate() {
        let mut ids = vec![format!("lesson-{}-name", lesson.id)];
        for (step, task) in lesson.tasks.iter().enumerate() {
            assert!(task.guide.len() <= 3 || (place, step) == (0, 0), "{}", task.say);
            ids.extend([&task.say, &task.done].into_iter().chain(&task.stuck).cloned());
            ids.extend(task.guide.iter().map(|(_, id)| id.clone()));
        }
        words += ids.iter().map(|id| text!(id).split_whitespace().count()).sum::<usize>();
    }
    assert!((300..600).contains(&words), "{words}");
}

#[test]
fn the_guide_shows_the_first_task_and_explains_its_terms() {
    let (guide, first) = (Guide::default(), tasks().next().unwrap());
    let cards = guide.example[0].board.piles.iter().map(|pile| pile.card.to_string());
    assert_eq!(Vec::from_iter(cards).join(" "), "6S 9H KC 9C 6H");
    let shown = |step: &accordion_session::ExampleStep| {
        let arrow = step.board.arrows.first()?;
        Some((format!("{}>{}", arrow.from, arrow.to), step.prose.to_string()))
    };
    let steps: Vec<_> = guide.example.iter().filter_map(shown).collect();
    assert_eq!(
        steps,
        first.guide.iter().map(|(it, id)| (it.to_string(), text!(id))).collect::<Vec<_>>()
    );
    assert_eq!(steps[0].1, "Same suit, next door: slide 9♣ onto K♣.");
    let names: Vec<_> = guide.terms.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(names, ["Par", "Assisted", "Review", "Streak"]);
}
