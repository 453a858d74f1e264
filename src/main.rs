//! The native program.

fn main() -> std::process::ExitCode {
    outflank::cli::run()
}
