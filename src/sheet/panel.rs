//! An item as pictures and words, which is all that the pages need of either game.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::item::{Answer, Content};
use super::{Answers, Item, Sheet, rules};
use crate::bulls_cows::riddle::Card;
use crate::page::{Picture, PrintError};
use crate::sudoku::{RuleText, Words};

/// The size in points that the small print of a constraint should have.
const LEGIBLE_CLUE: f32 = 5.5;

/// What one slot shows.
pub struct Panel<'a> {
    pub number: u64,
    pub label: String,
    /// What its page must say beneath the title, if anything.
    pub instruction: String,
    /// The rules that its page must list.
    pub rules: Vec<RuleText>,
    pub picture: Box<dyn Picture + 'a>,
    /// The rows of its grid, if it is a Sudoku.
    pub grid_size: Option<u8>,
    /// Below this side, its constraints are hard to read.
    pub legible_side: f32,
    /// The solution that stands upside down beneath it.
    pub beneath: Option<Box<dyn Picture + 'a>>,
}

impl<'a> Panel<'a> {
    /// The puzzles, each with its solution if that is printed anywhere.
    pub fn all(sheet: &'a Sheet) -> Result<Vec<Self>, PrintError> {
        sheet
            .numbered()
            .map(|(number, item)| Self::new(sheet, number, item))
            .collect()
    }

    fn new(sheet: &Sheet, number: u64, item: &'a Item) -> Result<Self, PrintError> {
        let has_answer = sheet.answers != Answers::None;
        let words = Words::new(sheet.language.clone());
        let label = item.label_in(&words);
        Ok(match &item.content {
            Content::Sudoku(figure, answer) => {
                let beneath = answer
                    .as_ref()
                    .filter(|_| has_answer)
                    .map(|answer| match answer {
                        Answer::Solution(solution) => figure
                            .solved_by(solution)
                            .ok_or(PrintError::WrongSolution { number }),
                        Answer::Step(step) => Ok(figure.clone().hint(step)),
                    });
                Self {
                    number,
                    label: label.unwrap_or_default(),
                    instruction: String::new(),
                    rules: match sheet.rules {
                        true => rules::of(figure, item.description.as_deref(), &words),
                        false => Vec::new(),
                    },
                    picture: Box::new(figure),
                    grid_size: Some(figure.layout().size()),
                    legible_side: figure.side_for_clues(LEGIBLE_CLUE),
                    beneath: beneath.transpose()?.map(|it| Box::new(it) as _),
                }
            }
            Content::Riddle(card) => {
                let card = sheet.translated(card);
                let is_inverted = sheet.answers == Answers::Inverted;
                Self {
                    number,
                    label: label.unwrap_or_else(|| card.label()),
                    instruction: card.instruction(),
                    rules: Vec::new(),
                    picture: Box::new(card.picture()),
                    grid_size: None,
                    legible_side: 0.0,
                    beneath: has_answer.then(|| Box::new(card.answer(is_inverted)) as _),
                }
            }
        })
    }

    /// Moves its solution to a panel of its own.
    pub fn take_answer(&mut self) -> Option<Self> {
        Some(Self {
            picture: self.beneath.take()?,
            label: self.label.clone(),
            instruction: String::new(),
            rules: Vec::new(),
            beneath: None,
            ..*self
        })
    }
}

impl Sheet {
    fn numbered(&self) -> impl Iterator<Item = (u64, &Item)> {
        (u64::from(self.first_number)..).zip(&self.items)
    }

    fn translated(&self, card: &Card) -> Card {
        card.clone().language(self.language.clone())
    }

    /// The heading and the steps of each riddle.
    pub(super) fn explained_riddles(&self) -> impl Iterator<Item = (String, Vec<String>)> {
        self.numbered()
            .filter_map(|(number, item)| match &item.content {
                Content::Sudoku(..) => None,
                Content::Riddle(card) => {
                    let steps = self.translated(card).words().explanation(card.riddle());
                    Some((say!(self.language, "book-puzzle", number), steps))
                }
            })
    }
}
