//! The `knights` program.

fn main() {}
