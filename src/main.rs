//! The `gridlex` command.

#[global_allocator]
static ALLOCATOR: gridlex::cli::memory::ExitWhenRefused = gridlex::cli::memory::ExitWhenRefused;

fn main() -> std::process::ExitCode {
    gridlex::cli::main()
}
