# A webhook that works, as the twin of those that do not.
lab: services
findings: []
an_hour_later: []
