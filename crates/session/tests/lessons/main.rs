//! The lessons: what their files claim, what their words say, and how they play.
#![allow(clippy::unwrap_used)]

mod claims;
mod files;
mod playing;
mod resuming;
#[path = "../support/mod.rs"]
mod support;
mod wording;
