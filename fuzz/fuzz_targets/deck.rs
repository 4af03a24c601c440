//! Any bytes give deals or printable errors, however they arrive and are split.

#![no_main]

use std::io::BufReader;

use accordion_core::read::{Reader, Split};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut deals: Vec<_> = Reader::new(bytes).collect();
    assert!(!deals.is_empty());
    assert_eq!(deals, Reader::new(BufReader::with_capacity(3, bytes)).collect::<Vec<_>>());

    let split = [Split::Lines, Split::Blocks, Split::Decks][bytes.len() % 3];
    deals.extend(Reader::with_split(bytes, split));
    for deal in deals {
        match deal {
            Ok(deal) => assert_eq!(deal.deck.to_string().parse(), Ok(deal.deck)),
            Err(error) => {
                let worded = accordion_session::words::read_error(&error);
                assert!(!format!("{error}{worded}").contains(char::is_control));
            }
        }
    }
});
