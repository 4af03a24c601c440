//! A game of Accordion solitaire in progress.
