//! The fewest piles that a position allows, with the evidence.
