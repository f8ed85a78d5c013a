//! Fills the chapters with Sudoku puzzles: all different, in order of effort, and with their rules.

use alloc::collections::BTreeSet;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::part::{Entry, Filled, Note, Part, RuleNote, Watch};
use super::{BookError, Chapter, Warning};
use crate::language::Language;
use crate::meter::Progress;
use crate::rng::seeded_stream;
use crate::spelling::excerpt;
use crate::sudoku::print::Figure;
use crate::sudoku::print::rules::Rule;
use crate::sudoku::text::Description;
use crate::sudoku::{Difficulty, Distinct, Effort, Generator, Puzzle, RuleText, Tutor, Words};

pub fn fill(
    chapters: &[Chapter],
    seed: u64,
    language: &Language,
    watch: Watch<'_>,
) -> Result<Filled, BookError> {
    let mut filled = Filled::default();
    let mut collector = Collector {
        seed,
        distinct: Distinct::new(),
        next_indices: Vec::new(),
        finished: 0,
        watch: Some(watch),
    };
    // The author's own come first, so that no puzzle that is made can push one out.
    let own = (chapters.iter()).map(|chapter| collector.own(chapter, &mut filled.warnings));
    let own: Vec<_> = own.collect::<Result<_, _>>()?;
    let (words, mut known_rules) = (Words::new(language.clone()), BTreeSet::new());
    for (chapter, mut puzzles) in chapters.iter().zip(own) {
        for (generator, count) in &chapter.orders {
            puzzles.extend(collector.made(chapter, generator, *count)?);
        }
        puzzles.sort_by_key(|it| it.effort);
        (filled.parts).push(part(chapter, &puzzles, &words, &mut known_rules));
        (filled.puzzles).extend(puzzles.into_iter().map(|it| it.puzzle));
    }
    Ok(filled)
}

struct Rated {
    puzzle: Puzzle,
    description: Description,
    difficulty: Difficulty,
    effort: Effort,
}

struct Collector<'a> {
    seed: u64,
    distinct: Distinct,
    /// Where each generator left off, for a later chapter with the same options.
    next_indices: Vec<(&'a Generator, u64)>,
    finished: u64,
    /// `None` once it has called the work off.
    watch: Option<Watch<'a>>,
}

impl<'a> Collector<'a> {
    fn own(
        &mut self,
        chapter: &Chapter,
        warnings: &mut Vec<Warning>,
    ) -> Result<Vec<Rated>, BookError> {
        let mut kept = Vec::new();
        for (place, (puzzle, description)) in (1..).zip(&chapter.puzzles) {
            if self.distinct.insert(puzzle) {
                kept.push(Rated {
                    description: description.clone(),
                    ..self.rated(chapter, puzzle.clone(), Tutor::new())?
                });
            } else {
                let chapter = excerpt(&chapter.title);
                warnings.push(Warning::Repeat { chapter, place });
                self.finished += 1;
            }
        }
        Ok(kept)
    }

    fn made(
        &mut self,
        chapter: &Chapter,
        generator: &'a Generator,
        wanted: usize,
    ) -> Result<Vec<Rated>, BookError> {
        let earlier = self.next_indices.iter().position(|it| it.0 == generator);
        let mut index = earlier.map_or(0, |place| self.next_indices.swap_remove(place).1);
        let mut made = Vec::new();
        self.distinct.change_source();
        while made.len() < wanted {
            let mut rng = seeded_stream(self.seed, index);
            index += 1;
            let puzzle = generator.generate_with_progress(&mut rng, |_| self.report());
            let puzzle = self.unless_called_off(puzzle)?.map_err(|cause| {
                let chapter = excerpt(&chapter.title);
                BookError::Generate { chapter, cause }
            })?;
            if self.distinct.insert(&puzzle) {
                made.push(self.rated(chapter, puzzle, generator.tutor())?);
            } else if self.distinct.has_run_out() {
                let (chapter, found) = (excerpt(&chapter.title), made.len());
                return Err(BookError::TooFewPuzzles {
                    chapter,
                    found,
                    wanted,
                });
            }
        }
        self.next_indices.push((generator, index));
        Ok(made)
    }

