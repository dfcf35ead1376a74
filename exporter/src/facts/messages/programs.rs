//! What runc and crun say of a program that they cannot run, be it a container's or a probe's.

use crate::facts::{BadProgram, Name};

const MOST_PATH_CHARS: usize = 100;
const COMMAND_LINE: &str = "(a command line)";

pub fn parse(message: &str) -> Option<BadProgram> {
    if message.contains("no command specified") {
        return Some(BadProgram::Unspecified);
    }
    let (program, error) = quoted_program(message)?;
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "/._-+".contains(c);
    let name =
        ((1..=MOST_PATH_CHARS).contains(&program.len()) && program.chars().all(is_plain)).then(|| Name::from(program));
    let error = error.to_lowercase();
    if error.contains("permission denied") || error.contains("is a directory") {
        Some(BadProgram::NotExecutable(name))
    } else if ["not found", "no such file", "file name too long"].iter().any(|phrase| error.contains(phrase)) {
        Some(if program.contains(' ') { BadProgram::CommandLine } else { BadProgram::Missing(name) })
    } else {
        None
    }
}

pub fn quotes_a_command(message: &str) -> bool {
    quoted_program(message).is_some()
}

/// The program, and what follows it. Each layer that passes the message on may escape its quotes again.
fn quoted_program(message: &str) -> Option<(&str, &str)> {
    if let Some((_, rest)) = message.split_once("executable file `") {
        return rest.rsplit_once('`');
    }
    let quoted = message
        .match_indices("exec: ")
        .find_map(|(at, start)| message[at + start.len()..].trim_start_matches('\\').strip_prefix('"'))?;
    let (program, error) = quoted.split_once("\": ").unwrap_or((quoted, ""));
    Some((program.trim_end_matches('\\'), error))
}

/// Words that parse to the same, with nothing else of the command in them.
pub fn restate(program: &BadProgram) -> String {
    let (name, error) = match program {
        BadProgram::Missing(name) => (name.as_deref(), "executable file not found"),
        BadProgram::NotExecutable(name) => (name.as_deref(), "permission denied"),
        BadProgram::CommandLine => (Some(COMMAND_LINE), "executable file not found"),
        BadProgram::Unspecified => return "no command specified".into(),
    };
    format!("exec: \"{}\": {error}", name.unwrap_or("…"))
}
