//! The session's tests, in one program so that they are linked once.
#![allow(clippy::unwrap_used)]

mod board;
mod board_help;
mod calendar;
mod choosing;
mod coaching;
mod counting;
mod daily;
mod formats;
mod guiding;
mod house_rules;
mod keeping;
mod lessons;
mod merging;
mod mistakes;
mod picture;
mod playing;
mod puzzles;
mod real_cards;
mod statistics;
mod support;
mod trend;
mod waiting;
