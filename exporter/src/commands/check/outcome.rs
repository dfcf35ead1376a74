//! What the checks found, and how it is printed.

use std::fmt;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};

use crate::outputs::terminal::Sheet;
use crate::text::{count, one_line};

const INDENT: &str = "                      ";
const MOST_CHARS: usize = 4000;

#[derive(Debug)]
pub enum Outcome {
    Fine(String),
    Problem {
        what: String,
        fix: String,
        commands: Vec<String>,
    },
    /// It may be a mistake, or may be meant.
    Warning(String),
    /// It does not apply, or is better checked from elsewhere.
    Skipped(String),
    /// It had to be checked, and could not be.
    Unknown(String),
}

impl Outcome {
    pub fn problem(
        what: impl Into<String>,
        fix: impl Into<String>,
        commands: impl IntoIterator<Item = String>,
    ) -> Self {
        Self::Problem { what: what.into(), fix: fix.into(), commands: commands.into_iter().collect() }
    }
}

#[derive(Default)]
pub struct Checklist(Vec<(&'static str, Outcome)>);

impl Checklist {
    pub fn add(&mut self, topic: &'static str, outcomes: impl IntoIterator<Item = Outcome>) {
        self.0.extend(outcomes.into_iter().map(|outcome| (topic, outcome)));
    }

    pub fn exit_code(&self) -> ExitCode {
        self.verdict().0.into()
    }

    fn verdict(&self) -> (u8, String) {
        let number = |is: fn(&Outcome) -> bool| self.0.iter().filter(|(_, outcome)| is(outcome)).count();
        match number(|outcome| matches!(outcome, Outcome::Problem { .. })) {
            0 if number(|outcome| matches!(outcome, Outcome::Unknown(_))) > 0 => {
                (2, "Cannot tell: a check could not be made.".into())
            }
            0 => match number(|outcome| matches!(outcome, Outcome::Skipped(_))) {
                0 => (0, "No problem found.".into()),
                skipped => (0, format!("No problem found; {} skipped.", count(skipped, "check"))),
            },
            problems => (1, format!("{}.", count(problems, "problem"))),
        }
    }
}

impl fmt::Display for Checklist {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = Sheet::new(crate::commands::screen());
        let (bold, typed) = (Style::new().bold(), AnsiColor::Cyan.on_default());
        for (topic, outcome) in &self.0 {
            let (word, style, text) = match outcome {
                Outcome::Fine(text) => ("ok", AnsiColor::Green.on_default(), text),
                Outcome::Problem { what, .. } => ("PROBLEM", AnsiColor::Red.on_default().bold(), what),
                Outcome::Warning(text) => ("warning", AnsiColor::Yellow.on_default(), text),
                Outcome::Skipped(text) => ("skipped", Style::new().dimmed(), text),
                Outcome::Unknown(text) => ("UNKNOWN", AnsiColor::Yellow.on_default().bold(), text),
            };
            out.wrap(&format!("{style}{word:<9}{style:#}{topic:<13}"), INDENT, &one_line(text, MOST_CHARS));
            if let Outcome::Problem { fix, commands, .. } = outcome {
                out.wrap(&format!("{:<9}{:<13}", "", "  Fix"), INDENT, &one_line(fix, MOST_CHARS));
                for command in commands {
                    out.line(format_args!("{INDENT}  {typed}{}{typed:#}", one_line(command, MOST_CHARS)));
                }
            }
        }
        writeln!(formatter, "{out}\n{bold}{}{bold:#}", self.verdict().1)
    }
}
