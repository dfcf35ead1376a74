# The kubelet stops the container, which looks like a crash between the hook's errors.
lab: running
findings:
  - cause: start_hook_failing
    object: Deployment hooks/cache
    subject: cache
    severity: critical
    twin: Deployment well/web
    says: [postStart]
