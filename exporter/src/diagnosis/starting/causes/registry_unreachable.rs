use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Symptom, Verdict};
use crate::diagnosis::starting::pull::Pull;
use crate::facts::{Outage, PullFailure, View};

pub const CAUSE: Cause = Cause {
    id: "registry_unreachable",
    family: Family::Workloads,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "Nodes cannot get an answer from a registry",
    meaning: "The registry's name does not resolve, the connection or TLS fails, or it answers with a server error. \
              The finding is on the registry's host, of kind `Registry`, and lists every workload that waits for it.",
    fix: "Check the host in the image's name, and whether the registry is up. Images are pulled by the node, so its \
          DNS, proxy, firewall and CAs count, not those of pods.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let pull = Pull::failing(view, symptom)?;
    let PullFailure::Unreachable(outage) = pull.failure else { return None };
    let advice = match outage {
        Outage::Name => "Its name does not resolve on the node. Check its spelling, then the node's DNS",
        Outage::Connection => {
            "The node cannot connect. Check that the registry is up, then the node's proxy and firewall"
        }
        Outage::Tls => "TLS fails. Check the registry's certificate, and that the node's runtime trusts its CA",
        Outage::ServerError => "It answers with a server error. Check its status, or pull through a mirror",
    };
    Some(pull.registry_verdict(symptom, "cannot be reached, so images cannot be pulled from it", advice))
}
