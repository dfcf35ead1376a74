# OutOfSync and Missing are normal before a manual sync, and Progressing can last for good, as with an Ingress that is
# given no address. None of them is a sign.
customResources:
  - group: argoproj.io
    kind: Application
    plural: applications
    operator:
      - app.kubernetes.io/name=argocd-application-controller
      - app.kubernetes.io/name=openshift-gitops-application-controller
    helpers:
      - pods: [app.kubernetes.io/name=argocd-repo-server, app.kubernetes.io/name=openshift-gitops-repo-server]
        onlyIf: [code = Unavailable]
    signs:
      - {means: resting, field: "metadata.annotations[argocd.argoproj.io/skip-reconcile]", is: ["true"]}
      - {condition: InvalidSpecError, says: has an invalid spec}
      - {condition: ComparisonError, says: cannot be compared with its source}
      - {condition: SyncError, says: cannot be synced}
      - {condition: UnknownError, says: cannot be reconciled}
      - field: status.operationState.phase
        is: [Failed, Error]
        and: {field: status.sync.status, is: [OutOfSync]}
        message: status.operationState.message
        since: status.operationState.finishedAt
        says: cannot be synced
      - field: status.health.status
        is: [Degraded]
        message: status.health.message
        since: status.health.lastTransitionTime
        says: is Degraded
    parts:
      label: app.kubernetes.io/instance
      namespace: spec.destination.namespace
      onlyIf: [Degraded, hook, backoff limit, synchronization tasks completed unsuccessfully]
    messages:
      - has: [app path does not exist]
        says: its path does not exist in the repository
        fix: Correct the path of its source, or push that folder to the revision that it follows
        lasting: true
      - has: [unable to resolve]
        and: [to a commit SHA]
        says: its branch or tag does not exist in the repository
        fix: Correct the targetRevision of its source
      - has: [repository not found]
        says: its repository does not exist, or Argo CD's credentials may not see it
        fix: Correct the repoURL of its source, or add credentials for it
      - has: [referencing project]
        and: [does not exist]
        says: its project does not exist
        fix: Correct spec.project, or create that AppProject
      - has: [not permitted in project, do not match any of the allowed destinations]
        says: its project does not permit its source, its destination or one of its objects
        fix: Allow it in the AppProject, or use another project
      - has: [there are no clusters with this, unable to find destination server, has not been configured]
        says: its destination cluster is not known to Argo CD
        fix: Correct spec.destination, or add that cluster
      - has: ["transport: Error while dialing"]
        says: Argo CD cannot reach its own repository server
      - has: ["`helm template", "`kustomize build", failed to unmarshal, error converting YAML]
        says: its manifests do not render
        fix: Correct the file or the value that the message names, and push it
    steps:
      - {text: See each of its objects, command: "argocd app get {name} --app-namespace {namespace}"}
