# More ways to say that a call fails, from programs that live on. These are not tried on the log of a run that has ended.

- reason: name_not_resolved
  pattern: "{Name resolution failed for target {dns:///|dns:|}|errors resolving }{host:port}"
  samples:
    - ["Error: 14 UNAVAILABLE: Name resolution failed for target dns:stock:50051", host=stock]
    - ['details = "errors resolving stock:50051: [field:hostname lookup error]"', host=stock]
- reason: name_not_resolved
  pattern: "{{host} could not be resolved (|name resolver error: produced zero addresses}"
  samples:
    - ["[error] 7#7: *1 api.shop.svc could not be resolved (3: Host not found), client: 10.1.0.5", host=api.shop.svc]
    - ["rpc error: code = Unavailable desc = name resolver error: produced zero addresses", ""]

- reason: connection_refused
  pattern: "Connection refused) while connecting to upstream, {*}upstream: {url}"
  samples: [['[error] 7#7: *1 connect() failed (111: Connection refused) while connecting to upstream, client: 10.1.0.5, upstream: "http://10.96.4.2:8080/", host: "shop"', "host=10.96.4.2 port=8080"]]
- reason: connection_timed_out
  pattern: "timed out) while connecting to upstream, {*}upstream: {url}"
  samples: [['[error] 7#7: *1 upstream timed out (110: Operation timed out) while connecting to upstream, client: 10.1.0.5, upstream: "http://10.96.4.2:8080/"', "host=10.96.4.2 port=8080"]]

# A client's own load balancer knows the callee by a name, which is mostly that of its Service.
- reason: connection_failed
  pattern: "{No instances available for|No servers available for service:|does not contain an instance for the service|does not have available server for client:|Unable to find instance for} {host}"
  samples:
    - ["java.lang.IllegalStateException: No instances available for stock", host=stock]
    - ["WARN RoundRobinLoadBalancer : No servers available for service: stock", host=stock]
- reason: connection_failed
  pattern: "{UnableToConnect on|Unable to connect to|Could not connect to|Cannot connect to{ host|}} {host:port}"
  samples:
    - ["RedisConnectionException: UnableToConnect on cache:6379/Interactive", "host=cache port=6379 server=redis"]
    - ["aiohttp.ClientConnectorError: Cannot connect to host stock:80 ssl:default", "host=stock port=80"]
# A proxy or gRPC has nothing to pass the call to.
- reason: connection_failed
  wraps: true
  pattern: "{no healthy upstream|upstream connect error|code = Unavailable|StatusCode.UNAVAILABLE|14 UNAVAILABLE|StatusRuntimeException: UNAVAILABLE}"
  samples:
    - ['ERROR GET request for "http://stock:8080/items": 503 no healthy upstream', "host=stock port=8080"]
    - ["rpc error: code = Unavailable desc = upstream connect error or disconnect/reset before headers", ""]
