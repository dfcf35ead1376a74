//! A program that cannot start as it is built or set up.

use std::collections::BTreeSet;

use serde_json::json;

use super::files::Place;
use super::{Case, Explanation, Fault};
use crate::diagnosis::model::{Action, Command, FailingContainer, PLACEHOLDER, Step};
use crate::diagnosis::shared::{kubectl, platform, template};
use crate::facts::messages::endings::MigrationTool;
use crate::facts::{ConfigPlace, ConfigUse, Name, Role};
use crate::text::{list, nearest};

const MOST_NAMED: usize = 3;

impl Case<'_, '_> {
    pub(super) fn missing_variable(self, name: Option<&str>) -> Explanation {
        let Some(name) = name else {
            let fix = vec![Step::say("See in its log which variable it is, and set that")];
            return Explanation::new(Fault::Lasting, "an environment variable that it needs is not set", fix);
        };
        let variables = self.setup().into_iter().flat_map(|setup| &setup.variables).map(|variable| &**variable);
        let is_listed = variables.clone().any(|variable| variable == name);
        let near = nearest(name, variables).filter(|near| !is_listed && is_a_slip(name, near));
        let mut fix = Vec::from_iter(
            near.map(|near| Step::say(format!("It sets {near}. If that is meant to be {name}, rename it"))),
        );
        if is_listed {
            fix.push(Step::say(format!(
                "Its env has {name}, so the value is empty, or comes from an optional key that is missing. Give it one"
            )));
        } else {
            fix.extend(self.set_variable_steps(name));
            fix.extend(self.variable_sources().map(|sources| {
                Step::say(format!("Or add the key {name} to what it takes its variables from: {sources}"))
            }));
        }
        let state = if is_listed { "has no value" } else { "is not set" };
        Explanation::new(Fault::Lasting, format!("environment variable {name} {state}"), fix)
    }

    fn set_variable_steps(self, name: &str) -> Vec<Step> {
        let (workload, container) = (self.workload, self.failing.container);
        let env = json!({"env": [{"name": name, "value": PLACEHOLDER}]});
        let spec = template::containers_patch([(&container.name, container.role, env)]);
        let command = if container.role == Role::Main {
            let setting = format!("{name}={PLACEHOLDER}");
            let line = format!(
                "{} -c {} {}",
                kubectl::on("set env", workload),
                kubectl::quote(&container.name),
                kubectl::quote(&setting)
            );
            Command::editing(workload, Action::Merge(json!({"spec": {"template": {"spec": spec}}})), line)
        } else {
            // Older releases of `kubectl set env` do not find init containers.
            template::patch_command(workload, &spec)
        };
        let mut steps = self.command_steps(&format!("Set {name}"), command.told_by_its_step());
        for step in steps.iter_mut().filter(|step| step.tells_its_edits()) {
            step.text += &format!(". Put its value in place of {PLACEHOLDER}");
        }
        steps
    }

    /// The objects of its `envFrom`.
    fn variable_sources(self) -> Option<String> {
        let FailingContainer { pod, container, .. } = self.failing;
        let is_whole = |config: &&ConfigUse| matches!(&config.place, ConfigPlace::AllVariables { container: of, .. } if *of == container.name);
        let whole = pod.spec.configs.iter().filter(is_whole);
        let sources: BTreeSet<String> = whole.map(|config| format!("{} {}", config.kind(), config.name)).collect();
        (!sources.is_empty()).then(|| list(sources, MOST_NAMED))
    }

    pub(super) fn missing_setting(self, name: Option<&str>) -> Explanation {
        let clause = name
            .map_or("a setting that it needs has no value".into(), |name| format!("its setting {name} has no value"));
        let fix =
            vec![Step::say("Give it a value where the program reads it: in a variable, an argument or a config file")];
        let sources = self.variable_sources().map(|sources| format!("It takes variables from {sources}"));
        Explanation::new(Fault::Lasting, clause, fix).shown_by(sources)
    }

    pub(super) fn missing_command(self, name: Option<&str>) -> Explanation {
        let clause = format!("its shell does not find {}", name.unwrap_or("a program"));
        let mut fix = vec![Step::say("Correct the program's name or the PATH, or use an image that has the program")];
        // A carriage return is no valid name, so that is how a script with CRLF comes here.
        fix.extend(name.is_none().then(|| {
            Step::say(
                "If its log shows a carriage return in the name, give the script LF line endings in place of CRLF",
            )
        }));
        Explanation::new(Fault::Lasting, clause, fix).shown_by(self.image_evidence())
    }

    pub(super) fn missing_interpreter(self, place: Place) -> Explanation {
        let program = place.steady().unwrap_or("its program".into());
        let fix = vec![
            Step::say(
                "If it is a script, give it LF line endings in place of CRLF, and a #! line that names a shell of the image",
            ),
            Step::say(
                "If it is a binary, link it statically, or use a base image with the C library that it was built for",
            ),
        ];
        Explanation::new(Fault::Lasting, format!("the interpreter or loader of {program} does not exist"), fix)
            .shown_by(self.image_evidence())
    }

    pub(super) fn old_runtime(self) -> Explanation {
        let fix =
            vec![Step::say("Use a base image with the Java that it was compiled for, or compile it for the image's")];
        Explanation::new(Fault::Lasting, "it was compiled for a newer Java version than its image has", fix)
            .shown_by(self.image_evidence())
    }

