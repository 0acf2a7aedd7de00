//! The `nimbot` program.

use std::process::ExitCode;

/// Each move replaces a long-lived game among short-lived buffers, which fragments glibc's heap.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    nimbot::main()
}
