//! The libraries, bound for Python. `accordion_solitaire.pyi` gives the types.
#![cfg(feature = "module")]

mod arguments;
mod interrupt;
mod odds;
mod pickle;
mod position;
mod solving;

/// Accordion solitaire: deals, the solver, the coach and the odds.
#[pyo3::pymodule]
mod accordion_solitaire {
    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "Python names it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    use crate::odds::{Odds, odds};
    #[pymodule_export]
    use crate::position::{Position, Table, deal};
    #[pymodule_export]
    use crate::solving::{Hint, Solution, hint, solve};
}
