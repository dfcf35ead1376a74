# A rollout to a tag that was never pushed. The old version still serves, so its image is known to work.
lab: running
survives_without_events: true
fix: true
findings:
  - cause: image_not_found
    object: Deployment release/api
    subject: api
    severity: warning
    twin: Deployment well/pulled
    says: ["ready pods run lab.invalid/busybox:1"]
