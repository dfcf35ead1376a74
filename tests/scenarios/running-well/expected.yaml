# The healthy twins of the faults in starting and running. Also a Job that needed a second attempt, a StatefulSet whose
# revision lags because it is updated on delete, and a daemon pod on a node that was tainted afterwards.
lab: running
stand_in: node well-1, its pods' status, and the readiness gate's controller
findings: []
an_hour_later: []
