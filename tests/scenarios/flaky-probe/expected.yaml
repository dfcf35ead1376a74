# Every third probe fails, which never makes the pod unready.
findings: []
metrics:
  probe_failure_ratio{namespace="flaky",workload="cache",probe="readiness",method="kubelet"}: [0.28, 0.38]
