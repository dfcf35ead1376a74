# Twelve workloads are stuck, in threes: on a full node, on one image, on one registry, and on a machine that restarted.
lab: services
stand_in: two nodes, and the status of their pods
findings:
  - cause: cluster_full
    object: Cluster capacity
    subject: lab.invalid/stand-in=crowded
    severity: critical
    certainty: confirmed
    affects: [Deployment sharing/cart, Deployment sharing/mail, Deployment sharing/search]
    says: [no room for 1500m cpu]
    twin: Deployment sharing/tenant
  - cause: shared_image_unavailable
    object: Image 127.0.0.1:5004/busybox:9
    severity: critical
    affects: [Deployment sharing/clock, Deployment sharing/web, Deployment sharing/worker]
    says: [does not exist in its registry]
    twin: Deployment sharing/pinned
  - cause: registry_denies_pulls
    object: Registry 127.0.0.1:5005
    severity: critical
    affects: [Deployment sharing/fraud, Deployment sharing/ledger, Deployment sharing/tax]
    says: ['private/fraud, private/ledger and private/tax']
    twin: Deployment sharing/pinned
  - cause: node_restarted
    object: Node rebooted-1
    severity: critical
    certainty: likely
    affects: [Deployment sharing/cache, Deployment sharing/queue, Deployment sharing/relay]
    twin: Deployment sharing/survivor
when_blind:
  - {cause: nodes_full, object: Deployment sharing/cart, severity: critical}
  - {cause: nodes_full, object: Deployment sharing/mail, severity: critical}
  - {cause: nodes_full, object: Deployment sharing/search, severity: critical}
