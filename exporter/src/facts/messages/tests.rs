use proptest::prelude::*;

use super::*;
use crate::facts::{Key, Obstacle, ProbeFailure, ProbeKind, Refusal, ScaleUp, Shortage};

pub(super) fn signal(reason: &str, message: &str) -> Signal {
    parse(reason, message, true).unwrap()
}

#[test]
fn scheduler_messages_lose_their_preemption_tail() {
    use Obstacle::*;
    let cases = [
        (
            "0/3 nodes are available: 3 Insufficient cpu, 3 Insufficient nvidia.com/gpu.",
            vec![Insufficient("cpu".into()), Insufficient("nvidia.com/gpu".into())],
        ),
        (
            "0/2 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/2 nodes are available: 2 Insufficient memory.",
            vec![Insufficient("cpu".into()), Taint],
        ),
        ("0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found", vec![Claim]),
        ("0/6 nodes are available: 6 pod has unbound immediate PersistentVolumeClaims..", vec![Claim]),
        (
            "0/12 nodes are available: 1 node(s) had volume node affinity conflict, 9 Insufficient cpu.",
            vec![VolumePlacement, Insufficient("cpu".into())],
        ),
        ("no nodes available to schedule pods", vec![NoNodes]),
    ];
    for (message, obstacles) in cases {
        assert_eq!(signal("Unschedulable", message), Signal::Unschedulable(obstacles.into()), "{message}");
    }
}

#[test]
fn autoscaler_outcomes_are_told_apart() {
    use ScaleUp::*;
    let cases = [
        ("TriggeredScaleUp", "pod triggered scale-up: [{pool 3->4 (max: 10)}]", Triggered),
        ("Nominated", "Pod should schedule on: nodeclaim/default-x7k2p", Triggered),
        (
            "NotTriggerScaleUp",
            "pod didn't trigger scale-up: 1 in backoff after failed scale-up",
            Failed(crate::facts::CloudFault::Unstated),
        ),
        (
            "NotTriggerScaleUp",
            "pod didn't trigger scale-up: 12 node(s) didn't match Pod's node affinity/selector, 3 max node group size reached",
            AtLimit,
        ),
        ("NotTriggerScaleUp", "pod didn't trigger scale-up: 2 Insufficient cpu", WouldNotHelp),
        ("NotTriggerScaleUp", "pod didn't trigger scale-up:", WouldNotHelp),
        (
            "FailedScheduling",
            "Failed to schedule pod, all available instance types exceed limits for nodepool",
            AtLimit,
        ),
        ("FailedScheduling", "Failed to schedule pod, no instance type satisfied resources", WouldNotHelp),
        (
            "FailedScheduling",
            "Failed to schedule pod, no instance type had enough resources or had a required offering",
            NoTypeIsLargeEnough,
        ),
        (
            "FailedScheduling",
            "Failed to schedule pod, no instance type met the scheduling requirements or had enough resources",
            NoTypeIsLargeEnough,
        ),
        (
            "FailedScheduling",
            "Failed to schedule pod, no instance type which met the scheduling requirements and had enough resources, had a required offering",
            Failed(crate::facts::CloudFault::NoOffering),
        ),
    ];
    for (reason, message, outcome) in cases {
        assert_eq!(signal(reason, message), Signal::ScaleUp(outcome), "{message}");
    }
    assert_eq!(parse("Nominated", "Pod should schedule on: node/a", false), None);
}

