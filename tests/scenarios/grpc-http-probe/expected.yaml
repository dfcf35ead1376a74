# The kubelet's own error shows that the port speaks HTTP/2. The failing probe and the hint are one finding.
fix: true
findings:
  - cause: http_probe_on_grpc_port
    object: Deployment inventory/stock
    twin: Deployment payments/gateway
    subject: stock
    severity: critical
    certainty: confirmed
    says: [HTTP/2 frames, tcpSocket]
when_blind:
  - {cause: readiness_probe_failing, object: Deployment inventory/stock, subject: stock, severity: critical}
