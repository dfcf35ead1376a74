apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: {name: routed-proxy}
spec: {controllerName: lab.invalid/gateway}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: public, namespace: routed}
spec: {gatewayClassName: routed-proxy, listeners: [{name: http, port: 80, protocol: HTTP}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: clashing, namespace: routed}
spec: {gatewayClassName: routed-proxy, listeners: [{name: http, port: 80, protocol: HTTP}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: sound, namespace: routed}
spec: {parentRefs: [{name: public}], rules: [{backendRefs: [{name: shop-web, port: 80}, {name: retired, port: 80, weight: 0}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: orphan, namespace: routed}
spec: {parentRefs: [{name: pubilc}], rules: [{backendRefs: [{name: shop-web, port: 80}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: wrong-listener, namespace: routed}
spec: {parentRefs: [{name: public, sectionName: web}], rules: [{backendRefs: [{name: shop-web, port: 80}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: foreign, namespace: routed}
spec: {parentRefs: [{name: public}], rules: [{backendRefs: [{namespace: routed-media, name: images, port: 80}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: pages, namespace: routed}
spec: {parentRefs: [{name: clashing}], rules: [{backendRefs: [{name: shop-web, port: 80}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: GRPCRoute
metadata: {name: calls, namespace: routed}
spec: {parentRefs: [{name: clashing}], rules: [{backendRefs: [{name: shop-web, port: 80}]}]}
