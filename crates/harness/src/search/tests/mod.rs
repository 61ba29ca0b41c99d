mod bugs;
#[cfg(unix)]
mod hangs;
mod model;
