# No cause covers this answer, so it is reported once, in Kubernetes' own words.
lab: running
survives_without_events: true
findings:
  - cause: unexplained
    object: Deployment oddity/odd
    severity: critical
    twin: Deployment well/pulled
    says: [waits for an image, 400 Bad Request]
