//! Another Rust static library, for a program to link beside ours.

#[unsafe(no_mangle)]
pub extern "C" fn neighbor_catches_its_panic() -> bool {
    std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(()))).is_err()
}
