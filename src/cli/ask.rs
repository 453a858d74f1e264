//! `outflank ask`: the WebAssembly file's JSON interface, so that tests can compare the two.

use crate::lab::clock;
use engine::{Engine, Weights};
use protocol::answers::answer;
use std::io::{Write, stdin, stdout};

pub fn run() -> anyhow::Result<()> {
    let mut engine = Engine::new(Weights::shipped(), clock);
    for request in stdin().lines() {
        writeln!(stdout(), "{}", answer(&mut engine, &request?).map_err(anyhow::Error::msg)?)?;
    }
    Ok(())
}
