# Both the Ingress and the mesh would send HTTP/1, and each has a command that fixes it.
lab: services
fix: true
survives_without_events: true
findings:
  - {cause: proxy_downgrades_grpc, object: Service meshed/api, subject: "meshed/api:6565", severity: info}
  - {cause: proxy_downgrades_grpc, object: Ingress meshed/api, subject: "meshed/api:6565", severity: info}
