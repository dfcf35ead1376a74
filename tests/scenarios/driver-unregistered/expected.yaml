# The driver is installed, and has never registered with the pod's kubelet.
lab: storage
findings:
  - cause: volume_driver_unregistered
    object: CSIDriver s3.csi.example
    severity: critical
    certainty: confirmed
    affects: [Deployment buckets/web]
    twin: Deployment dense/first
    says: [not registered on node node-a, the kubelet's root directory]
survives_without_events: true
