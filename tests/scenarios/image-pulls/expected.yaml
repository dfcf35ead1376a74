# The real containerd, against a registry that answers in all these ways. Nothing listens on port 5009.
lab: running
survives_without_events: true
findings:
  - cause: image_not_found
    object: Deployment pulls/typo
    subject: typo
    severity: critical
    twin: Deployment well/pulled
    says: ["Image 127.0.0.1:5001/busybox:2 of container typo", does not exist]
  - cause: image_not_found
    object: Deployment pulls/invalid
    subject: invalid
    severity: critical
    twin: Deployment well/pulled
    says: [not a valid image name]
  - cause: image_pull_denied
    object: Deployment pulls/private
    subject: private
    severity: critical
    twin: Deployment well/pulled
    says: [401 Unauthorized, registry-login]
  - cause: registry_rate_limited
    object: Registry 127.0.0.1:5001
    severity: critical
    affects: [Deployment pulls/popular, Deployment pulls/popular-too]
    twin: Deployment well/pulled
    says: [429 Too Many Requests]
  - cause: registry_unreachable
    object: Registry 127.0.0.1:5009
    severity: critical
    twin: Deployment well/pulled
    says: [cannot connect]
  - cause: wrong_architecture
    object: Deployment pulls/mainframe
    subject: mainframe
    severity: critical
    twin: Deployment well/pulled
    says: [Node node-a is linux/]
