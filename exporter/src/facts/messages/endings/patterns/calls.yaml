# A call to another server fails. Its address and kind mostly come from details.yaml.

- reason: forbidden
  pattern: "User {user} cannot {verb} resource {resource} in API group {group} {in the namespace {namespace}|at the cluster scope}"
  samples:
    - ['F0102 03:04:05.000000       1 main.go:60] pods is forbidden: User "system:serviceaccount:shop:api" cannot list resource "pods" in API group "" in the namespace "data"', "account.namespace=shop account.name=api verb=list resource=pods namespace=data"]
    - ['{"level":"error","msg":"setup failed","error":"nodes is forbidden: User \"system:serviceaccount:shop:api\" cannot get resource \"nodes/stats\" in API group \"metrics.k8s.io\" at the cluster scope"}', "account.namespace=shop account.name=api verb=get resource=nodes/stats group=metrics.k8s.io"]
    - ['E0102 03:04:05.000000 1 leaderelection.go:330] "Failed" err="leases.coordination.k8s.io \"lock\" is forbidden: User \"system:anonymous\" cannot get resource \"leases\" in API group \"coordination.k8s.io\" in the namespace \"shop\""', "verb=get resource=leases group=coordination.k8s.io namespace=shop"]

# A resolver's own failure ends in "connection refused" or "i/o timeout", so these come first.
- reason: name_not_resolved
  pattern: "lookup {host}{ on {word}|}: {no such host|server misbehaving|i/o timeout|{read|dial|write} {udp|tcp}|Temporary failure|Try again|device or resource busy}"
  samples:
    - ["2026/01/02 03:04:05 dial tcp: lookup db.shop.svc on 10.96.0.10:53: no such host", host=db.shop.svc]
    - ["panic: dial tcp: lookup cache on 10.96.0.10:53: read udp 10.1.0.5:40000->10.96.0.10:53: read: connection refused", host=cache]
    - ["Error: dial tcp: lookup queue: i/o timeout", host=queue]
- reason: name_not_resolved
  pattern: "getaddrinfo {ENOTFOUND|EAI_AGAIN|EAI_FAIL} {host}"
  samples: [["Error: getaddrinfo ENOTFOUND orders-db\n    at GetAddrInfoReqWrap.onlookupall [as oncomplete] (node:dns:120:26)", host=orders-db]]
- reason: name_not_resolved
  pattern: "{could not translate host name|Failed to resolve{ host|}|Unknown {MySQL |}server host|Could not resolve host{name|}:|unable to resolve host address|bad address|Unable to resolve address:|Can't resolve address:} {'{host}'|{host}{$}|{host:port}}"
  samples:
    - ['psycopg2.OperationalError: could not translate host name "db" to address: Name or service not known', host=db]
    - ["ERROR 2005 (HY000): Unknown MySQL server host 'mysql' (-2)", host=mysql]
    - ["curl: (6) Could not resolve host: config.internal", host=config.internal]
    - ["nc: bad address 'broker'", host=broker]
- reason: name_not_resolved
  pattern: "{host not found in {upstream|resolver} {address}|getaddrinfo for {host} failed|could not resolve address {host}|Couldn't resolve server {address} from}"
  samples:
    - ['nginx: [emerg] host not found in upstream "api:8080" in /etc/nginx/conf.d/default.conf:12', host=api]
    - ["PHP Fatal error:  Uncaught PDOException: SQLSTATE[HY000] [2002] php_network_getaddresses: getaddrinfo for db failed: Name or service not known in /app/db.php:4", host=db]
- reason: name_not_resolved
  pattern: "UnknownHostException: {host}{: |{$}}"
  samples:
    - ['Exception in thread "main" java.net.UnknownHostException: ledger: Name or service not known', host=ledger]
    - ["org.postgresql.util.PSQLException: The connection attempt failed.\n\tat org.postgresql.Driver.connect(Driver.java:297)\nCaused by: java.net.UnknownHostException: pg.data\n\t... 9 more", host=pg.data]
