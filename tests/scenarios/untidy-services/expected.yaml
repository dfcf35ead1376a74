# Unused Services, an optional address, undeclared ports, a workload at zero and an old failed Job. All calls succeed.
lab: traffic
stand_in: The status of a Job that failed a month ago.
findings:
  - cause: service_wrong_target_port
    object: Service untidy-services/api
    subject: "9090"
    severity: info
