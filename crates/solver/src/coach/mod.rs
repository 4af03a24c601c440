//! Hints and reviews.
