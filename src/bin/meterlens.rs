fn main() -> std::process::ExitCode {
    meterlens::cli::main()
}
