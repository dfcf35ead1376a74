# The kind appears while kubecause runs.
stand_in: the status is written by hand, in OpenShift's shape
findings: []
metrics:
  quota_headroom{quota_kind="ClusterResourceQuota",resourcequota="team-a",resource="limits.cpu"}: [2.5, 2.5]
  quota_headroom{quota_kind="ClusterResourceQuota",resourcequota="team-a",resource="pods"}: [-2, -2]
  quota_headroom{resourcequota="team-a",resource="secrets"}: null
