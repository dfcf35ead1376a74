# What a line says about the errors around it. The first that matches counts.

- remark: gave_up
  pattern: "{^}{exit status {number}|{command |process |}{exited|terminated|failed} with {exit |}{code|status}{:|} {number}|Aborted{ (core dumped)|}|Aborting|Exiting{ due to {an |}error{s|}|}|Quitting|Bye}{$}"
  samples: ["exit status 1", "Aborted (core dumped)", "2026-01-02T03:04:05.000000Z 0 [ERROR] [MY-010119] [Server] Aborting"]
- remark: gave_up
  pattern: "{^}{{failed|unable} to|could not|cannot|can't|error} {start|starting|run|running|init{ialize|}|initializing|connect{ing|} to|load|loading|boot}{ {words}|}{, exiting|. Exiting|}{$}"
  samples: ["ERROR Failed to start the server", "Could not connect to the database, exiting."]
- remark: gave_up
  pattern: "{^}{Application {run|startup} failed{. Exiting|}|Startup failed|Fatal error loading the DB{*}|Failed listening on port {*}aborting|still could not bind()|could not create any TCP/IP sockets|no listening sockets available{*}|AH00015: {*}|Can't connect to ({*})|BEGIN failed--{*}|configuration file {word} test failed}{$}"
  samples: ["ERROR:    Application startup failed. Exiting.", "nginx: [emerg] still could not bind()"]
- remark: gave_up
  pattern: "{Worker failed to boot|App failed to load|Worker (pid:{number}) exited with code|Could not create the Java Virtual Machine|A fatal exception has occurred. Program will exit|Error starting ApplicationContext|app crashed - waiting for file changes|exited unexpectedly{,|} with exit code|entered FATAL state|Unable to start Kestrel{$}|Unable to create mmap-ed active query log|: line {number}: {number} Aborted|{Fatal errors|Error(s)} found in configuration|did not exit normally|died while starting up|data directory {word} is unusable}"
  samples: ["gunicorn.errors.HaltServer: <HaltServer 'Worker failed to boot.' 3>"]
- remark: gave_up
  pattern: "{^}{Node.js v{number}|npm {ERR!|error}|ELIFECYCLE|error Command failed with exit code|make: {*}Error {number}|note: run with 'RUST_BACKTRACE|Tasks: TOP|{Try|Run|See|Use} '{*}{--help|-h}'|For more information, try}"
  samples: ["Node.js v22.1.0", "npm ERR! code 1", "Try 'server --help' for more information."]
- remark: gave_up
  pattern: "{giving up|gave up|{max{imum|}|too many|all|out of} {number of |connection |}{retries|attempts}{ reached| exceeded| exhausted| failed|}{$}|after {number} {attempts|retries|tries}{$}|{retries|attempts} {exhausted|exceeded}{$}|failed to wait for {*}caches to sync{*}timed out waiting|timed out waiting for {the |}caches to sync}"
  samples: ["no database after 5 attempts", "Max retries reached.", 'E0102 03:04:05.000000 1 main.go:9] failed to wait for pod caches to sync: timed out waiting for cache to be synced']

- remark: signalled
  pattern: "{{received|caught|got|handling}{ a|}{ shutdown| termination| os|} {signal{:|} {'|}|}{SIGTERM|SIGINT|SIGQUIT|term{inated|}{edge}|interrupt|15{edge}}|{SIGTERM|SIGINT|SIGQUIT}{)|}{ signal|} received|received {a |}{shutdown|termination} signal|received {fast|smart} shutdown request|{shutdown|termination} signal received}"
  samples: ["Received SIGTERM, shutting down", "[INFO] Handling signal: term", "signal 15 (SIGTERM) received, exiting"]

- remark: fatal_report
  pattern: "{^}{APPLICATION FAILED TO START{$}|thread 'main' {({number}) |}panicked|*** FATAL CONFIG FILE ERROR|The command could not be loaded|migrate found failed migrations|Error opening zip file or JAR|Error occurred during initialization of {VM|boot layer}|{bin/|}{rails|rake} aborted|You must install or update .NET|# There is insufficient memory for the Java|Error: Database is uninitialized|Error: P{number}{$}|Error: Prisma schema validation}"
  samples: ["APPLICATION FAILED TO START", "thread 'main' panicked at src/main.rs:2:5:"]
- remark: fatal_report
  pattern: "directory {word} exists but is not empty"
  samples: ['initdb: error: directory "/data" exists but is not empty']
- remark: fatal
  pattern: "{^}{Exception in thread 'main'|Unhandled exception{.|:} |PHP {Fatal|Parse} error|Fatal error|Terminating due to|terminate called|Process terminated.|Unrecognized {VM |}option|Error: Could not find or load main class|exec {word}: }"
  samples: ['Exception in thread "main" java.lang.Error']
