//! The program's tests, in one program so that they are linked once.
#![allow(clippy::unwrap_used)]

mod board;
mod daily;
mod deal;
mod guiding;
mod hint;
mod history;
mod house_rules;
mod learn;
mod odds;
mod plain;
mod solve;
mod speaking;
mod stats;
mod storage;
mod support;
mod terminal;
mod transfer;
