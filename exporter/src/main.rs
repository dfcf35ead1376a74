fn main() -> std::process::ExitCode {
    kubecause::main()
}
