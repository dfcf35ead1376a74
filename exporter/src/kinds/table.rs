//! The table of kinds. `docs/architecture.md` says how to add one.

/// Hands the table to the macro `$expand`, so that each layer makes its own part, and this one imports none.
///
/// Each entry has:
/// - `Variant = number`: the variant of `Kind`. Findings, and the objects in them, are sorted by the number.
/// - `row`: what Kubernetes says of the kind. See [`Row`](super::Row).
/// - `source`: the variant of `Source`, which must be the plural. In lower case, it is stored in recordings.
/// - `wire`: the type in `sources/wire/` that decodes an object.
/// - `fact`: the type in `facts/` that it becomes, as in `view.get::<Pod>(key)`. A type that several kinds share, such
///   as `Workload`, is left out, and is looked up by `view.source(..)`.
///
/// The watched kinds are listed in this order. Put a kind before those that it refers to: then a reference to something
/// that was created between two lists cannot look broken.
macro_rules! with_table {
    ($expand:ident) => { $expand! {
        watched {
            MutatingWebhookConfiguration = 320 {
                row: Row::cluster_scoped(
                    "MutatingWebhookConfiguration", "admissionregistration.k8s.io", "v1",
                    "mutatingwebhookconfigurations",
                ),
                source: MutatingWebhookConfigurations, wire: webhook::Configuration,
            }
            ValidatingWebhookConfiguration = 330 {
                row: Row::cluster_scoped(
                    "ValidatingWebhookConfiguration", "admissionregistration.k8s.io", "v1",
                    "validatingwebhookconfigurations",
                ),
                source: ValidatingWebhookConfigurations, wire: webhook::Configuration,
            }
            CustomResourceDefinition = 340 {
                // Each carries its schema, which can run to megabytes.
                row: Row::cluster_scoped(
                    "CustomResourceDefinition", "apiextensions.k8s.io", "v1", "customresourcedefinitions",
                ).short_names(&["crd", "crds"]).kept_in_part().page_size(20),
                source: CustomResourceDefinitions, wire: webhook::Definition,
            }
            ApiService = 130 {
                row: Row::cluster_scoped("APIService", "apiregistration.k8s.io", "v1", "apiservices").kept_in_part(),
                source: ApiServices, wire: api_service::ApiService, fact: ApiService,
            }
            HorizontalPodAutoscaler = 400 {
                row: Row::namespaced("HorizontalPodAutoscaler", "autoscaling", "v2", "horizontalpodautoscalers")
                    .short_names(&["hpa"]),
                source: HorizontalPodAutoscalers, wire: scaling::Autoscaler, fact: Autoscaler,
            }
            PodDisruptionBudget = 405 {
                row: Row::namespaced("PodDisruptionBudget", "policy", "v1", "poddisruptionbudgets").short_names(&["pdb"]),
                source: PodDisruptionBudgets, wire: scaling::Budget, fact: Budget,
            }
            Deployment = 10 {
                row: Row::namespaced("Deployment", "apps", "v1", "deployments").short_names(&["deploy"]),
                source: Deployments, wire: workload::Workload,
            }
            StatefulSet = 20 {
                row: Row::namespaced("StatefulSet", "apps", "v1", "statefulsets").short_names(&["sts"]),
                source: StatefulSets, wire: workload::Workload,
            }
            DaemonSet = 30 {
                row: Row::namespaced("DaemonSet", "apps", "v1", "daemonsets").short_names(&["ds"]),
                source: DaemonSets, wire: workload::Workload,
            }
            CronJob = 40 {
                row: Row::namespaced("CronJob", "batch", "v1", "cronjobs").short_names(&["cj"]),
                source: CronJobs, wire: cron_job::CronJob, fact: CronJob,
            }
            Job = 50 {
                row: Row::namespaced("Job", "batch", "v1", "jobs"),
                source: Jobs, wire: workload::Workload,
            }
            ReplicaSet = 60 {
                row: Row::namespaced("ReplicaSet", "apps", "v1", "replicasets").short_names(&["rs"]),
                source: ReplicaSets, wire: workload::Workload,
            }
            Pod = 70 {
                row: Row::namespaced("Pod", "", "v1", "pods").short_names(&["po"]),
                source: Pods, wire: pod::Pod, fact: Pod,
            }
            Ingress = 160 {
                row: Row::namespaced("Ingress", "networking.k8s.io", "v1", "ingresses").short_names(&["ing"]),
                source: Ingresses, wire: routing::Ingress, fact: Ingress,
            }
            IngressClass = 410 {
                row: Row::cluster_scoped("IngressClass", "networking.k8s.io", "v1", "ingressclasses"),
                source: IngressClasses, wire: routing::IngressClass, fact: IngressClass,
            }
            HttpRoute = 420 {
                row: Row::namespaced("HTTPRoute.gateway.networking.k8s.io", "gateway.networking.k8s.io", "v1", "httproutes")
                    .add_on(),
                source: HttpRoutes, wire: gateway::Route,
            }
            GrpcRoute = 425 {
                row: Row::namespaced("GRPCRoute.gateway.networking.k8s.io", "gateway.networking.k8s.io", "v1", "grpcroutes")
                    .add_on(),
                source: GrpcRoutes, wire: gateway::Route,
            }
            Gateway = 430 {
                row: Row::namespaced("Gateway.gateway.networking.k8s.io", "gateway.networking.k8s.io", "v1", "gateways")
                    .short_names(&["gtw"]).add_on(),
                source: Gateways, wire: gateway::Gateway, fact: Gateway,
            }
            GatewayClass = 435 {
                row: Row::cluster_scoped(
                    "GatewayClass.gateway.networking.k8s.io", "gateway.networking.k8s.io", "v1", "gatewayclasses",
                ).short_names(&["gc"]).add_on(),
                source: GatewayClasses, wire: gateway::Class, fact: GatewayClass,
            }
            ServiceMonitor = 170 {
                row: Row::namespaced(
                    "ServiceMonitor.monitoring.coreos.com", "monitoring.coreos.com", "v1", "servicemonitors",
                ).short_names(&["smon"]).add_on(),
                source: ServiceMonitors, wire: routing::Monitor,
            }
            PodMonitor = 180 {
                row: Row::namespaced("PodMonitor.monitoring.coreos.com", "monitoring.coreos.com", "v1", "podmonitors")
                    .short_names(&["pmon"]).add_on(),
                source: PodMonitors, wire: routing::Monitor,
            }
            Service = 150 {
                row: Row::namespaced("Service", "", "v1", "services").short_names(&["svc"]),
                source: Services, wire: network::Service, fact: Service,
            }
            EndpointSlice = 350 {
                row: Row::namespaced("EndpointSlice", "discovery.k8s.io", "v1", "endpointslices").kept_in_part(),
                source: EndpointSlices, wire: network::Slice, fact: EndpointSlice,
            }
            NetworkPolicy = 460 {
                row: Row::namespaced("NetworkPolicy", "networking.k8s.io", "v1", "networkpolicies")
                    .short_names(&["netpol"]),
                source: NetworkPolicies, wire: network_policy::NetworkPolicy, fact: NetworkPolicy,
            }
            PersistentVolumeClaim = 80 {
                row: Row::namespaced("PersistentVolumeClaim", "", "v1", "persistentvolumeclaims").short_names(&["pvc"]),
                source: PersistentVolumeClaims, wire: storage::Claim, fact: Claim,
            }
            PersistentVolume = 90 {
                row: Row::cluster_scoped("PersistentVolume", "", "v1", "persistentvolumes").short_names(&["pv"]),
                source: PersistentVolumes, wire: storage::Volume, fact: Volume,
            }
            StorageClass = 100 {
                row: Row::cluster_scoped("StorageClass", "storage.k8s.io", "v1", "storageclasses").short_names(&["sc"]),
                source: StorageClasses, wire: storage::Class, fact: StorageClass,
            }
            VolumeAttachment = 110 {
                row: Row::cluster_scoped("VolumeAttachment", "storage.k8s.io", "v1", "volumeattachments"),
                source: VolumeAttachments, wire: storage::Attachment, fact: Attachment,
            }
            LimitRange = 260 {
                row: Row::namespaced("LimitRange", "", "v1", "limitranges").short_names(&["limits"]),
                source: LimitRanges, wire: quota::LimitRange, fact: LimitRange,
            }
            CsiDriver = 120 {
                row: Row::cluster_scoped("CSIDriver", "storage.k8s.io", "v1", "csidrivers"),
                source: CsiDrivers, wire: driver::Driver, fact: CsiDriver,
            }
            CsiNode = 360 {
                row: Row::cluster_scoped("CSINode", "storage.k8s.io", "v1", "csinodes"),
                source: CsiNodes, wire: driver::Node, fact: CsiNode,
            }
            ResourceQuota = 300 {
                row: Row::namespaced("ResourceQuota", "", "v1", "resourcequotas").short_names(&["quota"]),
                source: ResourceQuotas, wire: quota::Quota,
            }
            ClusterResourceQuota = 310 {
                row: Row::cluster_scoped(
                    "ClusterResourceQuota.quota.openshift.io", "quota.openshift.io", "v1", "clusterresourcequotas",
                ).short_names(&["clusterquota"]).add_on(),
                source: ClusterResourceQuotas, wire: quota::Quota,
            }
            Node = 190 {
                row: Row::cluster_scoped("Node", "", "v1", "nodes").short_names(&["no"]),
                source: Nodes, wire: node::Node, fact: Node,
            }
            Namespace = 140 {
                row: Row::cluster_scoped("Namespace", "", "v1", "namespaces").short_names(&["ns"]),
                source: Namespaces, wire: namespace::Namespace, fact: Namespace,
            }
            Event = 370 {
                row: Row::namespaced("Event", "", "v1", "events").short_names(&["ev"]).kept_in_part(),
                source: Events, wire: event::Event,
            }
        }
        // Findings name these, but kubecause does not watch them.
        unwatched {
            ConfigMap = 270 {
                row: Row::namespaced("ConfigMap", "", "v1", "configmaps").short_names(&["cm"]),
            }
            Secret = 280 {
                row: Row::namespaced("Secret", "", "v1", "secrets"),
            }
            ServiceAccount = 200 {
                row: Row::namespaced("ServiceAccount", "", "v1", "serviceaccounts").short_names(&["sa"]),
            }
            PriorityClass = 210 {
                row: Row::cluster_scoped("PriorityClass", "scheduling.k8s.io", "v1", "priorityclasses")
                    .short_names(&["pc"]),
            }
            RuntimeClass = 220 {
                row: Row::cluster_scoped("RuntimeClass", "node.k8s.io", "v1", "runtimeclasses"),
            }
            DeviceClass = 230 {
                row: Row::cluster_scoped("DeviceClass", "resource.k8s.io", "v1", "deviceclasses"),
            }
            ValidatingAdmissionPolicy = 380 {
                row: Row::cluster_scoped(
                    "ValidatingAdmissionPolicy", "admissionregistration.k8s.io", "v1", "validatingadmissionpolicies",
                ),
            }
            ControllerRevision = 390 {
                row: Row::namespaced("ControllerRevision", "apps", "v1", "controllerrevisions").listed_on_demand(),
            }
            // The name that pods give as their `schedulerName`.
            Scheduler = 240 {
                row: Row::outside_the_api("Scheduler", "schedulers"),
            }
            // Something that all nodes share, such as `pod-network`.
            Cluster = 250 {
                row: Row::outside_the_api("Cluster", "clusters"),
            }
            // The nodes that have one value of the zone's label.
            Zone = 252 {
                row: Row::outside_the_api("Zone", "zones"),
            }
            NodePool = 254 {
                row: Row::outside_the_api("NodePool", "nodepools"),
            }
            // By its full name.
            Image = 288 {
                row: Row::outside_the_api("Image", "images"),
            }
            // The host that images are pulled from.
            Registry = 290 {
                row: Row::outside_the_api("Registry", "registries"),
            }
        }
    }};
}

pub(crate) use with_table;
