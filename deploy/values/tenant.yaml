# For someone who administers only their own namespaces. Add them:  --set 'namespaces={shop,shop-staging}'
rbac:
  useClusterRole: false
