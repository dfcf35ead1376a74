# What a program finds around it does not suit it: its data, its privileges, its node or its cluster.

- reason: incompatible_data
  pattern: "{database files are incompatible with server|Can't handle RDB format version|cannot downgrade a node from version|cannot upgrade a node from version|Invalid MySQL server {downgrade|upgrade}|Unsupported redo log format|{Invalid|Found an invalid} featureCompatibilityVersion|Wrong mongod version}"
  samples:
    - ["2026-01-02 03:04:05.000 UTC [1] FATAL:  database files are incompatible with server\n2026-01-02 03:04:05.000 UTC [1] DETAIL:  The data directory was initialized by PostgreSQL version 14, which is not compatible with this version 17.1.", ""]
    - ["java.lang.IllegalStateException: cannot downgrade a node from version [8.9.0] to version [8.8.0]", ""]
- reason: version_mismatch
  pattern: "{server version mismatch|but this version of {the Node.js Driver|PyMongo|the Go driver|the driver} requires|is too old. Minimum supported API version|is too new. Maximum supported API version|UnsupportedVersionException: The broker does not support}"
  samples:
    - ["pg_dump: error: aborting because of server version mismatch\npg_dump: detail: server version: 15.4; pg_dump version: 13.11", ""]
    - ["pymongo.errors.ConfigurationError: Server at db:27017 reports wire version 5, but this version of PyMongo requires at least 6 (MongoDB 3.6).", ""]
    - ["Error response from daemon: client version 1.41 is too old. Minimum supported API version is 1.44", ""]
- reason: folder_not_empty
  pattern: "{directory {path} exists but is not empty|--initialize specified but the data directory has files in it|'lost+found' is not in the form of topic-partition}"
  samples:
    - ["initdb: error: directory \"/var/lib/db\" exists but is not empty\ninitdb: detail: It contains a lost+found directory, perhaps due to it being a mount point.\ninitdb: hint: Using a mount point directly as the data directory is not recommended.\nCreate a subdirectory under the mount point.", path=/var/lib/db]
- reason: folder_for_file
  pattern: "{Is a directory: {/path}|{gap}{/path}{: | (| failed (21: }Is a directory|EISDIR: illegal operation on a directory}"
  samples:
    - ["panic: read /etc/app/app.yaml: is a directory", path=/etc/app/app.yaml]
    - ["IsADirectoryError: [Errno 21] Is a directory: '/etc/app/app.yaml'", path=/etc/app/app.yaml]
- reason: missing_database
  pattern: "{database {name} does not exist|Unknown database {name}}"
  also: "{database '{*}' does not exist|Unknown database '}"
  samples:
    - ['panic: pq: database "shop" does not exist', name=shop]
    - ["java.sql.SQLSyntaxErrorException: Unknown database 'shop'", name=shop]

# The runtime has found the file by then. What the kernel misses is the program that should run it.
- reason: missing_interpreter
  pattern: "{^}exec {/path}: no such file or directory"
  samples: [["exec /entrypoint.sh: no such file or directory", path=/entrypoint.sh]]
- reason: missing_interpreter
  pattern: "{exec user process caused{:|} {'|}no such file or directory|{/path}: {{word}: bad interpreter|cannot execute: required file not found}}"
  samples:
    - ["standard_init_linux.go:228: exec user process caused: no such file or directory", ""]
- reason: old_runtime
  pattern: "{UnsupportedClassVersionError|LinkageError occurred while loading main class}"
  within: "UnsupportedClassVersionError"
  samples:
    - ["Error: LinkageError occurred while loading main class a.Main\n\tjava.lang.UnsupportedClassVersionError: a/Main has been compiled by a more recent version of the Java Runtime", ""]

- reason: not_permitted
  with: {operation: change_owner}
  pattern: "{changing ownership of {path}: |chown: {/path}: |chown('{/path}', {number}) failed (1: }Operation not permitted"
  samples:
    - ["chown: changing ownership of '/var/lib/db': Operation not permitted", "operation=change_owner path=/var/lib/db"]
    - ['nginx: [emerg] chown("/var/cache/nginx/client_temp", 101) failed (1: Operation not permitted)', "operation=change_owner path=/var/cache/nginx/client_temp"]
- reason: not_permitted
  with: {operation: switch_user}
  pattern: "{failed switching to|{edge}set{groups|{res|re|}{uid|gid}}{edge}|cannot set groups}{*}Operation not permitted"
  samples:
    - ['error: failed switching to "cache": operation not permitted', operation=switch_user]
    - ["su-exec: setgroups: Operation not permitted", operation=switch_user]
- reason: not_permitted
  with: {operation: execute}
  pattern: "{^}exec {/path}: operation not permitted"
  samples: [["exec /usr/bin/server: operation not permitted", "operation=execute path=/usr/bin/server"]]

- reason: out_of_watches
  pattern: "{{inotify|watcher}{*}too many open files|inotify {instance|watch} limit reached|on the number of inotify {instances|watches} has been reached|System limit for number of file watchers reached}"
  samples:
    - ["panic: failed to create fsnotify watcher: too many open files", ""]
    - ["OSError: [Errno 24] inotify instance limit reached", ""]
- reason: missing_api_kind
  pattern: "no matches for kind {{name} in version|}"
  samples: [['panic: no matches for kind "Widget" in version "example.com/v1"', name=Widget]]
# The kubelet sets NAME_PORT to such a URL for each Service.
- reason: service_link
  pattern: "tcp://{number}.{number}.{number}.{number}:{number}"
  also: "{ParseInt|ParseUint|Atoi|invalid literal for int|NumberFormatException|valid integer|not a valid port|invalid port|to type int|must be a number}"
  samples:
    - ["ValueError: invalid literal for int() with base 10: 'tcp://10.96.0.7:6379'", ""]
    - ['java.lang.NumberFormatException: For input string: "tcp://10.96.0.7:80"', ""]
