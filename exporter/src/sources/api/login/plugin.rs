//! Runs a kubeconfig's `exec` credential plugin. kube would run it anew for each layer of each client.

use std::io::IsTerminal;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, bail};
use jiff::Timestamp;
use kube::config::{ExecConfig, ExecInteractiveMode};
use serde::Deserialize;
use serde_json::json;

use super::Credential;
use crate::http_client::tls::Identity;
use crate::sources::api::kubeconfig::filled;

#[derive(Deserialize)]
struct ExecCredential {
    status: Status,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Status {
    token: Option<String>,
    client_certificate_data: Option<String>,
    client_key_data: Option<String>,
    expiration_timestamp: Option<Timestamp>,
}

/// No error quotes the plugin's arguments, variables or output: each may hold a secret.
pub(super) fn run(plugin: &ExecConfig) -> Result<Credential> {
    let program = filled(plugin.command.as_deref()).context("the credential plugin has no command")?;
    let output = command(program, plugin).output().map_err(|error| {
        let hint = plugin.install_hint.as_ref().map(|hint| format!(". {}", hint.trim())).unwrap_or_default();
        anyhow!("cannot run the credential plugin {program}: {error}{hint}")
    })?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        bail!(format!("the credential plugin {program} failed ({}) {}", output.status, said.trim()).trim().to_owned());
    }
    // kubectl takes YAML too.
    let credential = serde_saphyr::from_slice(&output.stdout).ok();
    let ExecCredential { status } = credential.context("the credential plugin's output is not an ExecCredential")?;
    let pair = filled(status.client_certificate_data.as_deref()).zip(filled(status.client_key_data.as_deref()));
    let identity =
        pair.map(|(certificate, key)| Identity::from_pem(certificate.as_bytes(), key.as_bytes())).transpose()?;
    let credential = match filled(status.token.as_deref()) {
        Some(token) => Credential::bearer(token, None)?,
        None if identity.is_some() => Credential::default(),
        None => bail!("the credential plugin {program} gave neither a token nor a certificate with its key"),
    };
    // Go's zero time, in the year 1, stands for none.
    let expires = status.expiration_timestamp.filter(|end| *end >= Timestamp::UNIX_EPOCH);
    Ok(Credential { identity, expires, ..credential })
}

fn command(program: &str, plugin: &ExecConfig) -> Command {
    let may_prompt = plugin.interactive_mode != Some(ExecInteractiveMode::Never);
    let is_interactive = may_prompt && std::io::stdin().is_terminal();
    let mut spec = json!({"interactive": is_interactive});
    if let Some(cluster) = &plugin.cluster {
        spec["cluster"] = json!(cluster);
    }
    let request = json!({"apiVersion": plugin.api_version, "kind": "ExecCredential", "spec": spec});
    let variables = plugin.env.iter().flatten().filter_map(|entry| entry.get("name").zip(entry.get("value")));
    // kubectl also finds a .cmd or a .bat, where Rust would try only .exe.
    #[cfg(windows)]
    let program = which::which(program).unwrap_or_else(|_| program.into());
    let mut command = Command::new(program);
    command.args(plugin.args.iter().flatten()).envs(variables).env("KUBERNETES_EXEC_INFO", request.to_string());
    command.stdin(if is_interactive { Stdio::inherit() } else { Stdio::null() });
    command.stderr(if may_prompt { Stdio::inherit() } else { Stdio::piped() });
    command
}
