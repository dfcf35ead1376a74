//! What some applications have around them: a route, a policy, an autoscaler, a budget and a CronJob. All are well.

use serde_json::{Value, json};

use crate::app::App;
use crate::objects::{Kind, LONG_AGO, REPLICAS, Write, condition, uid};

const RUNS_KEPT: usize = 3;

impl App {
    pub fn extras(self) -> Vec<Write> {
        let object = |kind, spec: Value, status: Value| {
            Write::put(kind, json!({"metadata": self.metadata(&self.name(), LONG_AGO), "spec": spec, "status": status}))
        };
        let own_pods = json!({"matchLabels": {"app": self.name()}});
        let mut writes = Vec::new();
        if self.index % 3 == 1 {
            let from_its_team = json!([{"from": [{"podSelector": {}}], "ports": [{"port": 8080, "protocol": "TCP"}]}]);
            let policy = json!({"podSelector": own_pods, "policyTypes": ["Ingress"], "ingress": from_its_team});
            let target = json!({"apiVersion": "apps/v1", "kind": "Deployment", "name": self.name()});
            let cpu = json!({"name": "cpu", "target": {"type": "Utilization", "averageUtilization": 80}});
            let scaling = json!({"scaleTargetRef": target, "minReplicas": 2, "maxReplicas": 2 * REPLICAS,
                                 "metrics": [{"type": "Resource", "resource": cpu}]});
            let conditions = [("AbleToScale", true), ("ScalingActive", true), ("ScalingLimited", false)];
            let scaled = json!({"currentReplicas": REPLICAS, "desiredReplicas": REPLICAS,
                                "conditions": conditions.map(|(kind, holds)| condition(kind, holds, LONG_AGO))});
            let room = json!({"currentHealthy": REPLICAS, "desiredHealthy": REPLICAS - 1, "expectedPods": REPLICAS,
                              "disruptionsAllowed": 1});
            writes.extend([
                object(Kind::NetworkPolicies, policy, Value::Null),
                object(Kind::HorizontalPodAutoscalers, scaling, scaled),
                object(Kind::PodDisruptionBudgets, json!({"selector": own_pods, "maxUnavailable": 1}), room),
            ]);
        }
        if self.index % 10 == 4 {
            let backend = json!({"service": {"name": self.name(), "port": {"number": 80}}});
            let paths = json!([{"path": "/", "pathType": "Prefix", "backend": backend}]);
            let rules = json!([{"host": format!("{}.example.com", self.name()), "http": {"paths": paths}}]);
            let address = json!({"loadBalancer": {"ingress": [{"ip": "192.0.2.1"}]}});
            writes.push(object(Kind::Ingresses, json!({"rules": rules}), address));
        }
        if self.index % 10 == 5 {
            let container = json!({"name": "report", "image": "example.com/report:1"});
            let run = json!({"template": {"spec": {"containers": [container], "restartPolicy": "Never"}}});
            let now = jiff::Timestamp::now();
            let ran = json!({"lastScheduleTime": now, "lastSuccessfulTime": now});
            writes.push(object(Kind::CronJobs, json!({"schedule": "0 3 * * *", "jobTemplate": {"spec": run}}), ran));
            writes.extend((0..RUNS_KEPT).map(|number| {
                let mut metadata = self.metadata(&format!("{}-2900000{number}", self.name()), LONG_AGO);
                metadata["ownerReferences"] = json!([{"apiVersion": "batch/v1", "kind": "CronJob", "name": self.name(),
                                                      "uid": uid(&self.name()), "controller": true}]);
                let done = json!({"succeeded": 1, "conditions": [condition("Complete", true, LONG_AGO)]});
                Write::put(Kind::Jobs, json!({"metadata": metadata, "spec": run, "status": done}))
            }));
        }
        writes
    }
}
