//! Text that is laid out for a screen of some size, or for a pipe.

use std::fmt;

/// For a pipe, and the widest that prose gets on a screen.
const USUAL_WIDTH: usize = 110;
const LEAST_WIDTH: usize = 40;

#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub columns: usize,
    pub rows: usize,
}

/// It has colour escapes, for a stream that strips them where they are not wanted.
pub struct Sheet {
    /// None for a pipe or a file.
    pub screen: Option<Screen>,
    text: String,
}

impl Sheet {
    pub fn new(screen: Option<Screen>) -> Self {
        let screen = screen.map(|screen| Screen { columns: screen.columns.max(LEAST_WIDTH), ..screen });
        Self { screen, text: String::new() }
    }

    /// Adds text as it is, which need not end its line.
    pub fn add(&mut self, text: impl fmt::Display) {
        self.text += &text.to_string();
    }

    pub fn line(&mut self, text: impl fmt::Display) {
        self.add(format_args!("{text}\n"));
    }

    /// Adds a paragraph. Its first line begins with `first`, and the others with `rest`.
    pub fn wrap(&mut self, first: &str, rest: &str, text: &str) {
        let width = self.screen.map_or(USUAL_WIDTH, |screen| screen.columns.min(USUAL_WIDTH));
        self.add(first);
        let mut column = rest.len();
        for (index, word) in text.split(' ').enumerate() {
            let length = word.chars().count();
            if index > 0 && column + 1 + length > width {
                self.add(format_args!("\n{rest}"));
                column = rest.len();
            } else if index > 0 {
                self.text.push(' ');
                column += 1;
            }
            self.text += word;
            column += length;
        }
        self.text.push('\n');
    }

    /// The rows of the screen that are left beside this text and the prompt. None for a pipe.
    pub fn rows_left(&self) -> Option<usize> {
        let Screen { columns, rows } = self.screen?;
        let plain = anstream::adapter::strip_str(&self.text).to_string();
        let taken: usize = plain.lines().map(|line| line.chars().count().div_ceil(columns).max(1)).sum();
        Some(rows.saturating_sub(taken + 1))
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}
