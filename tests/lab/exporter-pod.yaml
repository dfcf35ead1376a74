# The exporter in a pod, with the host's libraries in place of an image.
apiVersion: v1
kind: Pod
metadata: {name: kubecause, namespace: kubecause}
spec:
  serviceAccountName: kubecause
  automountServiceAccountToken: true
  containers:
    - name: kubecause
      image: lab.invalid/busybox:1
      command: [/lab/kubecause, serve, --web.findings-address=same]
      readinessProbe: {httpGet: {port: 9797, path: /readyz}, periodSeconds: 2}
      volumeMounts:
        - {name: usr, mountPath: /usr}
        - {name: lib, mountPath: /lib}
        - {name: lib64, mountPath: /lib64}
        - {name: lab, mountPath: /lab}
  volumes:
    - {name: usr, hostPath: {path: /usr}}
    - {name: lib, hostPath: {path: /lib}}
    - {name: lib64, hostPath: {path: /lib64, type: DirectoryOrCreate}}
    - {name: lab, hostPath: {path: /var/lib/lab}}
