# Nothing gives one Service an address. The twin has got one.
lab: services
stand_in: the cloud's controller, with its event and the twin's address
findings: []
an_hour_later:
  - cause: load_balancer_pending
    object: Service exposed/public
    severity: warning
    twin: Service exposed/served
    says: [could not find any suitable subnets]