#[test]
fn probe_failures_keep_their_class_and_lose_their_secrets() {
    use ProbeFailure::*;
    let cases = [
        ("HTTP probe failed with statuscode: 500\nbody: hunter2", HttpStatus(500)),
        (
            "Get \"http://10.0.0.1:80/up?key=hunter2\": dial tcp 10.0.0.1:80: connect: connection refused",
            ConnectionRefused,
        ),
        (
            "Get \"http://10.0.0.1:80/\": context deadline exceeded (Client.Timeout exceeded while awaiting headers)",
            Timeout,
        ),
        ("command timed out: \"mysql -phunter2\" timed out after 1s", Timeout),
        ("{\"password\":\"hunter2\",\"msg\":\"timeout: failed to connect service\"}", Timeout),
        (
            r#"Get "http://10.0.0.1:80/?hunter2": transport connection broken: malformed HTTP response "\x00\x00\x18\x04""#,
            Http2Answer,
        ),
        (
            r#"Get "http://10.0.0.1:80/": transport connection broken: malformed HTTP status code "\x00\xfe\x03\x00\x00\x00\x01\x00\x00\x04\b\x00""#,
            Http2Answer,
        ),
        (
            r#"Get "http://10.0.0.1:80/": transport connection broken: malformed HTTP response "\x15\x03\x03""#,
            TlsAnswer,
        ),
        (
            r#"Get "http://10.0.0.1:80/?hunter2": http2: failed reading the frame payload: http2: frame too large"#,
            Http1Answer,
        ),
        (r#"timeout: failed to connect service "10.0.0.1:80" within 1s: context deadline exceeded"#, NotConnected),
        ("timeout: failed to connect service \":80\" within 1s\nhunter2", NotConnected),
        ("timeout: health rpc did not complete within 1s", Timeout),
        (r#"service unhealthy (responded with "NOT_SERVING")"#, NotServing),
        ("error: health rpc probe failed: rpc error: code = NotFound desc = unknown service hunter2", UnknownService),
        (
            r#"Get "http://10.0.0.1:80/?hunter2": read tcp 10.0.0.2:5->10.0.0.1:80: read: connection reset by peer"#,
            ConnectionReset,
        ),
        (r#"Get "http://10.0.0.1:80/?hunter2": EOF"#, ConnectionReset),
        (r#"Get "http://127.0.0.1:80/hunter2": unexpected EOF"#, ConnectionReset),
        ("sh: hunter2: unexpected EOF", Other),
        ("login with hunter2 failed", Other),
        ("Get \"https://hooks.example/hunter2\": context deadline exceeded", Timeout),
        ("Get \"http://127.0.0.1:80/hunter2\": dial tcp 127.0.0.1:80: connect: connection refused", ConnectionRefused),
        ("", Other),
    ];
    for (detail, failure) in cases {
        let message = format!("(combined from similar events): Liveness probe failed: {detail}");
        let scrubbed = without_probe_output(&message);
        assert!(!scrubbed.contains("hunter2"), "{scrubbed}");
        for text in [message, scrubbed] {
            assert_eq!(signal("Unhealthy", &text), Signal::ProbeFailed(ProbeKind::Liveness, failure), "{text}");
        }
    }
}

#[test]
fn only_a_probe_kill_is_news() {
    let kill = parse("Killing", "Container app failed startup probe, will be restarted", false);
    assert_eq!(kill, Some(Signal::KilledByProbe(ProbeKind::Startup)));
    assert_eq!(parse("Killing", "Stopping container app", false), None);
}

#[test]
fn refusals_are_found_inside_any_wrapping() {
    let shortage = |resource: &str, amounts: [&str; 3]| {
        let [requested, used, hard] = amounts.map(|amount| amount.parse().unwrap());
        Shortage { resource: resource.into(), requested, used, hard }
    };
    let cases = [
        (
            "Error creating: pods \"a\" is forbidden: exceeded quota: q, requested: limits.cpu=3,pods=1, used: limits.cpu=21500m,pods=4, limited: limits.cpu=24,pods=4",
            Refusal::QuotaExceeded {
                quota: "q".into(),
                shortages: vec![shortage("limits.cpu", ["3", "21500m", "24"]), shortage("pods", ["1", "4", "4"])],
            },
        ),
        (
            "[pods \"a\" is forbidden: Exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0, other]",
            Refusal::QuotaExceeded { quota: "q".into(), shortages: vec![shortage("pods", ["1", "0", "0"])] },
        ),
        (
            "create Pod a-0 in StatefulSet a failed error: pods \"a-0\" is forbidden: failed quota: q: must specify limits.cpu for: x,y; limits.memory for: x",
            Refusal::QuotaRequires {
                quota: "q".into(),
                fields: vec![
                    ("limits.cpu".into(), vec!["x".into(), "y".into()]),
                    ("limits.memory".into(), vec!["x".into()]),
                ],
            },
        ),
        (
            "failed quota: q: must specify limits.cpu,requests.cpu",
            Refusal::QuotaRequires {
                quota: "q".into(),
                fields: vec![("limits.cpu".into(), vec![]), ("requests.cpu".into(), vec![])],
            },
        ),
        (
            "Internal error occurred: failed calling webhook \"w.example\": Post https://hook.ops.svc:443/x?timeout=30s: service \"hook\" not found",
            Refusal::WebhookFailed {
                webhook: "w.example".into(),
                service: Some(Key::new(&"ops".into(), &"hook".into())),
                failure: crate::facts::CallFailure::NoBackend,
            },
        ),
        (
            "admission webhook \"w\" denied the request: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0",
            Refusal::Rule(crate::facts::Violation::DeniedByWebhook("w".into())),
        ),
    ];
    for (message, refusal) in cases {
        assert_eq!(signal("FailedCreate", message), Signal::Refused(refusal), "{message}");
    }
}

#[test]
fn a_missing_disk_is_not_a_missing_machine() {
    let gone = |error: &str| {
        let message = format!("AttachVolume.Attach failed for volume \"pv-1\" : {error}");
        signal("FailedAttachVolume", &message) == Signal::DiskNotFound(Some("pv-1".into()))
    };
    assert!(gone(
        "rpc error: code = Internal desc = Could not attach volume \"vol-1\" to node \"i-1\": InvalidVolume.NotFound: The volume 'vol-1' does not exist."
    ));
    assert!(gone(
        "rpc error: code = NotFound desc = Could not find disk Key{\"pvc-1\", zone: \"a\"}: googleapi: Error 404"
    ));
    assert!(gone("rpc error: code = NotFound desc = Volume not found"));
    assert!(!gone("rpc error: code = NotFound desc = Instance \"i-1\" not found"));
    assert!(!gone("rpc error: code = NotFound desc = Could not find instance i-1 for volume vol-1"));
    assert!(!gone("Could not attach volume \"vol-1\" to node \"i-1\": InvalidInstanceID.NotFound"));
    assert!(!gone("volumeattachments.storage.k8s.io \"csi-1\" not found"));
    assert!(!gone("timed out waiting for external-attacher of ebs.csi.aws.com CSI driver to attach volume vol-1"));
}

#[test]
fn only_rejected_modes_count_as_unsupported() {
    let failure = |error| signal("ProvisioningFailed", error);
    for error in [
        "rpc error: code = InvalidArgument desc = invalid access_mode, MULTI_NODE_MULTI_WRITER",
        "rpc error: code = InvalidArgument desc = capability at index 0 is not supported",
        "invalid AccessModes [ReadWriteMany]: only AccessModes [ReadWriteOnce] are supported",
    ] {
        assert_eq!(failure(error), Signal::AccessModeRejected, "{error}");
    }
    assert_eq!(
        failure("rpc error: code = InvalidArgument desc = invalid parameter iops"),
        Signal::ProvisioningFailed(crate::facts::StorageFailure::InvalidRequest)
    );
    assert_eq!(failure("storageclass.storage.k8s.io \"gp3\" not found"), Signal::ClassNotFound("gp3".into()));
}

fn fragments() -> impl Strategy<Value = String> {
    let known = prop::sample::select(vec![
        "Liveness probe failed: ",
        "HTTP probe failed with statuscode: ",
        "exceeded quota: ",
        ", requested: ",
        ", used: ",
        ", limited: ",
        "cpu=1",
        "failed calling webhook \"",
        "\"",
        " not found",
        "volume",
        "İ",
        "é",
        "5",
        ". ",
    ]);
    prop::collection::vec(prop_oneof![known.prop_map(String::from), ".{0,3}"], 0..12).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_warning_yields_a_signal(message in fragments()) {
        for reason in ["FailedScheduling", "Unhealthy", "Killing", "FailedCreate", "ProvisioningFailed", "FailedAttachVolume"] {
            prop_assert!(parse(reason, &message, true).is_some());
        }
    }

    #[test]
    fn scrubbing_keeps_the_signal(detail in fragments()) {
        let message = format!("Readiness probe failed: {detail}");
        prop_assert_eq!(signal("Unhealthy", &without_probe_output(&message)), signal("Unhealthy", &message));
    }
}
