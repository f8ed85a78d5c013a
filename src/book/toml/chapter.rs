//! The table of one chapter.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use toml::de::DeValue;

use super::error::{TomlError, TomlErrorKind};
use super::table::{Reason, Schema, Table, flag, list, number, parsed, range, text};
use super::{Files, caption, difficulty, per_page, riddles};
use crate::book::{Book, BookError, Chapter};
use crate::sudoku::text::{Description, Entry, Omission};
use crate::sudoku::{self, Difficulty, Effort, Generator, Puzzle, Rating, TechniqueSet};

/// They mean what `sudoku_maker`'s flags do.
const OPTIONS: &[&str] = &[
    "difficulty",
    "rating",
    "effort",
    "technique",
    "solvable-with",
    "symmetry",
    "givens",
    "minimal",
    "size",
    "variant",
];

pub const CHAPTER: Schema = Schema {
    name: "a chapter",
    keys: &[
        &["title", "text", "count", "file"],
        OPTIONS,
        &["per-page", "caption", "symbols", "rules"],
        &["riddles"],
        riddles::KEYS,
    ],
};

/// `room` is how many more puzzles the book may have.
pub fn read(table: &Table<'_>, room: usize, files: &mut Files<'_>) -> Result<Chapter, TomlError> {
    let it = Chapter::new(
        table
            .get("title", text)?
            .ok_or_else(|| table.lacks("title"))?,
    );
    let it = table.set(it, "text", text, Chapter::text)?;
    let it = table.set(it, "per-page", per_page, Chapter::per_page)?;
    let it = table.set(it, "caption", caption, Chapter::caption)?;
    let it = table.set(it, "symbols", parsed, Chapter::symbols)?;
    let it = table.set(it, "rules", flag, Chapter::rules)?;
    let rules = riddles::rules(table)?;
    if rules.is_some() {
        let for_sudoku = [&OPTIONS[1..], &["symbols"]].concat();
        table.refuse_any(
            &for_sudoku,
            "it is for Sudoku, and this chapter has `riddles`",
        )?;
    }
    let it = riddles::look(table, it)?;
    match table.get("count", |value| number(value, 1, Book::MOST_PUZZLES))? {
        Some(_) if table.has("file") => Err(table.refuse(
            "file",
            "a chapter has a `count` or a `file`, not both".into(),
        )),
        Some(count) if count > room => Err(table.refuse("count", BookError::TooManyPuzzles.into())),
        Some(count) => Ok(match rules {
            Some(rules) => it.generate_riddles(riddles::generator(table, rules)?, count),
            None => it.generate(generator(table)?, count),
        }),
        None => match OPTIONS.iter().find(|key| table.has(key)) {
            Some(key) => Err(table.refuse(
                key,
                "it is for puzzles to be made, so give a `count`".into(),
            )),
            None if !table.has("file") && !table.has("text") => Err(table.refuse(
                "count",
                r#"a chapter needs this, a `file` or a `text`; for a heading alone, give text = """#.into(),
            )),
            None => match rules {
                Some(_) if !table.has("file") => Err(table.refuse("riddles", "give a `count` or a `file` too".into())),
                Some(rules) => {
                    let load = |value: &_| files.load(value, |bytes| riddles::read(rules, &bytes, room));
                    table.set(it, "file", load, Chapter::riddles)
                }
                None => {
                    let load = |value: &_| files.load(value, |bytes| puzzles(&bytes, room));
                    table.set(it, "file", load, Chapter::described_puzzles)
                }
            },
        },
    }
}

fn generator(table: &Table<'_>) -> Result<Generator, TomlError> {
    let it = Generator::new();
    let it = table.set(it, "size", |value| number(value, 4, 25), Generator::size)?;
    let it = table.set(it, "variant", list, |it, all| {
        all.into_iter().fold(it, Generator::variant)
    })?;
    let it = table.set(it, "rating", range::<Rating>, Generator::rating)?;
    let it = table.set(it, "effort", range::<Effort>, Generator::effort)?;
    let it = table.set(it, "technique", parsed, Generator::technique)?;
    let it = table.set(it, "solvable-with", toolbox, Generator::solvable_with)?;
    let it = table.set(it, "symmetry", parsed, Generator::symmetry)?;
    let it = table.set(it, "givens", range::<usize>, Generator::givens)?;
    let it = table.set(it, "minimal", flag, Generator::minimal)?;
    let asked = table.get("difficulty", difficulty::<Difficulty>)?;
    let it = asked.flatten().into_iter().fold(it, Generator::difficulty);
    it.check()
        .map_err(|cause| table.fault(TomlErrorKind::Impossible(cause)))?;
    let default = asked.map_or_else(|| it.default_difficulty().unwrap_or_default(), |_| None);
    Ok(default.into_iter().fold(it, Generator::difficulty))
}

fn toolbox(value: &DeValue<'_>) -> Result<TechniqueSet, Reason> {
    Ok(list::<String>(value)?.join(",").parse()?)
}

fn puzzles(bytes: &[u8], most: usize) -> Result<Vec<(Puzzle, Description)>, Reason> {
    let mut puzzles = Vec::new();
    for entry in sudoku::text::read(bytes) {
        if puzzles.len() == most {
            return Err(BookError::TooManyPuzzles.into());
        }
        let entry = complete(entry?)?;
        let (line, description) = (entry.line(), entry.description().cloned());
        let puzzle = Puzzle::new(entry.into()).map_err(|cause| format!("line {line}: {cause}"))?;
        puzzles.push((puzzle, description.unwrap_or_default()));
    }
    Ok(puzzles)
}

/// Refuses a puzzle with omissions, and names the format that would be rid of them.
fn complete(entry: Entry) -> Result<Entry, Reason> {
    let is_in_ruleset = |it: &Omission| matches!(it, Omission::Prose { .. });
    let remedy = match entry.omissions().iter().any(is_in_ruleset) {
        true => "`sudoku_solver --convert line` gives the puzzle without its setter's words",
        false => "`sudoku_solver --convert fpuzzles` gives the puzzle without it",
    };
    (entry.complete()).map_err(|cause| format!("{cause}; if that is no rule, {remedy}").into())
}
