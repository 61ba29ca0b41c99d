//! Locks a mutex, even if it is poisoned.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic in another thread must not keep programs from being ended, or a report from being shown.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
