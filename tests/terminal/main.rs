//! The real program in a pseudo-terminal, driven by keys.
//!
//! The tests watch processes through `/proc`, so they are for Linux. Those that need OpenSSH or an
//! installed program are ignored, and `.ci/run` runs them.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod classroom;
mod endings;
mod graphics;
mod input;
mod journeys;
mod kiosk;
mod link;
mod openssh;
mod pictures;
mod process;
mod public_account;
mod quirks;
mod saving;
mod session;
mod solver_pipe;
mod suspending;
mod themes;
mod windows;
mod wire;
