fn main() -> std::process::ExitCode {
    anabasis::cli::main()
}
