# The policy's message imitates a quota's.
lab: scheduling
survives_without_events: true
findings:
  - cause: admission_denied
    object: Deployment ruled/unlabelled
    subject: team-label
    severity: critical
    says: ['ValidatingAdmissionPolicy team-label denies', 'set a team label']
    twin: Deployment ruled/labelled
  - cause: admission_denied
    object: Deployment ruled/unsigned
    subject: images.ruled.example
    severity: critical
    says: ['the image is not signed', 'validatingwebhookconfiguration/images.ruled.example']
