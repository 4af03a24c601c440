//! Deals worth playing: winnable, graded and daily.
