# What holds for every kind of custom resource, after its own rules. The first sign that holds counts, but any sign of
# resting comes before all others.
signs:
  - {means: resting, field: spec.suspend, is: ["true"]}
  - {means: resting, field: spec.suspended, is: ["true"]}
  - {means: resting, field: spec.pause, is: ["true"]}
  - {means: resting, field: spec.paused, is: ["true"]}
  - {means: resting, field: spec.replicas, is: ["0"]}
  - {means: resting, field: spec.running, is: ["false"]}
  - {means: resting, field: spec.managementState, is: [Removed, Unmanaged]}
  - {means: resting, condition: cnpg.io/hibernation}
  - {means: resting, condition: Paused}
  - {means: resting, condition: Suspended}
  - {means: resting, condition: Synced, is: ["False"], reason: ["*Paused"]}
  - means: resting
    condition: Ready
    is: &not-true ["False", Unknown]
    reason: &at-rest ["*Paused", "*Suspended", "*Hibernat*", "*Stopped", "*ScaledToZero", Disabled, Idle, Inactive,
                      NoTraffic, Completed, Succeeded, Finished, Deleting, Terminating]
  - {means: resting, condition: Available, is: *not-true, reason: *at-rest}
  # OpenShift's DeploymentConfig, while it waits for its first image.
  - {means: resting, field: status.latestVersion, is: ["0"]}
  # A volume that nothing uses yet.
  - {means: resting, field: status.phase, is: [WaitForFirstConsumer, PendingPopulation]}
  - {means: resting, field: status.phase, is: &ended [Succeeded, Completed, Finished, Stopped, Paused, Suspended]}
  - {means: resting, field: status.state, is: *ended}
  - {means: resting, field: status.printableStatus, is: *ended}
  # What runs to completion, such as a pipeline run or a backup, stays as it has ended.
  - {means: resting, field: status.completionTime}
  - {means: resting, field: status.completionTimestamp}
  - {means: resting, field: status.finishedAt}
  - {means: resting, condition: Succeeded, is: ["True", "False", Unknown]}
  - {means: resting, condition: Complete}

  # Ready has the error, and Stalled only that the retries are used up.
  - {means: stalled, condition: Ready, is: ["False"], and: {condition: Stalled}}
  - {means: stalled, condition: Stalled, says: is stalled}
  # Likewise, Synced has the error where Ready says Creating.
  - {condition: Synced, is: ["False"]}
  - means: progressing
    condition: Ready
    is: ["False"]
    reason: &under-way ["*Creating", "*Deploying", "*Initializing", "*Installing", "*Pending", "*Progressing", "*InProgress",
                        "*Provisioning", "*Reconciling", "*Starting", "*Updating", "*Upgrading", "Waiting*",
                        "ScalingUp*", "ScalingDown*", "RollingOut*", "*Restoring", "*Migrating"]
  - {condition: Ready, is: ["False"]}
  - {condition: Degraded, says: is Degraded}
  - {means: progressing, condition: Available, is: ["False"], reason: *under-way}
  - {condition: Available, is: ["False"]}
  - {means: progressing, condition: Ready, is: [Unknown]}
  - {means: progressing, condition: Reconciling, says: is still reconciling, and: {condition: Available, is: [Unknown]}}

# Only for a kind that has no rules of its own. A claim stands for a resource that has no namespace, and so cannot own it.
needs:
  - {at: spec.resourceRef, kinds: [], clusterScoped: true}
makesSecret: [spec.writeConnectionSecretToRef.name]

messages:
  - has: [failed calling webhook]
    says: a call to an admission webhook fails
  - has: [exceeded quota]
    says: a quota has no room for what it creates
    fix: Raise that quota, or ask for less
  - has: [denied the request, denied request, violates PodSecurity]
    says: an admission policy refuses what it applies
    fix: Change what it applies as the denial asks
  - has: [no matches for kind, ensure CRDs are installed, could not find the requested resource]
    says: it uses a kind that the cluster does not serve
    fix: Install that kind's CRD first, or correct the apiVersion
  - has: [field is immutable, updates to statefulset spec for fields other than]
    says: it changes a field that cannot be changed
    fix: Undo the change to that field, or have the object created anew
  - has: [is forbidden]
    and: [cannot create, cannot get, cannot list, cannot patch, cannot update, cannot delete]
    says: its service account lacks a permission
    fix: Grant the permission that the message names
  - has: ["x509:"]
    and: [has expired]
    says: the certificate of a server that it calls has expired
    fix: Renew that server's certificate
  - has: ["x509:"]
    says: the certificate of a server that it calls is not trusted
    fix: Give it the CA of that server, or correct the address
  - has: [no such host]
    says: a host name that it calls does not resolve
    fix: Correct that address, or its DNS record
  - has: [authentication required, authentication failed, unable to authenticate, unauthorized, invalid credentials,
          invalid username or password, InvalidClientTokenId, ExpiredToken, UnrecognizedClientException]
    says: its credentials are missing or not accepted
    fix: Renew or correct the credentials that it uses
  - has: [403 Forbidden, AccessDenied, access denied, PermissionDenied, permission denied, not authorized]
    says: it is denied access
    fix: Give the identity that it uses the access that the message names
  - has: [too many requests, toomanyrequests, rate limit]
    says: a server that it calls limits its rate
  - has: [404 Not Found]
    says: an address that it fetches answers 404 Not Found
    fix: Correct that address, as what was there may have moved
  - has: [connection refused]
    says: a server that it calls refuses connections
  - has: [i/o timeout, no route to host, Client.Timeout exceeded]
    says: a server that it calls does not answer
    fix: See whether a firewall, a proxy or a NetworkPolicy is between the operator and that server
