# shellcheck shell=bash
warn_about backups pvc/weekly ProvisioningFailed \
  "failed to provision volume with StorageClass \"pool\": rpc error: code = ResourceExhausted desc = Quota 'DISKS_TOTAL_GB' exceeded"
