//! The solver's command line and input, with the placeholders that a question fills in.

use std::ffi::OsString;

use super::case::TestCase;

#[derive(Debug)]
pub struct Template {
    words: Vec<OsString>,
    stdin: Option<String>,
}

/// The command that asks one question.
#[derive(Debug)]
pub struct Invocation {
    pub words: Vec<OsString>,
    /// It ends with a line end.
    pub stdin: Option<String>,
}

impl Template {
    /// In `stdin`, `\n` stands for a line end.
    pub fn new(words: Vec<OsString>, stdin: Option<&str>) -> Self {
        let lines = stdin.map(|text| text.replace("\\n", "\n"));
        Self {
            words,
            stdin: lines.map(|text| if text.ends_with('\n') { text } else { text + "\n" }),
        }
    }

    /// Whether it has any of these placeholders.
    pub fn has(&self, placeholders: &[&str]) -> bool {
        let mut texts =
            self.words.iter().filter_map(|word| word.to_str()).chain(self.stdin.as_deref());
        texts.any(|text| placeholders.iter().any(|placeholder| text.contains(placeholder)))
    }

    pub fn has_stdin(&self) -> bool {
        self.stdin.is_some()
    }

    pub fn fill(&self, case: TestCase, first_row: i32) -> Invocation {
        let (start, target) = (case.start(), case.target().unwrap_or_default());
        let number = |line: i32| (line + first_row).to_string();
        let values = [
            ("{n}", case.size.width().to_string()),
            ("{width}", case.size.width().to_string()),
            ("{height}", case.size.height().to_string()),
            ("{row}", number(start.row)),
            ("{col}", number(start.column)),
            ("{to_row}", number(target.row)),
            ("{to_col}", number(target.column)),
            ("{from}", case.from.to_string()),
            ("{to}", case.to.unwrap_or(case.from).to_string()),
        ];
        let fill = |text: &str| {
            values.iter().fold(text.to_owned(), |text, (name, value)| text.replace(name, value))
        };
        let word =
            |word: &OsString| word.to_str().map_or_else(|| word.clone(), |text| fill(text).into());
        Invocation {
            words: self.words.iter().map(word).collect(),
            stdin: self.stdin.as_deref().map(fill),
        }
    }
}
