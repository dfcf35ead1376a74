use super::*;
use crate::facts::{Key, Kind, Obstacle, Refusal, ScaleUp, Violation};

#[test]
fn every_wording_of_the_scheduler_has_its_class() {
    use Obstacle::*;
    let cases: [(Obstacle, &[&str]); 9] = [
        (
            Taint,
            &[
                "node(s) had untolerated taint {dedicated: ml}",
                "node(s) had untolerated taint(s)",
                "node(s) had taints that the pod didn't tolerate",
                "node(s) had taint {ToBeDeletedByClusterAutoscaler: 1623436397}, that the pod didn't tolerate",
            ],
        ),
        (Cordon, &["node(s) were unschedulable"]),
        (
            Selector,
            &[
                "node(s) didn't match Pod's node affinity/selector",
                "node(s) didn't match node selector",
                "node(s) didn't match scheduler-enforced node affinity",
                "node(s) didn't match the requested node name",
                "node(s) didn't satisfy plugin(s) [NodeAffinity]",
                "node(s) didn't satisfy plugin NodeAffinity",
                "pod affinity terms conflict",
            ],
        ),
        (PodAffinity, &["node(s) didn't match pod affinity rules"]),
        (
            AntiAffinity,
            &[
                "node(s) didn't match pod anti-affinity rules",
                "node(s) didn't match pod affinity/anti-affinity",
                "node(s) didn't satisfy existing pods anti-affinity rules",
            ],
        ),
        (
            Spread,
            &[
                "node(s) didn't match pod topology spread constraints",
                "node(s) didn't match pod topology spread constraints (missing required label)",
            ],
        ),
        (HostPort, &["node(s) didn't have free ports for the requested pod ports"]),
        (
            Device(None),
            &[
                "cannot allocate all claims",
                "resourceclaim not available on the node",
                "resourceclaim in use",
                "resourceclaim \"a\" is being deleted",
            ],
        ),
        (Device(Some("gpu.example.com".into())), &["request gpu: device class gpu.example.com does not exist"]),
    ];
    for (obstacle, reason) in cases.iter().flat_map(|(obstacle, all)| all.iter().map(move |reason| (obstacle, reason)))
    {
        let message =
            format!("0/12 nodes are available: 10 {reason}, 2 Too many pods. still not schedulable, preemption: x.");
        let expected = Signal::Unschedulable(vec![obstacle.clone(), Insufficient("pods".into())].into());
        assert_eq!(parse("Unschedulable", &message, true), Some(expected), "{reason}");
    }
}

#[test]
fn karpenter_says_when_size_is_the_reason() {
    let message = "Failed to schedule pod, incompatible with nodepool \"default\", no instance type satisfied resources \
                   {\"cpu\":\"29500m\"} and requirements a In [b] (no instance type has enough resources)";
    assert_eq!(parse("FailedScheduling", message, true), Some(Signal::ScaleUp(ScaleUp::NoTypeIsLargeEnough)));
}

#[test]
fn every_rule_that_refuses_a_pod_is_told_apart() {
    use Violation::*;
    let amount = |text: &str| text.parse().unwrap();
    let global = |kind: Kind, name: &str| Missing(kind.at(&Key::global(&name.into())));
    let cases = [
        ("status unknown for quota: example, resources: limits.cpu,pods", QuotaUncounted { quota: "example".into() }),
        (
            "insufficient quota to match these scopes: [{PriorityClass In [system-node-critical system-cluster-critical]}]",
            QuotaScopeMissing { classes: vec!["system-node-critical".into(), "system-cluster-critical".into()] },
        ),
        (
            "maximum cpu usage per Pod is 2.  No limit is specified",
            BoundUnset { resource: "cpu".into(), is_minimum: false },
        ),
        (
            "[minimum memory usage per Pod is 1Gi.  No request is specified]",
            BoundUnset { resource: "memory".into(), is_minimum: true },
        ),
        (
            "cpu max limit to request ratio per Container is 2, but provided ratio is 10.000000",
            RatioExceeded { resource: "cpu".into(), ratio: amount("2") },
        ),
        (
            "Pod \"a\" is invalid: spec.initContainers[0].resources.requests: Invalid value: \"256Mi\": must be less than or equal to memory limit",
            RequestAboveLimit { resource: "memory".into(), request: amount("256Mi") },
        ),
        (
            "violates PodSecurity \"restricted:v1.30\": runAsNonRoot != true (pod or containers \"a\", \"b\" must set it), hostPort (80, 443)",
            PodSecurity {
                level: "restricted:v1.30".into(),
                checks: vec!["runAsNonRoot != true".into(), "hostPort".into()],
                containers: vec!["a".into(), "b".into()],
            },
        ),
        (
            "unable to validate against any security context constraint: [provider \"anyuid\": Forbidden]",
            SecurityContextConstraints,
        ),
        (
            "error looking up service account shop/db: serviceaccount \"db\" not found",
            Missing(Kind::ServiceAccount.at(&Key::new(&"shop".into(), &"db".into()))),
        ),
        ("no PriorityClass with name high was found", global(Kind::PriorityClass, "high")),
        ("pod rejected: RuntimeClass \"gvisor\" not found", global(Kind::RuntimeClass, "gvisor")),
        ("admission webhook \"a.example\" denied the request without explanation", DeniedByWebhook("a.example".into())),
        (
            "ValidatingAdmissionPolicy 'p' with binding 'b' denied request: admission webhook \"w\" denied the request",
            DeniedByPolicy("p".into()),
        ),
        (
            "ValidatingAdmissionPolicy 'p' with binding 'b' denied request: expression 'a.b' resulted in error: no such key: b",
            PolicyFailed { policy: "p".into(), is_mutating: false },
        ),
        (
            "ValidatingAdmissionPolicy 'p' denied request: failed to configure policy: failed to find resource",
            PolicyFailed { policy: "p".into(), is_mutating: false },
        ),
        (
            "policy 'p' with binding 'b' denied request: expression 'a.b' resulted in error: no such key: b",
            PolicyFailed { policy: "p".into(), is_mutating: true },
        ),
        (
            "policy \"p\" denied request: failed to configure policy",
            PolicyFailed { policy: "p".into(), is_mutating: true },
        ),
    ];
    for (reason, violation) in cases {
        let message = format!("Create Pod a-0 in StatefulSet a failed error: pods \"a-0\" is forbidden: {reason}");
        assert_eq!(parse("FailedCreate", &message, true), Some(Signal::Refused(Refusal::Rule(violation))), "{reason}");
    }
    let warning = "would violate PodSecurity \"restricted:latest\": hostPort (80)";
    assert_eq!(parse("FailedCreate", warning, true), Some(Signal::Refused(Refusal::Other)));
}