- reason: name_not_resolved
  pattern: "{Name or service not known|Temporary failure in name resolution|Name does not resolve|No address associated with hostname|nodename nor servname provided|No such host is known|UnknownHostException|UnresolvedAddressException|No resolvable bootstrap urls|failed to lookup address information|gaierror|: NXDOMAIN|DNS resolution failed|issue connecting with your hostname}"
  samples:
    - ["socket.gaierror: [Errno -2] Name or service not known", ""]
    - ["redis.exceptions.ConnectionError: Error -2 connecting to cache:6379. Name or service not known.", host=cache]
    - ["Unhandled exception. System.Net.Http.HttpRequestException: Name or service not known (billing:80)", host=billing]
    - ["/app/main.rb:4:in `initialize': Failed to open TCP connection to search:9200 (getaddrinfo: Name or service not known) (SocketError)", host=search]

- reason: too_many_connections
  pattern: "{Too many connections|too many clients already|remaining connection slots are reserved|max number of clients reached|max_user_connections' {active connections|resource}|no more connections allowed (max_client_conn)}"
  samples:
    - ['java.sql.SQLNonTransientConnectionException: Data source rejected establishment of connection,  message from server: "Too many connections"', ""]
    - ["2026/01/02 03:04:05 pq: sorry, too many clients already", server=postgres]
    - ["ReplyError: ERR max number of clients reached", server=redis]
    - ["Error: Error 1040: Too many connections", ""]

- reason: authentication_refused
  with: {server: postgres}
  pattern: "{password authentication failed for user|no pg_hba.conf entry for host|fe_sendauth: no password supplied|role {word} does not exist (SQLSTATE 28000)|FATAL: role {word} does not exist|server requested {SCRAM|password}-based authentication, but}"
  samples:
    - ['psycopg2.OperationalError: connection to server at "db" (10.96.4.2), port 5432 failed: FATAL:  password authentication failed for user "shop"', "host=db port=5432 server=postgres"]
    - ['Unhandled exception. Npgsql.PostgresException (0x80004005): 28P01: password authentication failed for user "shop"', server=postgres]
- reason: authentication_refused
  with: {server: mysql}
  pattern: "{Access denied for user|is not allowed to connect to this {MySQL|MariaDB} server}"
  samples: [["java.sql.SQLException: Access denied for user 'shop'@'10.1.0.5' (using password: YES)", server=mysql]]
- reason: authentication_refused
  with: {server: mssql}
  pattern: "Login failed for user"
  samples: [["Microsoft.Data.SqlClient.SqlException (0x80131904): Login failed for user 'sa'.", server=mssql]]
- reason: authentication_refused
  with: {server: redis}
  pattern: "{WRONGPASS|NOAUTH |invalid username-password pair|ERR invalid password|redis.exceptions.AuthenticationError}"
  samples:
    - ["panic: WRONGPASS invalid username-password pair or user is disabled.", server=redis]
    - ["ReplyError: NOAUTH Authentication required.", server=redis]
- reason: authentication_refused
  with: {server: mongodb}
  pattern: "{{MongoServerError|MongoError|OperationFailure}: {bad auth{*}|}Authentication failed|(AuthenticationFailed)|MongoSecurityException|command {word} requires authentication}"
  samples:
    - ["MongoServerError: Authentication failed.", server=mongodb]
    - ['Error: auth error: unable to authenticate using mechanism "SCRAM-SHA-256": (AuthenticationFailed) Authentication failed.', server=mongodb]
- reason: authentication_refused
  with: {server: amqp}
  pattern: "{ACCESS{_|-}REFUSED{*}Login was refused|Reason: 'username or password not allowed|ProbableAuthenticationError}"
  samples:
    - ["com.rabbitmq.client.AuthenticationFailureException: ACCESS_REFUSED - Login was refused using authentication mechanism PLAIN.", server=amqp]
    - ['panic: Exception (403) Reason: "username or password not allowed"', server=amqp]
- reason: authentication_refused
  pattern: "{SaslAuthenticationException|SASL authentication {failed|error}|nats: Authorization Violation|unable to authenticate user [|Provided username {word} and/or password are incorrect}"
  samples:
    - ["org.apache.kafka.common.errors.SaslAuthenticationException: Authentication failed: Invalid username or password", server=kafka]
    - ["2026/01/02 03:04:05 nats: Authorization Violation", server=nats]
