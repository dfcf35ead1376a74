# One fault for each preset, beside resources that are not Ready and are quiet.
lab: work
stand_in: the CRDs and every status of cert-manager, Flux, Argo CD, External Secrets and Knative
survives_without_events: true
findings:
  - cause: custom_reference_missing
    object: Issuer.cert-manager.io certificates/certificates
    twin: Certificate.cert-manager.io certificates/docs
    severity: critical
    affects: [Certificate.cert-manager.io certificates/portal, Deployment certificates/portal]
    says: [but ClusterIssuer.cert-manager.io certificates does, '{"spec":{"issuerRef":{"kind":"ClusterIssuer"}}}']
  - cause: custom_resource_failing
    object: Certificate.cert-manager.io certificates/blog
    twin: CertificateRequest.cert-manager.io certificates/docs-1
    severity: warning
    says: [the HTTP-01 check reaches something other than the solver, describe challenge.acme.cert-manager.io/blog-1-27-41]
  - cause: custom_resource_failing
    object: GitRepository.source.toolkit.fluxcd.io gitops/fleet
    twin: Kustomization.kustomize.toolkit.fluxcd.io gitops/parked
    severity: warning
    certainty: confirmed
    affects:
      - GitRepository.source.toolkit.fluxcd.io gitops/fleet
      - Kustomization.kustomize.toolkit.fluxcd.io gitops/base
      - Kustomization.kustomize.toolkit.fluxcd.io gitops/apps
    says: ["is not Ready (GitOperationFailed): its credentials are missing or not accepted", "https://***@git.lab.invalid"]
  - cause: custom_resource_failing
    object: Application.argoproj.io gitops/ledger
    twin: Application.argoproj.io gitops/reports
    severity: warning
    says: [its branch or tag does not exist]
  - cause: operator_not_running
    object: Deployment secret-sync/external-secrets
    twin: Deployment healthy/web
    severity: warning
    affects: [ExternalSecret.external-secrets.io secret-sync/database]
  - cause: image_not_found
    object: Deployment serverless/resize-00002-deployment
    subject: user-container
    twin: Revision.serving.knative.dev serverless/resize-00001
    severity: critical
    certainty: confirmed
    says: ["As a result: Service.serving.knative.dev serverless/resize is not Ready"]
when_blind:
  - {cause: config_missing, object: Secret certificates/portal-tls, severity: critical}
  - {cause: custom_resource_failing, object: ExternalSecret.external-secrets.io secret-sync/database, severity: warning}
  - {cause: custom_resource_failing, object: Service.serving.knative.dev serverless/resize, severity: warning}
