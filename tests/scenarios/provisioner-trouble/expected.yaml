# One provisioner never answers, and the other keeps failing.
lab: storage
stand_in: the failing provisioner's event
findings:
  - cause: provisioner_missing
    object: StorageClass nfs-client
    severity: critical
    certainty: likely
    affects: [PersistentVolumeClaim backups/daily, Deployment backups/daily]
    twin: PersistentVolumeClaim backups/staging
    says: [does not answer]
  - cause: provisioning_failed
    object: StorageClass pool
    severity: critical
    certainty: confirmed
    affects: [PersistentVolumeClaim backups/weekly, Deployment backups/weekly]
    twin: PersistentVolumeClaim backups/staging
    says: [a quota or the capacity is used up, DISKS_TOTAL_GB]
