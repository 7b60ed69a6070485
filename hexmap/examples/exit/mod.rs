//! How the examples end.

use std::error::Error;
use std::process::ExitCode;

pub(crate) type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Runs an example with its arguments. Whatever is wrong with them or with the input ends in status 1.
pub(crate) fn run<A: clap::Parser>(example: impl FnOnce(A) -> Outcome) -> ExitCode {
    match A::try_parse().map(example) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => eprintln!("error: {error}"),
        Err(usage) if usage.print().is_ok() && !usage.use_stderr() => return ExitCode::SUCCESS,
        Err(_) => {}
    }
    ExitCode::FAILURE
}
