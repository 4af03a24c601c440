//! Strategies, and how they fare over many deals.