- remark: fatal
  pattern: "{Application run failed|Application startup failed|Exception in worker process|Hosting failed to start|Failed to start application|Exiting due to|{,|.|;|:} {exiting|terminating|aborting|shutting down|stopping}{$}|initAndListen, terminating}"
  samples: ["the license has run out, exiting"]
# A shell ends on these. The runtime often logs what it echoed just before, on standard output, after them.
- remark: fatal
  pattern: ": {variable}: {unbound variable|parameter not set|parameter null or not set}"
  samples: ["/entrypoint.sh: line 4: TARGET: unbound variable"]

- remark: about_a_client
  pattern: "{number} [{Note|Warning}] {*}{Access denied for user|Too many connections|Aborted connection}"
  samples: ["2026-01-02T03:04:05.000000Z 81 [Note] Access denied for user 'shop'@'10.1.0.5' (using password: YES)"]
- remark: about_a_client
  pattern: "[{number}] {{word} |}FATAL: {password authentication|no pg_hba|role |database '|sorry, too many|remaining connection|the database system is|terminating |connection to client|unsupported frontend}"
  samples: ['2026-01-02 03:04:05.000 UTC [81] FATAL:  password authentication failed for user "shop"']
- remark: tolerated
  pattern: "{using {the |}default|defaulting to|default{s|} to |fall{ing|s|} back|{gap}ignor{ing|ed}{edge}|{edge}skipping|continuing|proceeding {anyway|without}|{edge}non-fatal|will be disabled|, disabling|DeprecationWarning|is deprecated|UserWarning}"
  samples: ["CACHE_URL is not set, using the default", "cannot read /etc/app/extra.conf, ignoring"]
- remark: tolerated
  pattern: "{{traces|metrics|logs} export|Failed to {export|upload} {spans|span|traces|metrics|logs|batch}|exporting {traces|spans|metrics}|export {traces|spans|metrics} to|{zipkin|jaeger}{*}{report|span|flush}|Spans were dropped|TLS handshake error from}"
  samples: ["traces export: dial tcp 10.96.0.9:4317: connect: connection refused"]

- remark: retrying
  pattern: "{{edge}retrying|will {retry|try again|be retried}|{edge}retry{ing|} {in|after|#}{ |}{number}|try{ing|} again in|reconnecting|{edge}attempt{ |=|: | #}{number}|{edge}retry {number}|waiting {for|on|until} |backing off|- sleeping|not {yet |}ready|, client: {word}, server:|reflector.go:|error retrieving resource lock}"
  samples: ["Retrying in 5 seconds", "Waiting for the database...", "connection failed (attempt 3/10)"]

- remark: footnote
  pattern: "{^}{{HINT|DETAIL|CONTEXT|STATEMENT|help|tip|Require stack}:|{pg_dump|pg_dumpall|pg_restore|pg_basebackup}: {detail|hint}:|For {more|further} |More details |(Background on this|(See full trace|(Use 'node|npm notice|Run 'bundle install'|info Visit|- /|# {/|An error report}|----- Native stack|<--- |could not create listen socket|Do you already have another mysqld}"
  samples: ["(Background on this error at: https://example.com/e)"]

- remark: noise
  pattern: "{shutting down|shut{ |}down{edge}|Now exiting|{edge}stopp{ing|ed}{edge}|{edge}clos{ing|ed} {*}{connection|pool|server|factory|context|client|database}|Worker exiting|cleaning up|Pausing ProtocolHandler|Destroying ProtocolHandler|was sent SIGTERM|Booting worker|Control socket listening|goodbye|Finished server process}"
  samples: ["Shutting down the pool", "HikariPool-1 - Shutdown completed.", "[INFO] Worker exiting (pid: 8)"]
- remark: noise
  pattern: "{^}{Please|Make sure|Did you mean|See|Run|Check|Read more|Visit|Learn more|To learn} "
  samples: ["See https://example.com/setup for help."]

- remark: working
  pattern: "{listening {on|at|for}|{server|service|application|app} {is |has |}{started|running|ready|listening}|started {*}in {number}|started on|running on {http|port|{host:port}}|serving {on|at|http}|ready to {accept|handle|serve}|ready for connections|startup complete|{edge}connected to|connection established|successfully|succeeded|{GET|POST|PUT|HEAD|DELETE} /{*} {200|201|204|301|302|304}{edge}}"
  samples: ["Listening on :8080", "Started Shop in 4.2 seconds", '10.1.0.1 - - "GET /healthz HTTP/1.1" 200 2']
