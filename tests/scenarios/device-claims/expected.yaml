# The node has two devices.
lab: scheduling
stand_in: the node, and the driver's ResourceSlice
survives_without_events: true
findings:
  - cause: device_claim_unmet
    object: Deployment devices/greedy
    severity: critical
    says: ['gets no device for its claim three']
    twin: Deployment devices/modest
  - cause: device_claim_unmet
    object: DeviceClass tpu.example.com
    severity: critical
    affects: [Deployment devices/classless]
  - cause: device_claim_unmet
    object: Deployment devices/misspelt
    severity: critical
    says: ['claim template onne to exist']