    fn rated(
        &mut self,
        chapter: &Chapter,
        puzzle: Puzzle,
        tutor: Tutor,
    ) -> Result<Rated, BookError> {
        let rated = tutor.rate_with_effort(&puzzle, |_| self.report());
        self.finished += 1;
        let _ = self.report();
        let (grade, effort) = self.unless_called_off(rated)?.map_err(|cause| {
            let chapter = excerpt(&chapter.title);
            BookError::Effort { chapter, cause }
        })?;
        Ok(Rated {
            puzzle,
            description: Description::default(),
            difficulty: grade.difficulty(),
            effort,
        })
    }

    fn report(&mut self) -> ControlFlow<()> {
        let steps = self.finished;
        (self.watch).take_if(|watch| watch(Progress { steps }).is_break());
        match self.watch {
            Some(_) => ControlFlow::Continue(()),
            None => ControlFlow::Break(()),
        }
    }

    fn unless_called_off<T>(&self, outcome: T) -> Result<T, BookError> {
        (self.watch.is_some().then_some(outcome)).ok_or(BookError::CalledOff)
    }
}

/// `known_rules` has each rule that has come before.
fn part(
    chapter: &Chapter,
    puzzles: &[Rated],
    words: &Words,
    known_rules: &mut BTreeSet<RuleText>,
) -> Part {
    let (mut rules, mut entries) = (Vec::<RuleNote>::new(), Vec::new());
    // The text of the first rule of dots, which the second joins.
    let mut first_dots = None;
    for Rated {
        puzzle,
        description,
        difficulty,
        ..
    } in puzzles
    {
        let (layout, mut figure) = (puzzle.grid().layout(), Figure::new(puzzle));
        let symbols = chapter.symbols.unwrap_or(figure.symbols);
        figure.symbols = symbols;
        let own_rules = Rule::all_of(layout, &words.clone().symbols(symbols));
        for rule in &own_rules {
            if known_rules.insert(rule.wording.clone()) && chapter.has_rules {
                let RuleText { name: title, text } = rule.wording.clone();
                if rule.is_of_some_dots(layout)
                    && let Some(first) = first_dots.replace(text.clone())
                    && let Some(note) = rules.iter_mut().find(|it| it.text == first)
                    && let Some(example) = Rule::both_dots(symbols)
                {
                    (note.text, note.example) = (words.both_dots_rule(), Arc::new(example));
                    continue;
                }
                let example = rule.figure(puzzle.solution(), symbols).map(Arc::new);
                // Rules of one name, such as those of plain and numbered dots, stay together.
                let namesake = rules.iter().rposition(|it| it.title == title);
                let place = namesake.map_or(rules.len(), |it| it + 1);
                let note = example.map(|example| RuleNote {
                    title,
                    text,
                    example,
                });
                rules.splice(place..place, note);
            }
        }
        let has_note = *description != Description::default() || words.has_many_variants(layout);
        entries.push(Entry {
            label: words.credited_caption(description, layout, Some(*difficulty)),
            note: has_note.then(|| note(description, &own_rules[1..], words)),
            solution: Arc::new(figure.filled_in(puzzle.solution())),
            puzzle: Arc::new(figure),
        });
    }
    Part {
        title: chapter.title.clone(),
        text: chapter.text.clone(),
        rules,
        entries,
        per_page: chapter.per_page,
        caption: chapter.caption.clone(),
    }
}

fn note(description: &Description, extra_rules: &[Rule<'_>], words: &Words) -> Note {
    let mut rules = Vec::from_iter(extra_rules.iter().map(|it| it.wording.name.clone()));
    rules.dedup();
    let ruleset = words.setters_rule(description).map(|it| it.text);
    Note {
        credit: words.credit(description),
        rules,
        ruleset: ruleset.unwrap_or_default(),
    }
}
