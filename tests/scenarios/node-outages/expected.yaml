# Twelve nodes are down, for four reasons. Three are a zone, three a pool, three share no label, and three lack a network.
lab: services
stand_in: the nodes and their pods' status
survives_without_events: true
findings:
  - cause: zone_down
    object: Zone east
    severity: critical
    certainty: confirmed
    affects: [DaemonSet regions/east, Node east-1, Node east-2, Node east-3]
    says: [It has 3 nodes, -l topology.kubernetes.io/zone=east, out-of-service]
    twin: DaemonSet regions/west
  - cause: node_pool_down
    object: NodePool spot
    severity: critical
    says: [-l karpenter.sh/nodepool=spot]
    twin: DaemonSet regions/west
  - cause: many_nodes_down
    object: Cluster nodes
    severity: critical
    affects: [DaemonSet regions/rack, Node rack-1, Node rack-2, Node rack-3]
    says: ['Several nodes went down together: their container runtimes do not answer']
    never_says: [zone]
    twin: DaemonSet regions/west
  - cause: network_plugin_down
    object: Cluster pod-network
    severity: critical
    says: [not ready on some nodes]
    twin: DaemonSet regions/west
