//! What the controller of HorizontalPodAutoscalers says in their conditions.

use crate::facts::{MetricFailure, Name};
use crate::text::{between, is_object_name};

pub fn metric_failure(message: &str) -> MetricFailure {
    let has_any = |phrases: &[&str]| phrases.iter().any(|phrase| message.contains(phrase));
    if message.contains("missing request for") {
        let container = between(message, " in container ", " ").filter(|name| is_object_name(name));
        MetricFailure::NoRequest(container.map(Name::from))
    } else if has_any(&["not found in Pod", "not present in metrics for pod"]) {
        MetricFailure::NoSuchContainer
    } else if has_any(&[
        "could not find the requested resource",
        "no known available metric versions",
        "no custom metrics API",
    ]) {
        MetricFailure::ApiNotServed
    } else if message.contains("currently unable to handle the request") {
        MetricFailure::ApiUnavailable
    } else {
        MetricFailure::Other
    }
}

pub fn is_about_an_unknown_kind(message: &str) -> bool {
    message.contains("no matches for kind")
}

/// Whether the message has the name of this metric as a word of its own.
pub fn names_metric(message: &str, metric: &str) -> bool {
    message.split([' ', '/', ':', '(', ')']).any(|word| word == metric)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_is_known_in_old_and_new_words() {
        for (message, failure) in [
            ("missing request for cpu", MetricFailure::NoRequest(None)),
            (
                "missing request for memory in container proxy of Pod a-1",
                MetricFailure::NoRequest(Some("proxy".into())),
            ),
            ("container app not found in Pod a-1", MetricFailure::NoSuchContainer),
            ("the server could not find the requested resource (get pods.metrics.k8s.io)", MetricFailure::ApiNotServed),
            ("the server is currently unable to handle the request", MetricFailure::ApiUnavailable),
            ("the server could not find the metric requests for pods", MetricFailure::Other),
        ] {
            assert_eq!(metric_failure(message), failure, "{message}");
        }
    }

    #[test]
    fn a_metric_is_not_named_by_a_longer_one() {
        let message = "unable to get external metric shop/queue_age/nil: no metrics returned";
        assert_eq!(["queue_age", "queue"].map(|metric| names_metric(message, metric)), [true, false]);
    }
}
