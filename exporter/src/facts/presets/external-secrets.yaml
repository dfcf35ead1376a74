customResources:
  - group: external-secrets.io
    kind: ExternalSecret
    plural: externalsecrets
    operator: &operator [app.kubernetes.io/name=external-secrets]
    needs:
      - {at: spec.secretStoreRef, kinds: [SecretStore, ClusterSecretStore]}
    makesSecret: [spec.target.name, metadata.name]
    # Its condition says only that the provider failed. These are from its events.
    messages:
      - has: [Secret does not exist, ResourceNotFoundException, SecretNotFound, ParameterNotFound]
        says: the provider has no secret under its key
        fix: Correct the key of its remoteRef, or create that secret at the provider
      - has: [does not exist in secret, cannot find secret data for key]
        says: the provider's secret lacks a property that it asks for
        fix: Correct the property of its remoteRef, or add it at the provider
      - has: [denied by spec.condition]
        says: its ClusterSecretStore does not admit this namespace
        fix: Add the namespace to the conditions of the store
      - has: [owned by another ExternalSecret, failed to take ownership]
        says: its Secret belongs to something else
        fix: Give spec.target another name, or remove the other owner
      - has: [could not apply template, could not execute template]
        says: its template does not render
        fix: Correct spec.target.template
    steps:
      - text: Once that is mended, have it synced at once
        command: '{kubectl} annotate --overwrite {target} force-sync="$(date +%s)"'

  - group: external-secrets.io
    kind: SecretStore
    plural: secretstores
    role: provider
    operator: *operator

  - group: external-secrets.io
    kind: ClusterSecretStore
    plural: clustersecretstores
    clusterScoped: true
    role: provider
    operator: *operator
