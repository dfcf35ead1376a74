# The pod is ready and its Service works, but most of the routes to it do not.
lab: traffic
stand_in: the CRDs of Gateway API, and their controller's statuses
survives_without_events: true
findings:
  - cause: route_service_missing
    object: Service routed/shop
    severity: critical
    certainty: confirmed
    affects: [Ingress routed/misnamed]
    says: [If shop-web is meant]
    twin: Ingress routed/sound
  - cause: route_port_missing
    object: Ingress routed/wrong-port
    subject: shop-web
    severity: warning
    says: [/spec/rules/0/http/paths/1/backend/service/port]
    twin: Ingress routed/sound
  - cause: route_class_missing
    object: IngressClass ngnix
    severity: critical
    affects: [Ingress routed/wrong-class]
    twin: Ingress routed/sound
  - cause: gateway_missing
    object: Gateway.gateway.networking.k8s.io routed/pubilc
    severity: critical
    affects: [HTTPRoute.gateway.networking.k8s.io routed/orphan]
    says: [If routed/public is meant]
    twin: HTTPRoute.gateway.networking.k8s.io routed/sound
  - cause: route_refused
    object: HTTPRoute.gateway.networking.k8s.io routed/wrong-listener
    severity: critical
    says: [Attach it to listener http]
    twin: HTTPRoute.gateway.networking.k8s.io routed/sound
  - cause: route_refused
    object: HTTPRoute.gateway.networking.k8s.io routed/foreign
    severity: critical
    says: [no ReferenceGrant there allows that]
  - cause: gateway_not_programmed
    object: Gateway.gateway.networking.k8s.io routed/clashing
    severity: critical
    affects: [HTTPRoute.gateway.networking.k8s.io routed/pages, GRPCRoute.gateway.networking.k8s.io routed/calls]
    says: [its port or hostname is taken]
    twin: Gateway.gateway.networking.k8s.io routed/public
when_blind:
  - {cause: route_refused, object: HTTPRoute.gateway.networking.k8s.io routed/pages, severity: critical}
