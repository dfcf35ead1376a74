//! Who may read what kubecause and its taps serve.

mod reviews;
pub mod secret;
pub mod secret_file;
pub mod tokens;
mod verdicts;
