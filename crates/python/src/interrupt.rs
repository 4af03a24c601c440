//! Long calls, which let other threads run and stop for Ctrl-C.

use std::cell::{Cell, OnceCell};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Looking for a signal means waiting for the interpreter, so it is done seldom.
const INTERVAL: Duration = Duration::from_millis(50);

/// Runs `work` without the interpreter's lock, giving it a test of whether to stop.
pub fn interruptibly<T: Send>(
    python: Python<'_>,
    work: impl FnOnce(&dyn Fn() -> bool) -> T + Send,
) -> PyResult<T> {
    python.detach(|| {
        let (looked_at, interrupt) = (Cell::new(Instant::now()), OnceCell::new());
        let found = work(&|| {
            if interrupt.get().is_none() && looked_at.get().elapsed() >= INTERVAL {
                if let Err(error) = Python::attach(|python| python.check_signals()) {
                    interrupt.get_or_init(|| error);
                }
                looked_at.set(Instant::now());
            }
            interrupt.get().is_some()
        });
        interrupt.into_inner().map_or(Ok(found), Err)
    })
}
