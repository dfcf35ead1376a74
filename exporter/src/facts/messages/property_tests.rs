//! What holds for any names, and for any text.

use std::time::Instant;

use proptest::prelude::*;

use super::tests::signal;
use super::*;
use crate::facts::*;

const REASONS: [&str; 19] = [
    "FailedScheduling",
    "NotTriggerScaleUp",
    "Unhealthy",
    "Killing",
    "FailedCreate",
    "ProvisioningFailed",
    "ExternalProvisioning",
    "DiscoveryFailed",
    "ContentDeletionFailed",
    "SomeResourcesRemain",
    "SomeFinalizersRemain",
    "FailedAttachVolume",
    "FailedMount",
    "FailedCreatePodSandBox",
    "Failed",
    "ReadinessGatesNotReady",
    "CreateContainerConfigError",
    "ErrImagePull",
    "Evicted",
];

/// Each message that lists something or is searched again and again, as its reason and its parts. Every second part repeats.
const FLOODS: [(&str, &[&str]); 14] = [
    ("FailedScheduling", &["0/1 nodes are available: ", "1 Insufficient cpu, "]),
    ("Unhealthy", &["Liveness probe failed: Get \"http://10.0.0.1:80/?", "a?", "\": ", "exec: \\"]),
    ("FailedCreate", &["exceeded quota: q, requested: ", "a=1,", ", used: ", "b=1,", "a=1, limited: ", "b=1,", "a=1"]),
    ("FailedCreate", &["failed quota: q: must specify ", "a,", " for: ", "b,", "; ", "c; "]),
    ("FailedCreate", &["violates PodSecurity \"a\": ", "b (c), "]),
    ("FailedCreate", &["insufficient quota to match these scopes: PriorityClass In [", "a ", "]"]),
    ("FailedCreate", &["admission webhook \"", "a", "\" denied the request"]),
    ("DiscoveryFailed", &["server APIs: ", "a/v1: b, "]),
    ("SomeResourcesRemain", &["Some remain: ", "a has 1, "]),
    ("FailedAttachVolume", &["", "not found "]),
    ("ProvisioningFailed", &["driver name ", "İ", " not found in the list of registered"]),
    ("CreateContainerConfigError", &["couldn't find key ", "a", " in Secret a/", "b"]),
    ("ErrImagePull", &["", "]): "]),
    ("a log", &["a \"b\" is forbidden: failed quota: q: must specify a for: ", "b,", " ", "\\n"]),
];

/// What each parser makes of it.
fn readings(reason: &str, message: &str) -> String {
    let of_status = (starts::container(reason, message), starts::eviction(reason, message));
    format!("{:?}", (parse(reason, message, true), of_status, logs::parse(message), call_failure(message)))
}

#[test]
fn a_flood_takes_linear_time_and_leaves_little() {
    for (reason, parts) in FLOODS {
        let seconds = |bytes: usize| {
            let repeat = |(at, part): (usize, &&str)| part.repeat(if at % 2 == 0 { 1 } else { bytes / part.len() });
            let message: String = parts.iter().enumerate().map(repeat).collect();
            let start = Instant::now();
            let kept = readings(reason, &message);
            std::hint::black_box((without_probe_output(&message), starts::without_command(&message)));
            assert!(kept.len() < 100_000, "{} bytes are kept of {parts:?}", kept.len());
            start.elapsed().as_secs_f64()
        };
        // 64 times the text would take a quadratic parser 4,096 times as long. The rest is for a busy machine.
        let small = seconds(4 << 10);
        assert!((0..3).any(|_| seconds(256 << 10) < 640.0 * small), "{parts:?}");
    }
}

fn name() -> impl Strategy<Value = Name> {
    // The digit keeps it from being a word of the messages' own.
    "[a-z][0-9]([a-z0-9-]{0,40}[a-z0-9])?".prop_map(|name| name.as_str().into())
}

fn names() -> impl Strategy<Value = Vec<Name>> {
    prop::collection::btree_set(name(), 1..6).prop_map(Vec::from_iter)
}

fn amount() -> impl Strategy<Value = Quantity> {
    "[0-9]{1,6}(m|k|Mi|Gi)?".prop_map(|text| text.parse().unwrap())
}