- reason: authentication_refused
  pattern: "{401 Unauthorized|Failed to {list|watch} {word}: Unauthorized|401 (Unauthorized)|401 Client Error|HTTP Error 401|status code{:|} 401|the server has asked for the client to provide credentials|InvalidAccessKeyId|InvalidClientTokenId|SignatureDoesNotMatch}"
  samples:
    - ['2026/01/02 03:04:05 cannot load the flags: GET https://flags.shop/v1: 401 Unauthorized', "host=flags.shop port=443"]
    - ["requests.exceptions.HTTPError: 401 Client Error: Unauthorized for url: http://auth:8080/keys", "host=auth port=8080"]

- reason: bad_certificate
  with: {fault: expired}
  pattern: "{certificate has expired|certificate is not yet valid|CERT_HAS_EXPIRED|Certificate{Expired|NotYetValid}Exception|certificate chain: NotTimeValid|invalid peer certificate: {Expired|certificate expired}}"
  samples:
    - ['Error: Get "https://vault.shop:8200/v1/sys/health": tls: failed to verify certificate: x509: certificate has expired or is not yet valid', "fault=expired host=vault.shop port=8200"]
    - ["javax.net.ssl.SSLHandshakeException: PKIX path validation failed\n\tat a.B.c(B.java:1)\nCaused by: java.security.cert.CertificateExpiredException: NotAfter: Thu Jan 01 00:00:00 UTC 2026", fault=expired]
- reason: bad_certificate
  with: {fault: wrong_name}
  pattern: "{x509: certificate is {valid for {*}, not |not valid for any names}|doesn't contain any IP SANs|relies on legacy Common Name|Hostname mismatch|IP address mismatch|ERR_TLS_CERT_ALTNAME_INVALID|does not match certificate's altnames|No subject alternative {DNS name|names}|No name matching {word} found|RemoteCertificateNameMismatch|NotValidForName|no alternative certificate subject name matches}"
  samples:
    - ["panic: x509: certificate is valid for db.shop, not db.data", fault=wrong_name]
    - ["ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: Hostname mismatch, certificate is not valid for 'db'. (_ssl.c:1006)", fault=wrong_name]
- reason: bad_certificate
  with: {fault: untrusted}
  pattern: "{signed by unknown authority|PKIX path building failed|unable to find valid certification path|does not chain with any of the trust anchors|unable to get local issuer certificate|unable to verify the first certificate|{: |(}self{-| }signed certificate|certificate chain: {UntrustedRoot|PartialChain}|invalid peer certificate: UnknownIssuer}"
  samples:
    - ['level=fatal msg="Post \"https://idp.acme.test/token\": x509: certificate signed by unknown authority"', "fault=untrusted host=idp.acme.test port=443"]
    - ["Error: self-signed certificate in certificate chain", fault=untrusted]
    - ["curl: (60) SSL certificate problem: unable to get local issuer certificate\nMore details here: https://curl.se/docs/sslcerts.html", fault=untrusted]
- reason: bad_certificate
  with: {fault: untrusted}
  wraps: true
  pattern: "certificate verify failed"
  samples: [["OpenSSL::SSL::SSLError: SSL_connect returned=1 errno=0 state=error: certificate verify failed", fault=untrusted]]

- reason: connection_refused
  pattern: "{dial tcp{4|6|} {address}: {connect: |getsockopt: |}connection refused|ECONNREFUSED {host:port}|Connection refused: {no further information: |}{host:port}|{host:port} {was |}refused}"
  samples:
    - ["2026/01/02 03:04:05 dial tcp 10.96.4.2:5432: connect: connection refused", "host=10.96.4.2 port=5432"]
    - ['panic: Get "http://stock/items": dial tcp 10.96.4.2:80: connect: connection refused', "host=stock port=80"]
    - ["Error: dial tcp [::1]:6379: connect: connection refused", "host=::1 port=6379"]
    - ["Error: connect ECONNREFUSED ::1:5432", "host=::1 port=5432"]
    - ["io.netty.channel.AbstractChannel$AnnotatedConnectException: Connection refused: cache/10.96.4.2:6379", "host=cache port=6379"]
    - ["org.postgresql.util.PSQLException: Connection to db:5432 refused. Check that the hostname and port are correct.", "host=db port=5432 server=postgres"]
