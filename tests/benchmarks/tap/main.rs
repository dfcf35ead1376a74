//! What the tap costs the traffic that it watches, and its memory: `cargo bench --bench tap -- [ROUNDS]`.
//! Needs Linux, root, and what `provide_lab` in tests/tools installs.

#[cfg(target_os = "linux")]
mod measure;

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the system tests use the rest")]
#[path = "../../system/tap"]
mod shared {
    pub mod network;
    pub mod peers;
    pub mod running;
}

fn main() {
    #[cfg(target_os = "linux")]
    measure::everything(std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(100));
}
