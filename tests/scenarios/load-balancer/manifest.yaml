{apiVersion: v1, kind: Namespace, metadata: {name: exposed}}
---
apiVersion: v1
kind: Service
metadata: {name: public, namespace: exposed}
spec: {type: LoadBalancer, selector: {app: public}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: v1
kind: Service
metadata: {name: served, namespace: exposed}
spec: {type: LoadBalancer, selector: {app: served}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: v1
kind: Pod
metadata: {name: served, namespace: exposed, labels: {app: served}}
spec: {containers: [{name: served, image: "lab.invalid/busybox:1"}]}
