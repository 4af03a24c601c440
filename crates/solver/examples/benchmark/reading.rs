//! The time to read a deal, as `accordion solve FILE` does.

use accordion_core::read::Reader;
use accordion_core::{Card, Deck, Rules};
use anyhow::ensure;

use crate::sections::deals;
use crate::timing::Clock;

/// Writes a deal as one line of a file.
type Form<'a> = &'a dyn Fn(&Deck) -> String;

pub fn reading(clock: Clock, count: u64) -> anyhow::Result<()> {
    let decks: Vec<_> = deals(Rules::OPEN, count).map(|start| *start.deck()).collect();
    let listed = |deck: &Deck| deck.cards().iter().map(Card::to_string).collect::<Vec<_>>();
    let forms: [(&str, Form); 3] = [
        ("text", &|deck| format!("{deck}\n")),
        ("JSON Lines", &|deck| format!("{{\"cards\": {:?}}}\n", listed(deck))),
        ("JSON Lines with rules", &|deck| {
            format!(
                "{{\"rules\": \"open\", \"free_move\": false, \"cards\": {:?}}}\n",
                listed(deck)
            )
        }),
    ];
    for (name, write) in forms {
        let file: String = decks.iter().map(write).collect();
        let read = Reader::new(file.as_bytes()).map(|deal| deal.ok().map(|deal| deal.deck));
        let (is_right, time) = clock.time(|| read.eq(decks.iter().copied().map(Some)));
        ensure!(is_right, "{name} was misread");
        println!("  {name}: mean {:.1?}", time.div_f64(count as f64));
    }
    Ok(())
}
