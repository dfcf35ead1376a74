# What every scenario may count on. The harness plays the provisioners and the attacher.
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  annotations: {storageclass.kubernetes.io/is-default-class: "true"}
provisioner: lab.invalid/host-path
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: on-demand}
provisioner: lab.invalid/host-path
volumeBindingMode: WaitForFirstConsumer
---
# Block disks, attached to one node at a time. Only stand-in nodes can mount them.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: block}
provisioner: disk.lab.invalid
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.lab.invalid}
spec: {attachRequired: true}
---
# No controller runs. Without a class, every scenario's Ingress would be a fault.
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata:
  name: nginx
  annotations: {ingressclass.kubernetes.io/is-default-class: "true"}
spec: {controller: lab.invalid/ingress}
