//! Some of kube's errors quote a credential.

use std::error::Error;

use kube::client::AuthError;

/// Other words for such an error. None if its own, and those of its sources, are safe to show.
pub fn instead_of(error: &(dyn Error + 'static)) -> Option<String> {
    let of_plugin = |error: &AuthError| match error {
        // Its standard output is where the token goes. What it says on standard error, kubectl shows too.
        AuthError::AuthExecRun { cmd, out } => {
            let said = String::from_utf8_lossy(&out.stderr);
            Some(format!("the credential plugin {cmd} failed ({}) {}", out.status, said.trim()).trim_end().into())
        }
        AuthError::AuthExecParse(_) => Some("the credential plugin's output is not an ExecCredential".into()),
        _ => None,
    };
    std::iter::successors(Some(error), |error| (*error).source()).find_map(|error| match error.downcast_ref() {
        Some(kube::Error::Auth(error)) => of_plugin(error),
        Some(
            kube::Error::ProxyProtocolUnsupported { proxy_url } | kube::Error::ProxyProtocolDisabled { proxy_url, .. },
        ) => Some(format!("a proxy of the kind {}:// is not supported", proxy_url.scheme_str().unwrap_or_default())),
        _ => error.downcast_ref().and_then(of_plugin),
    })
}

pub fn client_error(error: kube::Error) -> anyhow::Error {
    anyhow::Error::msg(instead_of(&error).unwrap_or_else(|| error.to_string()))
}
