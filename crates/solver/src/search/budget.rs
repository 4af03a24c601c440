//! How much a search may spend, and the count of what it has spent.

/// A bound on one search, in nodes and bytes. It holds no seconds, so a search gives the same
/// answer on every machine.
///
/// A node is a unit of work, weighted so that all the searches spend them at about one rate:
/// 2,000,000 nodes take about 100 ms on a desktop core. Only the nodes end a search, so
/// `Budget::nodes(u64::MAX)` always proves its answer.
///
/// Memory is taken only as it is needed, and all but about 16 MiB is given back at the end. A
/// search that has used all its memory forgets positions and goes on, more slowly.
///
/// ```
/// use accordion_solver::search::Budget;
///
/// let between_moves = Budget::nodes(2_000_000).with_memory(8 << 20);
/// assert_eq!((between_moves.max_nodes(), between_moves.max_memory()), (2_000_000, 8 << 20));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(super) nodes: u64,
    pub(super) memory: u64,
}

impl Budget {
    /// 30,000,000 nodes and 180 MiB: about two seconds on a desktop core.
    pub const DEFAULT: Self = Self { nodes: 30_000_000, memory: 180 << 20 };

    /// This many nodes, with the default's memory.
    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, ..Self::DEFAULT }
    }

    /// This budget, with at most `bytes` of memory.
    #[must_use]
    pub const fn with_memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }

    /// The most nodes that a search may spend.
    pub const fn max_nodes(self) -> u64 {
        self.nodes
    }

    /// The most bytes that a search may hold.
    pub const fn max_memory(self) -> u64 {
        self.memory
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// Work is counted in fractions of a node, since the cheapest steps take a few nanoseconds.
pub(super) const TICKS_A_NODE: u64 = 16;

/// About a fifth of a millisecond.
const TICKS_A_POLL: u64 = 4096 * TICKS_A_NODE;

/// The search must return: it was cancelled, or has used its turn or its budget.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop;

/// Counts work against a budget.
pub(super) struct Meter<'a> {
    spent: u64,
    limit: u64,
    turn_end: u64,
    next_check: u64,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Budget, cancelled: &'a dyn Fn() -> bool) -> Self {
        let limit = budget.nodes.saturating_mul(TICKS_A_NODE);
        Self { spent: 0, limit, turn_end: limit, next_check: 0, cancelled }
    }

    pub fn nodes(&self) -> u64 {
        self.spent.div_ceil(TICKS_A_NODE)
    }

    pub fn nodes_left(&self) -> u64 {
        self.limit.saturating_sub(self.spent) / TICKS_A_NODE
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.limit
    }

    /// Lets the next search spend at most this many nodes.
    pub fn start_turn(&mut self, nodes: u64) {
        let ticks = nodes.saturating_mul(TICKS_A_NODE);
        self.turn_end = self.limit.min(self.spent.saturating_add(ticks));
        self.next_check = self.next_check.min(self.turn_end);
    }

    #[inline]
    pub fn spend(&mut self, ticks: u64) -> Result<(), Stop> {
        self.spent += ticks;
        if self.spent < self.next_check { Ok(()) } else { self.check() }
    }

    /// Pays for a large piece of work before it is done, unless the turn has no room for it.
    #[inline]
    pub fn spend_ahead(&mut self, ticks: u64) -> Result<(), Stop> {
        if self.spent + ticks > self.turn_end { Err(Stop) } else { self.spend(ticks) }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stop> {
        if (self.cancelled)() {
            (self.limit, self.turn_end) = (0, 0);
        }
        self.next_check = self.turn_end.min(self.spent + TICKS_A_POLL);
        if self.spent < self.turn_end { Ok(()) } else { Err(Stop) }
    }
}
