//! The native program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> anyhow::Result<()> {
    outflank::cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
