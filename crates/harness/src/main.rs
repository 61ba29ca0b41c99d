fn main() -> std::process::ExitCode {
    harness::judge()
}