fn joined<T>(items: &[T], separator: &str, word: impl Fn(&T) -> String) -> String {
    items.iter().map(word).collect::<Vec<_>>().join(separator)
}

/// Pieces of every grammar in any order, among any characters.
fn jumble() -> impl Strategy<Value = String> {
    let pieces: Vec<&str> = FLOODS.iter().flat_map(|(_, parts)| parts.iter().copied()).collect();
    let piece = prop::sample::select(pieces).prop_map(String::from);
    prop::collection::vec(prop_oneof![3 => piece, 1 => "[\\x00-\\x7f\u{9b}\u{202e}İé]{0,4}"], 0..12)
        .prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn no_signal_holds_a_control_character(message in jumble()) {
        for reason in REASONS {
            // Debug escapes them, and doubles a backslash that is only text.
            let kept = readings(reason, &message).replace(r"\\", "");
            prop_assert!([r"\u{", r"\n", r"\r", r"\t", r"\0"].iter().all(|escape| !kept.contains(escape)), "{kept}");
        }
    }

    #[test]
    fn combining_events_changes_no_signal(message in jumble()) {
        for reason in REASONS {
            prop_assert_eq!(signal(reason, &format!("{COMBINED_PREFIX}{message}")), signal(reason, &message));
        }
    }

    #[test]
    fn the_scheduler_names_each_scarce_resource(resources in names(), nodes: u32, preemption in jumble()) {
        let entries = joined(&resources, ", ", |resource| format!("{nodes} Insufficient {resource}"));
        let message = format!("0/{nodes} nodes are available: {entries}. preemption: {preemption}");
        let expected = Signal::Unschedulable(Vec::from_iter(resources.into_iter().map(Obstacle::Insufficient)).into());
        prop_assert_eq!(&signal("FailedScheduling", &message), &expected);
        prop_assert_eq!(signal("FailedScheduling", without_preemption(&message)), expected);
    }

    #[test]
    fn a_quota_keeps_its_name_and_amounts(quota in name(), resources in names(), amounts in [amount(), amount(), amount()]) {
        let [requested, used, hard] = amounts;
        let list = |amount| joined(&resources, ",", |resource| format!("{resource}={amount}"));
        let message = format!(
            "pods \"a\" is forbidden: exceeded quota: {quota}, requested: {}, used: {}, limited: {}",
            list(requested), list(used), list(hard)
        );
        let shortages = resources.into_iter().map(|resource| Shortage { resource, requested, used, hard }).collect();
        let refusal = Refusal::QuotaExceeded { quota, shortages };
        prop_assert_eq!(signal("FailedCreate", &message), Signal::Refused(refusal.clone()));
        let attempt = Attempt { resource: "pods".into(), name: "a".into() };
        prop_assert_eq!(logs::parse(&format!("err={message:?}")), Some(Signal::LoggedRefusal(refusal, Some(attempt.into()))));
    }

    #[test]
    fn a_denial_is_its_webhooks_whatever_that_adds(webhook in name(), words in jumble()) {
        let message = format!("admission webhook \"{webhook}\" denied the request: {words}");
        prop_assert_eq!(signal("FailedCreate", &message), Signal::Refused(Refusal::Rule(Violation::DeniedByWebhook(webhook))));
    }

    #[test]
    fn pod_security_names_its_checks_without_their_details(checks in names(), detail in "[a-z ,\"]{0,20}") {
        let list = joined(&checks, ", ", |check| format!("{check} ({detail} ({detail}))"));
        let violation = Violation::PodSecurity { level: "baseline:latest".into(), checks: checks.into_iter().collect(), containers: Vec::new() };
        let message = format!("violates PodSecurity \"baseline:latest\": {list}");
        prop_assert_eq!(signal("FailedCreate", &message), Signal::Refused(Refusal::Rule(violation)));
    }

    #[test]
    fn a_failed_call_keeps_its_webhook_service_and_class(webhook in name(), namespace in name(), service in name()) {
        use CallFailure::*;
        for failure in [NoBackend, NoSuchPort, Expired, WrongName, Untrusted, NotTls, NoRoute, Refused, Timeout, BadAnswer] {
            let message = format!(
                "failed calling webhook \"{webhook}\": Post \"https://{service}.{namespace}.svc:443/\": {}",
                calls::restate(failure)
            );
            let service = Some(Key::new(&namespace, &service));
            let refusal = Refusal::WebhookFailed { webhook: webhook.clone(), service, failure };
            prop_assert_eq!(signal("FailedCreate", &message), Signal::Refused(refusal));
        }
    }

    #[test]
    fn a_namespace_names_all_that_is_left(left in names(), number: u16) {
        let resources = joined(&left, ", ", |name| format!("{name}. has {number} resource instances"));
        let message = format!("Some resources are remaining: {resources}");
        prop_assert_eq!(signal("SomeResourcesRemain", &message), Signal::Leftover(Leftover::Resources(left.clone())));
        let message = format!("the complete list of server APIs: {}", joined(&left, ", ", |group| format!("{group}/v1: stale")));
        let apis = left.iter().map(|group| format!("v1.{group}").as_str().into()).collect();
        prop_assert_eq!(signal("DiscoveryFailed", &message), Signal::Leftover(Leftover::Apis(apis)));
    }

    #[test]
    fn an_images_name_does_not_change_why_it_is_not_pulled(image in name(), tag in "[0-9]{1,4}") {
        let errors = [
            ("not found", PullFailure::NotFound),
            ("401 Unauthorized", PullFailure::Denied),
            ("429 Too Many Requests", PullFailure::RateLimited),
            ("dial tcp: lookup a: no such host", PullFailure::Unreachable(Outage::Name)),
        ];
        for (error, failure) in errors {
            let message = format!("Failed to pull image \"{image}:{tag}\": failed to resolve reference \"{image}:{tag}\": {error}");
            prop_assert_eq!(signal("Failed", &message), Signal::PullFailed(failure, Some(format!("{image}:{tag}").as_str().into())));
        }
    }

    #[test]
    fn a_program_is_named_and_its_arguments_are_not(program in name(), layers in 0..4_usize) {
        let quote = format!("{}\"", "\\".repeat(layers));
        for (command, expected) in [
            (program.to_string(), BadProgram::Missing(Some(program.clone()))),
            (format!("{program} -phunter2"), BadProgram::CommandLine),
        ] {
            let message = format!("OCI runtime create failed: exec: {quote}{command}{quote}: executable file not found in $PATH");
            let kept = starts::without_command(&message);
            prop_assert!(!kept.contains("hunter2"));
            prop_assert_eq!(starts::container("StartError", &kept), Signal::CannotStart(StartFailure::Program(expected)));
        }
    }

    #[test]
    fn a_probes_status_is_kept_and_its_body_is_not(status in 100..600_u16, body in jumble()) {
        let message = format!("Liveness probe failed: HTTP probe failed with statuscode: {status}");
        prop_assert_eq!(without_probe_output(&format!("{message}\n{body}")), message.clone());
        prop_assert_eq!(signal("Unhealthy", &message), Signal::ProbeFailed(ProbeKind::Liveness, ProbeFailure::HttpStatus(status)));
    }

    #[test]
    fn a_missing_key_keeps_its_secret(key in name(), name in name()) {
        let message = format!("couldn't find key {key} in Secret shop/{name}");
        let missing = MissingConfig { kind: Kind::Secret, name: Some(name), key: Some(key), volume: None };
        prop_assert_eq!(starts::container("CreateContainerConfigError", &message), Signal::ConfigMissing(missing));
    }

    #[test]
    fn storage_errors_keep_their_class_volume_and_driver(name in name(), driver in name()) {
        let message = format!("storageclass.storage.k8s.io \"{name}\" not found");
        prop_assert_eq!(signal("ProvisioningFailed", &message), Signal::ClassNotFound(name.clone()));
        let message = format!("AttachVolume.Attach failed for volume \"{name}\" : disk {driver} not found");
        prop_assert_eq!(signal("FailedAttachVolume", &message), Signal::DiskNotFound(Some(name.clone())));
        let message = format!(
            "MountVolume.MountDevice failed for volume \"{name}\" : driver name {driver} not found in the list of registered CSI drivers"
        );
        let error = VolumeError { step: VolumeStep::Mount, volume: Some(name), why: StorageFailure::DriverUnregistered(driver) };
        prop_assert_eq!(signal("FailedMount", &message), Signal::VolumeError(error));
    }
}
