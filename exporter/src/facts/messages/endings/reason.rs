//! Why a run ended. The names here are written to snapshots and JSON, so they are never changed.

use serde::{Deserialize, Serialize};

use super::fields::{ApiName, FilePath, Flag, Host, Identifier, VariableName};

/// A field is None if the log does not give it, or gives something that is not valid in its place.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ExitReason {
    /// An environment variable is not set.
    MissingVariable {
        name: Option<VariableName>,
    },
    /// A setting has no value. It may come from a variable, a flag or a file: `spring.datasource.url`.
    MissingSetting {
        name: Option<Identifier>,
    },
    MissingFile {
        path: Option<FilePath>,
    },
    /// A shell did not find a program.
    MissingCommand {
        name: Option<FilePath>,
    },
    /// A module, class or shared library.
    MissingModule {
        name: Option<Identifier>,
    },
    /// A flag is unknown, lacks its value or has a wrong one.
    BadFlag {
        flag: Option<Flag>,
    },
    BadConfig {
        path: Option<FilePath>,
        line: Option<u32>,
    },
    NameNotResolved {
        host: Option<Host>,
    },
    ConnectionRefused {
        address: Option<Address>,
        server: Option<Server>,
    },
    ConnectionTimedOut {
        address: Option<Address>,
        server: Option<Server>,
    },
    /// For another reason, or for one that the client does not tell.
    ConnectionFailed {
        address: Option<Address>,
        server: Option<Server>,
    },
    AuthenticationRefused {
        address: Option<Address>,
        server: Option<Server>,
    },
    TooManyConnections {
        address: Option<Address>,
        server: Option<Server>,
    },
    /// The certificate of a server that it calls.
    BadCertificate {
        fault: CertificateFault,
        address: Option<Address>,
    },
    PermissionDenied {
        path: Option<FilePath>,
    },
    /// It may not listen on a port below 1024.
    PrivilegedPort {
        port: Option<u16>,
    },
    ReadOnlyFilesystem {
        path: Option<FilePath>,
    },
    AddressInUse {
        port: Option<u16>,
    },
    DiskFull {
        path: Option<FilePath>,
    },
    /// The API's RBAC refuses a request.
    Forbidden(ForbiddenRequest),
    /// The runtime's own limit, which is not the kernel's kill.
    OutOfMemory {
        area: MemoryArea,
    },
    WrongArchitecture,
    MigrationFailed {
        tool: Option<MigrationTool>,
    },
    /// Another version of the program wrote its data.
    IncompatibleData,
    /// It is a client, and its version does not suit the server.
    VersionMismatch,
    /// It sets up its data only in an empty folder.
    FolderNotEmpty {
        path: Option<FilePath>,
    },
    /// It reads a file, and finds a folder.
    FolderForFile {
        path: Option<FilePath>,
    },
    /// The server answers, and has no database of that name.
    MissingDatabase {
        name: Option<Identifier>,
    },
    /// The program is there, but not its `#!` interpreter or its dynamic loader.
    MissingInterpreter {
        path: Option<FilePath>,
    },
    /// Its classes are for a newer Java.
    OldRuntime,
    /// It lacks a capability.
    NotPermitted {
        operation: Operation,
        path: Option<FilePath>,
    },
    /// The node's limit on inotify.
    OutOfWatches,
    /// The API does not serve a kind that it uses.
    MissingApiKind {
        name: Option<Identifier>,
    },
    /// It takes a variable that the kubelet sets for a Service for a port of its own settings.
    ServiceLink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    ChangeOwner,
    SwitchUser,
    Execute,
}

impl ExitReason {
    /// Whether another server is involved, so that trying again may help.
    pub fn is_about_a_call(&self) -> bool {
        matches!(
            self,
            Self::NameNotResolved { .. }
                | Self::ConnectionRefused { .. }
                | Self::ConnectionTimedOut { .. }
                | Self::ConnectionFailed { .. }
                | Self::AuthenticationRefused { .. }
                | Self::TooManyConnections { .. }
                | Self::BadCertificate { .. }
                | Self::Forbidden(_)
        )
    }

