# shellcheck shell=bash
# No operator runs. Each status is played, and most are dated as if they had stood for a while.

# define GROUP KIND PLURAL [SCOPE]: a CRD that accepts anything.
define() {
  cat <<YAML
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: $3.$1, labels: {lab.invalid/preset: "true"}}
spec:
  group: $1
  scope: ${4:-Namespaced}
  names: {kind: $2, plural: $3}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]
YAML
}

# play NAMESPACE KIND.GROUP NAME OWNER FIELDS: creates a resource, and prints a reference to it as an owner.
play() {
  kubectl create -f - -o jsonpath='{"{"}apiVersion: {.apiVersion}, kind: {.kind}, name: {.metadata.name}, uid: {.metadata.uid}, controller: true{"}"}' <<YAML
{apiVersion: ${2#*.}/v1, kind: ${2%%.*}, metadata: {namespace: "$1", name: $3, ownerReferences: [$4]}, $5}
YAML
}

# condition TYPE STATUS REASON MESSAGE
condition() { echo "{type: $1, status: '$2', reason: '$3', message: '$4', lastTransitionTime: '$changed', observedGeneration: 1}"; }

# ready STATUS REASON MESSAGE: a whole status.
ready() { echo "status: {conditions: [$(condition Ready "$@")]}"; }

{
  define cert-manager.io Certificate certificates
  define cert-manager.io CertificateRequest certificaterequests
  define cert-manager.io Issuer issuers
  define cert-manager.io ClusterIssuer clusterissuers Cluster
  define acme.cert-manager.io Order orders
  define acme.cert-manager.io Challenge challenges
  define source.toolkit.fluxcd.io GitRepository gitrepositories
  define kustomize.toolkit.fluxcd.io Kustomization kustomizations
  define argoproj.io Application applications
  define external-secrets.io ExternalSecret externalsecrets
  define serving.knative.dev Service services
  define serving.knative.dev Configuration configurations
  define serving.knative.dev Revision revisions
} | kubectl create -f -
until_ok kubectl wait crd -l lab.invalid/preset --for condition=Established
changed=$(date -u -d '20 minutes ago' +%FT%TZ)

# The ClusterIssuer is asked for as an Issuer, so the Secret of a Deployment is never made.
play "" ClusterIssuer.cert-manager.io certificates "" "$(ready True ACMEAccountRegistered registered)"
issuing="status: {conditions: [$(condition Ready False DoesNotExist 'Issuing certificate as Secret does not exist'),
                               $(condition Issuing True DoesNotExist 'Issuing certificate as Secret does not exist')]}"
owner=$(play certificates Certificate.cert-manager.io portal "" "spec: {secretName: portal-tls, issuerRef: {name: certificates}}, $issuing")
play certificates CertificateRequest.cert-manager.io portal-1 "$owner" \
  "$(ready False Pending 'Referenced "Issuer" not found: issuer.cert-manager.io "certificates" not found')"

# A challenge that hangs, three owners below its Certificate.
issuer='issuerRef: {name: certificates, kind: ClusterIssuer}'
owner=$(play certificates Certificate.cert-manager.io blog "" "spec: {secretName: blog-tls, $issuer}, $issuing")
owner=$(play certificates CertificateRequest.cert-manager.io blog-1 "$owner" "$(ready False Pending 'Waiting on certificate issuance')")
owner=$(play certificates Order.acme.cert-manager.io blog-1-27 "$owner" "status: {state: pending}")
play certificates Challenge.acme.cert-manager.io blog-1-27-41 "$owner" "spec: {key: hunter2}, status: {state: pending,
  reason: \"Waiting for HTTP-01 challenge propagation: wrong status code '404', expected '200'\"}"

# Issued, with a failed request left over.
owner=$(play certificates Certificate.cert-manager.io docs "" "spec: {secretName: docs-tls, $issuer}, $(ready True Ready 'up to date')")
play certificates CertificateRequest.cert-manager.io docs-1 "$owner" "$(ready False Failed 'order is in errored state')"

# A repository that refuses its password holds up two Kustomizations. A third is suspended.
play gitops GitRepository.source.toolkit.fluxcd.io fleet "" \
  "$(ready False GitOperationFailed 'unable to clone https://bot:hunter2@git.lab.invalid/fleet: authentication required')"
fleet='sourceRef: {kind: GitRepository, name: fleet}'
play gitops Kustomization.kustomize.toolkit.fluxcd.io base "" \
  "spec: {$fleet}, $(ready False ArtifactFailed 'Source artifact not found, retrying in 30s')"
play gitops Kustomization.kustomize.toolkit.fluxcd.io apps "" "spec: {$fleet, dependsOn: [{name: base}],
  postBuild: {substitute: {PASSWORD: hunter2}}}, $(ready False DependencyNotReady 'dependency gitops/base is not ready')"
play gitops Kustomization.kustomize.toolkit.fluxcd.io parked "" \
  "spec: {$fleet, suspend: true}, $(ready False BuildFailed 'kustomize build failed')"

# One Application follows a branch that is gone. The other waits for a manual sync.
play gitops Application.argoproj.io ledger "" "status: {health: {status: Healthy}, sync: {status: Unknown}, conditions: [
  {type: ComparisonError, lastTransitionTime: '$changed', message: \"Failed to load target state: Unable to resolve 'v2' to a commit SHA\"}]}"
play gitops Application.argoproj.io reports "" "status: {health: {status: Missing}, sync: {status: OutOfSync}}"

# Its operator is scaled to zero, so it gets no status.
play secret-sync ExternalSecret.external-secrets.io database "" "spec: {secretStoreRef: {name: vault}}"

# A Knative Service whose new revision has no image.
changed=$(date -u +%FT%TZ)
owner=$(play serverless Service.serving.knative.dev resize "" "$(ready Unknown RevisionMissing 'waiting for a Revision to become ready')")
owner=$(play serverless Configuration.serving.knative.dev resize "$owner" "$(ready Unknown '' '')")
play serverless Revision.serving.knative.dev resize-00001 "$owner" "$(ready False ExitCode1 'Container failed with: no port')"
owner=$(play serverless Revision.serving.knative.dev resize-00002 "$owner" "$(ready Unknown Deploying '')")
apply_later
kubectl -n serverless patch deployment resize-00002-deployment -p "metadata: {ownerReferences: [$owner]}"
