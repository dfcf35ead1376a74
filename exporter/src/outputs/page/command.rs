//! A command to copy. One that loses something, or that has a blank to fill in, does not look like the rest.

use maud::{Markup, html};

pub struct Command<'a> {
    pub line: &'a str,
    /// The words in it to fill in.
    pub blanks: Vec<&'a str>,
    pub is_destructive: bool,
    /// Which of the page's commands it is, as in "step 2".
    pub name: String,
    /// What tells it apart for a screen reader, where a page has several of that name.
    pub context: Markup,
}

impl Command<'_> {
    pub fn render(&self) -> Markup {
        let blanks = &self.blanks;
        html! {
            div.command.destructive[self.is_destructive].incomplete[!blanks.is_empty()] {
                div.caption {
                    span {
                        @if self.is_destructive { b { "Destructive: read the step first. " } }
                        @if !blanks.is_empty() { b { "Fill in what is marked." } }
                        @if !self.is_destructive && blanks.is_empty() { "Ready to paste" }
                    }
                    button.needs-script type="button" data-copy="command" {
                        "Copy " (self.name) (self.context)
                    }
                }
                pre { @for (index, word) in self.line.split(' ').enumerate() { @if index > 0 { " " } (self.word(word)) } }
            }
        }
    }

    /// In an element of its own, so that no line breaks after the dash of a flag.
    fn word(&self, word: &str) -> Markup {
        let marked = self.blanks.iter().filter(|blank| word.contains(**blank)).max_by_key(|blank| blank.len());
        html! {
            span {
                @if let Some(blank) = marked {
                    @for (index, text) in word.split(blank).enumerate() { @if index > 0 { mark { (blank) } } (text) }
                } @else {
                    (word)
                }
            }
        }
    }
}
