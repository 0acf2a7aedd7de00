//! The `nimbot` program.

fn main() -> std::process::ExitCode {
    nimbot::main()
}
