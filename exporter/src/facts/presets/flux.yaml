customResources:
  - group: kustomize.toolkit.fluxcd.io
    kind: Kustomization
    plural: kustomizations
    operator: [app=kustomize-controller, app.kubernetes.io/name=kustomize-controller]
    helpers: &downloads
      - pods: &source-controller [app=source-controller, app.kubernetes.io/name=source-controller]
        onlyIf: ["//source-controller."]
    needs:
      - at: spec.sourceRef
        group: source.toolkit.fluxcd.io
        kinds: [GitRepository, OCIRepository, Bucket]
        crossesNamespaces: true
        onlyIf: [Source artifact not found, Source is not ready, '" not found']
      - {at: spec.dependsOn, kinds: [Kustomization], crossesNamespaces: true, onlyIf: [DependencyNotReady]}
    parts: {onlyIf: [HealthCheckFailed, Progressing]}
    messages:
      - has: [kustomization path not found]
        says: its path does not exist in the source
        fix: Correct spec.path, or push that folder
        lasting: true
      - has: [decryption failed, failed to decrypt, cannot get sops data key]
        says: a file cannot be decrypted
        fix: Give it the key that the file was encrypted for, in spec.decryption
      - has: [kustomize build failed, failed to decode Kubernetes YAML]
        says: its manifests do not build
        fix: Correct the file that the message names, and push it
        lasting: true
      - has: [HealthCheckFailed]
        says: what it has applied does not become healthy
      - &dependency
        has: [DependencyNotReady]
        and: [is not ready]
        says: it waits for a dependency, which may be suspended or wait for it in turn
    steps:
      - &again
        text: Once that is mended, have Flux try again at once
        command: '{kubectl} annotate --overwrite {target} reconcile.fluxcd.io/requestedAt="$(date +%s)"'

  - group: helm.toolkit.fluxcd.io
    kind: HelmRelease
    plural: helmreleases
    operator: [app=helm-controller, app.kubernetes.io/name=helm-controller]
    helpers: *downloads
    needs:
      - at: spec.chart.spec.sourceRef
        group: source.toolkit.fluxcd.io
        kinds: [HelmRepository, GitRepository, Bucket]
        crossesNamespaces: true
        onlyIf: &no-chart [SourceNotReady, ArtifactFailed]
      - at: spec.chartRef
        group: source.toolkit.fluxcd.io
        kinds: [OCIRepository, HelmChart]
        crossesNamespaces: true
        onlyIf: *no-chart
      - {at: status.helmChart, group: source.toolkit.fluxcd.io, kinds: [HelmChart], onlyIf: *no-chart}
      - {at: spec.dependsOn, kinds: [HelmRelease], crossesNamespaces: true, onlyIf: [DependencyNotReady]}
    parts:
      label: app.kubernetes.io/instance
      namespace: spec.targetNamespace
      onlyIf: [Progressing, deadline exceeded, timed out, timeout waiting, resource not ready, stalled resources,
               failed pre-, failed post-, hooks failed]
    messages:
      - has: [another operation (install/upgrade/rollback) is in progress]
        says: an earlier Helm operation was cut short, and still holds the release
      - has: [meet the specifications of the schema, "execution error at", "parse error", "error calling", "nil pointer evaluating"]
        says: its chart does not render with these values
        fix: Correct the value that the message names
        lasting: true
      - has: [invalid ownership metadata]
        says: an object of its chart exists already, and belongs to something else
      - has: [failed pre-, failed post-, hooks failed]
        says: a hook of its chart has failed
      - has: [context deadline exceeded, timed out waiting for the condition, timeout waiting for]
        and: [InstallFailed, UpgradeFailed]
        says: what it has deployed did not become ready in time
        fix: See why its pods did not become ready, or raise spec.timeout if they are only slow
      - has: [RollbackSucceeded]
        says: its upgrade has failed, and has been rolled back
      - *dependency
    steps:
      - text: Once that is mended, have Flux try again, even if its retries are used up
        command: flux reconcile helmrelease {name} -n {namespace} --reset

  - group: source.toolkit.fluxcd.io
    kind: HelmChart
    plural: helmcharts
    operator: *source-controller
    needs:
      - at: spec.sourceRef
        kinds: [HelmRepository, GitRepository, Bucket]
        onlyIf: [NoSourceArtifact, SourceUnavailable, no artifact available]
    messages:
      - has: [no chart name found]
        says: its repository has no chart of that name
        fix: Correct the chart's name, in the HelmRelease that it is made for
      - has: [chart with version matching, no chart version found, could not locate a version matching]
        says: its repository has no such version of the chart
        fix: Correct the chart's version, in the HelmRelease that it is made for
    steps: [*again]

  - group: source.toolkit.fluxcd.io
    kind: HelmRepository
    plural: helmrepositories
    role: provider
    operator: *source-controller
    # Such a repository is only an address, and gets no status.
    signs: [{means: resting, field: spec.type, is: [oci]}]
    steps: [*again]

  - group: source.toolkit.fluxcd.io
    kind: GitRepository
    plural: gitrepositories
    operator: *source-controller
    messages:
      - has: ["couldn't find remote ref", reference not found, no match found for semver]
        says: its branch or tag does not exist in the repository
        fix: Correct spec.ref
      - has: [repository not found]
        says: its repository does not exist, or its credentials may not see it
        fix: Correct spec.url, or the credentials in spec.secretRef
      - has: ["knownhosts:"]
        says: the server's host key is not among its known hosts
        fix: Check the server's key, and put it in known_hosts of the Secret in spec.secretRef
    steps: [*again]

  - group: source.toolkit.fluxcd.io
    kind: OCIRepository
    plural: ocirepositories
    operator: *source-controller
    messages:
      - has: [MANIFEST_UNKNOWN, NAME_UNKNOWN, no match found for semver]
        says: its artifact or tag does not exist in the registry
        fix: Correct spec.url or spec.ref, or push the artifact
    steps: [*again]

  - group: source.toolkit.fluxcd.io
    kind: Bucket
    plural: buckets
    operator: *source-controller
    steps: [*again]
