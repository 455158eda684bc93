//! The `gridlex` command.

fn main() -> std::process::ExitCode {
    gridlex::cli::main()
}
