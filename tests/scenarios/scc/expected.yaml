# No controller of the lab acts on the Job.
lab: scheduling
stand_in: OpenShift's refusal
findings:
  - cause: scc_refuses
    object: Job openshift/migrate
    severity: warning
    says: ['must be in the ranges']
    twin: Job healthy/once
