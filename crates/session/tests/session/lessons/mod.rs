//! The lessons: what they claim, and how they play.

mod claims;
mod files;
mod playing;
mod resuming;
mod wording;
