//! Pickling, through which `copy` and `multiprocessing` also work.

use pyo3::PyTypeInfo;
use pyo3::prelude::*;

/// What `__reduce__` returns: a function, and the arguments from which it makes the value again.
pub type Reduced<'py, Arguments> = PyResult<(Bound<'py, PyAny>, Arguments)>;

/// The function is the class's `_restore`.
pub fn reduce<Class: PyTypeInfo, Arguments>(
    python: Python<'_>,
    arguments: Arguments,
) -> Reduced<'_, Arguments> {
    Ok((python.get_type::<Class>().getattr("_restore")?, arguments))
}
