customResources:
  - group: cert-manager.io
    kind: Certificate
    plural: certificates
    operator: &operator
      - app.kubernetes.io/name=cert-manager,app.kubernetes.io/component notin (webhook,cainjector,startupapicheck)
    # A DNS record takes minutes to spread.
    mayProgressFor: 10m
    signs:
      - {condition: Issuing, is: ["False"], reason: [Failed, Denied, InvalidRequest], says: cannot be issued}
      - {condition: Ready, is: ["False"], reason: [Expired], says: has expired}
      # Ready stays true while a renewal hangs, until the day on which the certificate expires.
      - {means: progressing, condition: Issuing, and: {condition: Ready}, says: is not being renewed}
      - {means: progressing, condition: Issuing, says: is not being issued}
    needs:
      - at: spec.issuerRef
        kinds: [Issuer, ClusterIssuer]
        ownerAnnotations: {Issuer: cert-manager.io/issuer, ClusterIssuer: cert-manager.io/cluster-issuer}
    makesSecret: [spec.secretName]
    messages: &acme
      - has: ["acme:error:rateLimited", too many certificates, too many failed authorizations]
        says: the ACME server's rate limit has been reached
        fix: Wait until the time that the message names, and try changes against a staging server
      - has: ["acme:error:caa"]
        says: the domain's CAA record does not allow this authority
        fix: Add the authority to the domain's CAA record
      - has: ["acme:error:rejectedIdentifier"]
        says: the ACME server does not issue for one of its names
        fix: Correct its dnsNames, or use another issuer for them
      - has: [no configured challenge solvers]
        says: none of its issuer's solvers fits its names
        fix: Add a solver for these names to the issuer. A wildcard needs DNS-01
      - has: [NXDOMAIN, no such host]
        and: [challenge, authorization]
        says: its domain does not resolve
        fix: Point the domain's DNS record at the cluster's ingress
      - has: [HTTP-01 challenge propagation]
        and: [wrong status code, did not get expected response]
        says: the HTTP-01 check reaches something other than the solver
        fix: See that the domain points at this cluster, and that the solver's ingress class is the one that serves it
      - has: [HTTP-01 challenge propagation]
        says: the HTTP-01 check cannot reach its domain
        fix: See that the domain points at this cluster, and that pods can reach it on port 80
      - has: [DNS-01 challenge propagation]
        says: the DNS-01 record does not show up
        fix: See that the solver writes to the zone that is public, and that cert-manager asks servers that see it
      - has: ["acme:error:unauthorized", "acme:error:connection"]
        says: the ACME server cannot validate its domain
        fix: See that the domain points at this cluster from outside too
    steps:
      - {text: See how far issuing has come, command: "{kubectl} get certificaterequests,orders,challenges -o wide"}

  - group: cert-manager.io
    kind: CertificateRequest
    plural: certificaterequests
    role: attempt
    operator: *operator
    mayProgressFor: 10m
    signs:
      - {condition: Denied, says: has been denied}
      - {condition: InvalidRequest, says: is invalid}
    messages: *acme

  - group: acme.cert-manager.io
    kind: Order
    plural: orders
    role: attempt
    operator: *operator
    mayProgressFor: 10m
    signs: &acme-states
      - {field: status.state, is: [invalid, errored, expired], message: status.reason, says: has failed}
      - {means: progressing, field: status.state, is: [pending, processing, ready], message: status.reason, says: is pending}
    messages: *acme

  - group: acme.cert-manager.io
    kind: Challenge
    plural: challenges
    role: part
    operator: *operator
    mayProgressFor: 10m
    signs: *acme-states
    messages: *acme

  - group: cert-manager.io
    kind: Issuer
    plural: issuers
    role: provider
    operator: *operator
    messages: &issuer
      - has: ["acme:error:invalidContact", "acme:error:invalidEmail"]
        says: the ACME server refuses its email address
        fix: Correct spec.acme.email
        lasting: true

  - group: cert-manager.io
    kind: ClusterIssuer
    plural: clusterissuers
    clusterScoped: true
    role: provider
    operator: *operator
    messages: *issuer