    /// Whether the call never got to a server.
    pub fn is_a_failure_to_reach(&self) -> bool {
        matches!(
            self,
            Self::NameNotResolved { .. }
                | Self::ConnectionRefused { .. }
                | Self::ConnectionTimedOut { .. }
                | Self::ConnectionFailed { .. }
        )
    }

    /// The kind of server that it failed to connect to.
    pub fn server(&self) -> Option<Server> {
        match self {
            Self::ConnectionRefused { server, .. }
            | Self::ConnectionTimedOut { server, .. }
            | Self::ConnectionFailed { server, .. } => *server,
            _ => None,
        }
    }

    /// The host that it failed to call or to resolve.
    pub fn host(&self) -> Option<&Host> {
        match self {
            Self::NameNotResolved { host } => host.as_ref(),
            _ => self.address().map(|address| &address.host),
        }
    }

    /// The address that it failed to call.
    pub fn address(&self) -> Option<&Address> {
        match self {
            Self::ConnectionRefused { address, .. }
            | Self::ConnectionTimedOut { address, .. }
            | Self::ConnectionFailed { address, .. }
            | Self::AuthenticationRefused { address, .. }
            | Self::TooManyConnections { address, .. }
            | Self::BadCertificate { address, .. } => address.as_ref(),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Address {
    /// The name where the log gives both a name and an IP address.
    pub host: Host,
    pub port: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ForbiddenRequest {
    /// None if the user is not a ServiceAccount.
    pub account: Option<Account>,
    pub verb: ApiName,
    /// With its subresource: `pods/log`.
    pub resource: ApiName,
    /// None for the core group.
    pub group: Option<ApiName>,
    /// None at the cluster scope.
    pub namespace: Option<ApiName>,
}

/// A ServiceAccount.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Account {
    pub namespace: ApiName,
    pub name: ApiName,
}

/// What the client's library says that it was calling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Server {
    Mysql,
    Postgres,
    Mssql,
    Redis,
    Mongodb,
    Kafka,
    Amqp,
    Cassandra,
    Elasticsearch,
    Nats,
}

impl Server {
    /// Those that turn clients away at a limit on connections, and say so in their own logs.
    pub const COUNTING_CONNECTIONS: [Self; 2] = [Self::Mysql, Self::Postgres];

    /// Whether a database or a queue has it.
    pub fn has_usual_port(port: u16) -> bool {
        <Self as strum::VariantArray>::VARIANTS.iter().any(|server| server.usual_port() == port)
    }

    pub fn usual_port(self) -> u16 {
        match self {
            Self::Mysql => 3306,
            Self::Postgres => 5432,
            Self::Mssql => 1433,
            Self::Redis => 6379,
            Self::Mongodb => 27017,
            Self::Kafka => 9092,
            Self::Amqp => 5672,
            Self::Cassandra => 9042,
            Self::Elasticsearch => 9200,
            Self::Nats => 4222,
        }
    }
}

impl ExitReason {
    /// The port of a server that has no connection left, if the log does not say which server that is.
    pub fn port_of_unnamed_crowded_server(&self) -> Option<u16> {
        let Self::TooManyConnections { address: None, server: Some(server) } = self else { return None };
        Server::COUNTING_CONNECTIONS.contains(server).then(|| server.usual_port())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CertificateFault {
    Untrusted,
    /// Or not valid yet.
    Expired,
    WrongName,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MemoryArea {
    JavaHeap,
    JavaMetaspace,
    JavaDirect,
    NodeHeap,
    DotnetHeap,
    /// PHP's `memory_limit`.
    PhpLimit,
    /// The system refused an allocation or a thread, in any runtime.
    Native,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MigrationTool {
    Flyway,
    Liquibase,
    Alembic,
    Django,
    Rails,
    Prisma,
    Knex,
    Typeorm,
    GolangMigrate,
    Goose,
}
