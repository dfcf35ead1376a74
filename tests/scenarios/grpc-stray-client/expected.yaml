# A real grpc-java server with a tap beside it. Its TCP health checks are harmless.
demo: true
needs_logs_or_taps: true
findings:
  - cause: grpc_wrong_client
    object: Deployment monitoring/prober
    subject: profiles/metadata-api:6565
    severity: warning
    affects: [Deployment profiles/metadata-api]
    says:
      - Deployment monitoring/prober sends HTTP/1.1 OPTIONS (Go-http-client/1.1) to gRPC port 6565 of Deployment profiles/metadata-api
      - a minute
      - "Unexpected HTTP/1.x request: OPTIONS /"
# The log alone cannot name the client.
when_blind:
  - {cause: grpc_wrong_client, object: Deployment profiles/metadata-api, subject: "profiles/metadata-api:6565", severity: warning}
metrics:
  grpc_port_connections_total{workload="metadata-api",port="6565",protocol="http1"}: [3, 200]
  grpc_port_connections_total{workload="metadata-api",port="6565",protocol="empty"}: [1, 200]
