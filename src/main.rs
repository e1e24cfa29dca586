fn main() -> std::process::ExitCode {
    queenside::cli::main()
}
