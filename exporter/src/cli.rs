//! The command line: its commands, and what holds for all their flags.

use std::ffi::OsString;
use std::path::Path;

use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};

use crate::commands::{check, dashboards, demo, diagnose, explain, mcp, record, rules, serve, tap};
use crate::logging::LogOptions;

/// Under this name on the PATH, kubectl runs it as `kubectl cause`.
const PLUGIN: &str = "kubectl-cause";

/// Says why things in Kubernetes are stuck: which object, the reason, and the command.
#[derive(Debug, clap::Parser)]
#[command(name = "kubecause", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub log: LogOptions,
}

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Watch a cluster, and serve its findings and health metrics
    Serve(serve::Options),
    /// Print what is stuck in a cluster, or in dump files, and why
    Diagnose(diagnose::Options),
    /// Say which faults are behind an alert, or behind all that fires in Alertmanager
    Explain(explain::Options),
    /// Give an assistant the diagnosis, as a read-only MCP server on standard input and output
    Mcp(mcp::Options),
    /// Say why nothing shows up: permissions, kubelets, the scrape and the rules
    Check(check::Options),
    /// Count the connections to gRPC ports by what they speak; needs CAP_NET_RAW
    Tap(tap::Options),
    /// Print and serve the findings of a recorded broken cluster; needs no cluster
    Demo(demo::Options),
    /// Record a cluster over time, for a fault that comes and goes
    Record(record::Options),
    /// Print the Prometheus alert rules
    Rules(rules::Options),
    /// Write the Grafana dashboards to a folder
    Dashboards(dashboards::Options),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

/// Exits if the command line is wrong, or asks for help.
pub fn parse() -> Cli {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let mut definition = definition();
    if arguments.first().and_then(|program| Path::new(program).file_stem()).is_some_and(|name| name == PLUGIN) {
        arguments.insert(1, "diagnose".into());
        definition = definition.mut_subcommand("diagnose", |diagnose| {
            diagnose
                .override_usage("kubectl cause [OPTIONS] [KIND/NAME | KIND NAME]")
                .display_name(PLUGIN)
                .version(env!("CARGO_PKG_VERSION"))
        });
    }
    let mut matches = definition.get_matches_from(arguments);
    let Some((name, mut of_command)) = matches.clone().remove_subcommand() else { unreachable!("it is required") };
    let parsed = match &*name {
        // As in kubectl, -A beats -n wherever it stands.
        "diagnose" if of_command.get_flag("all_namespaces") => {
            let _ = of_command.try_clear_id("namespace");
            let command = diagnose::Options::from_arg_matches(&of_command).map(Command::Diagnose);
            command.and_then(|command| Ok(Cli { command, log: LogOptions::from_arg_matches(&matches)? }))
        }
        _ => Cli::from_arg_matches_mut(&mut matches),
    };
    parsed.unwrap_or_else(|error| error.exit())
}

pub fn definition() -> clap::Command {
    let all_namespaces = Arg::new("all_namespaces")
        .short('A')
        .long("all-namespaces")
        .action(ArgAction::SetTrue)
        .help_heading(None)
        .help("Every namespace, even with -n");
    Cli::command().mut_subcommand("diagnose", |diagnose| diagnose.arg(all_namespaces)).mut_subcommands(|command| {
        let name = command.get_name().to_owned();
        command.mut_args(|arg| completed(arg, &name))
    })
}

pub fn completions(shell: clap_complete::Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut definition(), "kubecause", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// A flag that names no variable of its own gets KUBECAUSE_COMMAND_FLAG. One that states no default has none.
fn completed(mut arg: Arg, command: &str) -> Arg {
    let Some(flag) = arg.get_long() else { return arg };
    if arg.get_env().is_none() {
        let variable = format!("KUBECAUSE_{command}_{flag}").to_uppercase().replace(['.', '-'], "_");
        arg = arg.env(&*variable.leak());
    }
    let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    if matches!(arg.get_action(), ArgAction::SetTrue) {
        let switch = clap::builder::BoolishValueParser::new();
        arg.value_parser(switch).help(format!("{help} [default: off]"))
    } else if arg.get_default_values().is_empty() && !help.contains("[default: ") {
        arg.help(format!("{help} [default: none]"))
    } else {
        arg
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// Each flag of each command, global ones included.
    fn flags() -> Vec<Arg> {
        let mut definition = definition();
        definition.build();
        let all = definition.get_subcommands().flat_map(clap::Command::get_arguments);
        all.filter(|arg| arg.get_long().is_some_and(|flag| flag != "help")).cloned().collect()
    }

    #[test]
    fn the_help_of_every_flag_has_its_variable_and_one_default() {
        definition().debug_assert();
        assert!(flags().len() > 50);
        for flag in flags() {
            let variable = flag.get_env().unwrap_or_else(|| panic!("{flag} has no variable")).to_str().unwrap();
            assert!(variable.starts_with("KUBECAUSE_") && !flag.is_hide_env_set(), "{flag}");
            let help = flag.get_long_help().or(flag.get_help()).map(ToString::to_string).unwrap_or_default();
            let is_shown = flag.get_action().takes_values() && !flag.get_default_values().is_empty();
            assert_eq!(help.matches("[default: ").count() + usize::from(is_shown), 1, "{flag}: {help}");
        }
    }

    #[test]
    fn a_variable_has_one_meaning_and_kubernetes_does_not_set_it() {
        let mut meanings = BTreeMap::new();
        for flag in flags() {
            let (variable, name) = (flag.get_env().unwrap().to_str().unwrap(), flag.get_long().unwrap());
            // A Service named kubecause or kubecause-tap puts such variables into every pod of its namespace.
            assert!(!variable.ends_with("_PORT") && !variable.ends_with("_SERVICE_HOST"), "{variable}");
            let known = meanings.entry(variable.to_owned()).or_insert_with(|| name.to_owned());
            assert!(known == name || variable == "KUBECAUSE_TAP_SECRET", "{variable} is --{known} and --{name}");
            let is_private = name.ends_with("secret") || name.ends_with("token");
            assert!(!is_private || flag.is_hide_env_values_set(), "--help would print {variable}");
        }
    }
}
