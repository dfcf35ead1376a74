//! Holds CAP_NET_RAW for as long as it takes to open one socket.

use std::io::{self, ErrorKind};

use anyhow::{Context, Result, bail};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities, set_no_new_privs};

const WHAT_TO_ADD: &str = "the tap needs the capability CAP_NET_RAW. In a pod, give its container `securityContext: \
    {runAsUser: 0, capabilities: {add: [NET_RAW]}}`; with kubectl debug, put that in the file for `--custom`; on a host, \
    run it as root, or run `setcap cap_net_raw+p` on this program";

/// Runs `open` with the capability, then gives up all capabilities for good. Threads that already
/// exist would keep theirs.
pub fn use_once<T>(open: impl FnOnce() -> io::Result<T>) -> Result<T> {
    let held = capabilities(None).context("cannot read this process's capabilities")?;
    // A file capability `+p` is permitted, but not in effect until it is raised.
    let effective = held.permitted & CapabilitySet::NET_RAW;
    set_capabilities(None, CapabilitySets { effective, ..held }).context("cannot raise CAP_NET_RAW")?;
    let opened = match open() {
        Err(error) if error.kind() == ErrorKind::PermissionDenied && effective.is_empty() => bail!(WHAT_TO_ADD),
        opened => opened.context("cannot open a packet socket")?,
    };
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })
        // Without this, root would get them back by running any program.
        .and_then(|()| set_no_new_privs(true))
        .context("cannot give up CAP_NET_RAW")?;
    Ok(opened)
}