- reason: connection_refused
  pattern: "{Connection refused|ECONNREFUSED|ConnectionRefused|actively refused it|[Errno 111]|Can't connect to {MySQL |}server on {word} (111)}"
  samples:
    - ["ConnectionRefusedError: [Errno 111] Connection refused", ""]
    - ["last error: UNKNOWN: ipv4:10.96.4.2:50051: Failed to connect to remote host: Connection refused {grpc_status:14}", "host=10.96.4.2 port=50051"]
    - ["ConnectionRefusedError: [Errno 111] Connect call failed ('10.96.4.2', 5432)", "host=10.96.4.2 port=5432"]
    - ["ERROR 2003 (HY000): Can't connect to MySQL server on 'db:3306' (111)", "host=db port=3306 server=mysql"]
    - ['Error: Os { code: 111, kind: ConnectionRefused, message: "Connection refused" }', ""]
- reason: connection_timed_out
  pattern: "{dial tcp{4|6|} {address}: {i/o timeout|connect: {connection|operation} timed out}|connect ETIMEDOUT {host:port}}"
  samples:
    - ['F0102 03:04:05.000000 1 main.go:9] Get "https://10.96.0.1:443/version": dial tcp 10.96.0.1:443: i/o timeout', "host=10.96.0.1 port=443"]
    - ["Error: connect ETIMEDOUT 10.96.4.2:3306", "host=10.96.4.2 port=3306"]
- reason: connection_timed_out
  pattern: "{connect timed out|Connection timed out|failed: Operation timed out|connect ETIMEDOUT|ConnectTimeout{Error|Exception|:}|failed: timeout expired|Timeout connecting to server|Timeout during connection attempt|dial timeout|Can't connect to {MySQL |}server on {word} {(110)|(timed out)}}"
  samples:
    - ["java.net.SocketTimeoutException: Connect timed out", ""]
    - ['psycopg2.OperationalError: connection to server at "db" (10.96.4.2), port 5432 failed: timeout expired', "host=db port=5432 server=postgres"]
- reason: connection_failed
  wraps: true
  pattern: "{dial tcp{4|6|} {address}: connect: {no route to host|network is unreachable|cannot assign requested address}|connect {EHOSTUNREACH|ENETUNREACH} {host:port}|Connection to node {number} ({address}) could not be established|Can't reach database server at {host}{:{port}|}|No route to host|Network is unreachable|Host is unreachable}"
  samples:
    - ["panic: dial tcp 10.1.0.9:5432: connect: no route to host", "host=10.1.0.9 port=5432"]
    - ["Error: P1001: Can't reach database server at `db:5432`", "host=db port=5432"]
    - ["[main] WARN org.apache.kafka.clients.NetworkClient - Connection to node -1 (kafka/10.96.4.2:9092) could not be established.\n[main] WARN org.apache.kafka.clients.NetworkClient - Connection to node -1 (kafka/10.96.4.2:9092) could not be established.", "host=kafka port=9092 server=kafka"]
# Hibernate asks the database for its dialect, and blames the setting when it gets no connection.
- reason: connection_failed
  wraps: true
  pattern: "{DialectResolutionInfo cannot be null|Unable to determine Dialect without JDBC metadata}"
  samples:
    - ["org.hibernate.HibernateException: Access to DialectResolutionInfo cannot be null when 'hibernate.dialect' not set", ""]
    - ["org.hibernate.HibernateException: Unable to determine Dialect without JDBC metadata (please set 'jakarta.persistence.jdbc.url')", ""]
- reason: connection_failed
  wraps: true
  pattern: "{Communications link failure|The connection attempt failed|Failed to connect to {host:port}{$}|curl: (7) |{host:port} - no response|not possible to connect to the redis server|run out of available brokers|NoBrokersAvailable|AMQPConnectionError|BrokerUnreachableException|Server selection timed out|nats: no servers available|The server was not found or was not accessible}"
  samples:
    - ["com.mysql.cj.jdbc.exceptions.CommunicationsException: Communications link failure", server=mysql]
    - ["curl: (7) Failed to connect to stock port 80 after 0 ms: Couldn't connect to server", "host=stock port=80"]
    - ["db:5432 - no response\nwaiting for the database", "host=db port=5432"]
    - ["Npgsql.NpgsqlException (0x80004005): Failed to connect to [::1]:5432", "host=::1 port=5432 server=postgres"]