    pub(super) fn missing_module(self, name: Option<&str>) -> Explanation {
        let clause =
            name.map_or("it lacks a module or library".into(), |name| format!("it lacks the module or library {name}"));
        let fix = vec![Step::say(
            "Build the image with it, or use one that has it. Check too that no volume is mounted over it",
        )];
        Explanation::new(Fault::Lasting, clause, fix).shown_by(self.image_evidence())
    }

    pub(super) fn bad_flag(self, flag: Option<&str>) -> Explanation {
        let clause =
            flag.map_or("it rejects its arguments".into(), |flag| format!("it rejects the flag {flag}, or its value"));
        let variables = self.setup().into_iter().flat_map(|setup| &setup.variables);
        let holds_flags = |name: &&Name| ["_OPTS", "_OPTIONS", "_ARGS", "_FLAGS"].iter().any(|end| name.ends_with(end));
        let others = list(variables.filter(holds_flags), MOST_NAMED);
        let others = if others.is_empty() { others } else { format!(", or the flags in {others}") };
        let change =
            format!("Correct the container's command or args{others}, to what this version of the program takes");
        let fix = vec![self.edit_step(&change)];
        Explanation::new(Fault::Lasting, clause, fix).shown_by(self.image_evidence())
    }

    pub(super) fn wrong_architecture(self) -> Explanation {
        let Self { view, workload, failing } = self;
        let fix = match platform::selector_that_works(view, workload, failing.pod) {
            Some((change, spec)) => self.patch_steps(&change, &spec),
            None => vec![
                self.edit_step(platform::USE_ANOTHER_IMAGE),
                Step::say("If the program is a script, give it a #! line"),
            ],
        };
        Explanation::new(Fault::Lasting, "its program is not in a format that its node can run", fix)
            .shown_by(platform::evidence(view, failing.pod))
    }

    pub(super) fn failed_migration(self, tool: Option<MigrationTool>) -> Explanation {
        let tool = tool.map_or("database", |tool| match tool {
            MigrationTool::Flyway => "Flyway",
            MigrationTool::Liquibase => "Liquibase",
            MigrationTool::Alembic => "Alembic",
            MigrationTool::Django => "Django",
            MigrationTool::Rails => "Rails",
            MigrationTool::Prisma => "Prisma",
            MigrationTool::Knex => "Knex",
            MigrationTool::Typeorm => "TypeORM",
            MigrationTool::GolangMigrate => "golang-migrate",
            MigrationTool::Goose => "goose",
        });
        let fix = vec![
            Step::say(
                "See in its log which migration it is, and in the database how much of it was applied, and whether it left a lock",
            ),
            Step::say(
                "Going back to an earlier image does not undo a migration, so check that the earlier one suits the schema",
            ),
        ];
        Explanation::new(Fault::MayLieElsewhere, format!("its {tool} migration fails"), fix)
    }

    pub(super) fn privileged_port(self, port: Option<u16>) -> Explanation {
        let port = port.map_or("a port below 1024".into(), |port| format!("port {port}"));
        let mut fix = vec![Step::say(
            "Make it listen on a port above 1023. Its Service can keep its port, with another targetPort",
        )];
        fix.extend((!self.failing.pod.spec.host_network).then(|| {
            self.edit_step(
                "Or add the sysctl net.ipv4.ip_unprivileged_port_start, with the value 0, to its pods' securityContext",
            )
        }));
        Explanation::new(Fault::Lasting, format!("it has no permission to listen on {port}"), fix)
    }

    pub(super) fn address_in_use(self, port: Option<u16>) -> Explanation {
        let FailingContainer { pod, container, .. } = self.failing;
        let others =
            pod.spec.containers.iter().filter(|other| other.name != container.name && other.role != Role::Init);
        let others: Vec<_> = others.map(|other| &other.name).collect();
        let (fault, advice) = match (pod.spec.host_network, &pod.node) {
            (true, Some(node)) => (
                Fault::MayPass,
                format!(
                    "It is on the host's network. See what else listens there on node {node}, and move one of the two"
                ),
            ),
            _ if others.is_empty() => {
                (Fault::Lasting, "It is alone in its pod, so it opens the port twice. Check its settings".into())
            }
            _ => (
                Fault::Lasting,
                format!(
                    "It shares its address with container {}. Make each listen on a port of its own",
                    list(others, MOST_NAMED)
                ),
            ),
        };
        let port = port.map_or("the port that it wants".into(), |port| format!("port {port}"));
        Explanation::new(fault, format!("{port} is already in use"), vec![Step::say(advice)])
    }

    pub(super) fn image_evidence(self) -> Option<String> {
        self.failing.container.image.as_ref().map(|image| format!("Its image is {image}"))
    }
}

/// Variables of one family are alike too, as DB_PORT and DB_HOST are. A slip differs in one letter, or
/// keeps the last word.
fn is_a_slip(wanted: &str, set: &str) -> bool {
    let last_word = |name: &'_ str| name.rsplit('_').next().map(str::to_owned);
    strsim::damerau_levenshtein(wanted, set) == 1 || last_word(wanted) == last_word(set)
}
