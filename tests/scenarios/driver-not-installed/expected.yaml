# The class has an in-tree name, and the CSI driver behind that name is not there.
lab: storage
findings:
  - cause: provisioner_missing
    object: CSIDriver ebs.csi.aws.com
    severity: critical
    certainty: confirmed
    affects: [PersistentVolumeClaim archive/scans, Deployment archive/scanner]
    twin: PersistentVolumeClaim archive/index
    says: [kubernetes.io/aws-ebs, is not installed]
survives_without_events: true
