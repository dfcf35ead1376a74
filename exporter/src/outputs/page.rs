//! The report as a web page. It needs no script and no outside asset.

use std::fmt::{self, Write};

use super::prose;
use crate::report::{Finding, Report};

const MOST_FINDINGS: usize = 500;
const MOST_HELD_UP: usize = 50;

pub struct Page<'a>(pub &'a Report);

impl fmt::Display for Page<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = self.0;
        write!(
            out,
            "<!doctype html><html lang=en><meta charset=utf-8><meta name=viewport content=\"width=device-width, initial-scale=1\">\
             <title>kubecause</title><style>{}</style>\
             <nav><b>kubecause</b> <a href=metrics>metrics</a> <a href=api/v1/findings>JSON</a></nav><h1>{}</h1>",
            include_str!("page.css"),
            Escaped(&prose::headline(report)),
        )?;
        for sentence in prose::blind_spots(report) {
            write!(out, "<p class=blind>{}</p>", Escaped(&sentence))?;
        }
        for finding in report.findings.iter().take(MOST_FINDINGS) {
            write_finding(out, finding, report)?;
        }
        if report.findings.len() > MOST_FINDINGS {
            write!(out, "<p>These are the worst {MOST_FINDINGS}. The JSON has all of them.</p>")?;
        }
        writeln!(out, "</html>")
    }
}

fn write_finding(out: &mut impl Write, finding: &Finding, report: &Report) -> fmt::Result {
    let Finding { id, severity, summary, .. } = finding;
    write!(
        out,
        "<article id=\"{id}\" class={severity}><h2>{}</h2><p class=byline><b>{severity}</b> {}</p><h3>Evidence</h3><ul>",
        Escaped(summary),
        Escaped(&prose::byline(finding, report)),
    )?;
    for line in &finding.evidence {
        write!(out, "<li>{}</li>", Escaped(line))?;
    }
    out.write_str("</ul>")?;
    if let Some(held_up) = prose::held_up(finding, MOST_HELD_UP) {
        write!(out, "<h3>Holds up</h3><p>{}</p>", Escaped(&held_up))?;
    }
    out.write_str("<h3>Fix</h3><ol>")?;
    for step in &finding.fix {
        write!(out, "<li>{}", Escaped(&step.text))?;
        if let Some(command) = &step.command {
            write!(out, "<pre>{}</pre>", Escaped(command))?;
        }
        out.write_str("</li>")?;
    }
    write!(
        out,
        "</ol><details><summary>About this cause</summary><p>{}</p></details></article>",
        Escaped(finding.cause.meaning)
    )
}

struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' | '<' | '>' | '"' | '\'' => write!(out, "&#{};", u32::from(c)),
            _ => out.write_char(c),
        })
    }
}
