//! Finds and adds the problems of a checkout.

mod adding;
mod catalog;
mod lock;
mod names;

pub(crate) use adding::{Added, Home};
pub(crate) use catalog::Listed;
