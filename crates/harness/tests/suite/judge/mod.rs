//! The `judge` binary, driven as a user drives it.
