//! The header of a table with a puzzle in each row, and the fields of a table's line.

use alloc::vec::Vec;

use super::findings::Label;

#[derive(Clone)]
pub(super) struct Header {
    separator: char,
    labels: Vec<Label>,
    /// Rows that match it are puzzles for certain; so far it could be a title with a comma.
    pub(super) is_proven: bool,
}

impl Header {
    /// A line of fields that names a column of puzzles or of solutions.
    pub(super) fn recognize(text: &str) -> Option<Self> {
        let (separator, _) = separator(text)?;
        let labels: Vec<_> = fields(text, separator).map(Label::of_name).collect();
        let has = |label| labels.contains(&label);
        let (puzzle, solution) = (has(Label::Puzzle), has(Label::Solution));
        (puzzle || solution).then_some(Self {
            separator,
            labels,
            is_proven: puzzle && solution,
        })
    }

    /// The fields of `text` with their labels, or none if it is no row of this table.
    pub(super) fn label<'a>(&self, text: &'a str) -> Vec<(&'a str, Label)> {
        let labels = self.labels.iter().copied().chain([Label::Other; 2]);
        let row: Vec<_> = fields(text, self.separator).zip(labels).collect();
        // One more field is a separator at the end of the row.
        match row.len().wrapping_sub(self.labels.len()) {
            0 | 1 => row,
            _ => Vec::new(),
        }
    }
}

/// The separator that `text` has most of, and how many.
pub(super) fn separator(text: &str) -> Option<(char, usize)> {
    let counts = [',', ';', '\t'].map(|separator| (separator, text.matches(separator).count()));
    let most = counts.into_iter().max_by_key(|&(_, count)| count);
    most.filter(|&(_, count)| count > 0)
}

/// The fields of `text`, without the spaces and quotes around them.
pub(super) fn fields(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_field = move |found| {
        is_quoted ^= found == '"';
        found == separator && !is_quoted
    };
    let fields = text.split(ends_field);
    fields.map(|field| field.trim_matches([' ', '\t', '"', '\'']))
}
