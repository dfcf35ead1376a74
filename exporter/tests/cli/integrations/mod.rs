//! What `deploy/` has for k9s, krew and GitHub, run as those run it.

mod action;
mod k9s;
mod pack;

use std::os::unix::fs::PermissionsExt;

use kubecause_harness::{read, repository};

use super::*;

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn yaml(path: impl AsRef<Path>) -> Value {
    serde_saphyr::from_str(&read(path)).unwrap()
}

impl Home {
    /// The real binary is too large to copy or to compress for each test.
    fn write_launcher(&self, name: &str) {
        let script = format!("#!/bin/bash\nexec -a \"$0\" '{}' \"$@\"\n", env!("CARGO_BIN_EXE_kubecause"));
        std::fs::set_permissions(self.write(name, script), PermissionsExt::from_mode(0o755)).unwrap();
    }

    /// Its PATH has this home's `bin`, and the system's tools.
    fn tool(&self, program: impl AsRef<Path>) -> Command {
        let (mut command, home) = (Command::new(program.as_ref()), self.0.path());
        command.env_clear().env("HOME", home).env("PATH", format!("{}/bin:/usr/bin:/bin", home.display()));
        command.current_dir(home);
        command
    }
}
