//! How much a search may spend, and the count of what it has spent.

/// A bound on one search, in nodes and bytes. It holds no seconds, so a search gives the same
/// answer on every machine.
///
/// A node is a unit of work, weighted so that all the searches spend them at about one rate:
/// 2,000,000 nodes take about 100 ms on a desktop core. Memory is taken only as it is needed.
///
/// ```
/// use accordion_solver::search::Budget;
///
/// let between_moves = Budget::nodes(2_000_000).with_memory(8 << 20);
/// assert_ne!(between_moves, Budget::DEFAULT);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(super) nodes: u64,
    pub(super) memory: u64,
}

impl Budget {
    /// 30,000,000 nodes and 200 MiB: under two seconds on a desktop core.
    pub const DEFAULT: Self = Self { nodes: 30_000_000, memory: 200 << 20 };

    /// This many nodes, with the default's memory.
    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, ..Self::DEFAULT }
    }

    /// This budget, with at most `bytes` of memory.
    #[must_use]
    pub const fn with_memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::DEFAULT
    }
}
