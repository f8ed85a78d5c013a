//! The names and the rules of the modern variants.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Words;
use crate::sudoku::grid::{Constraint, ConstraintKind, Digit, DigitSet, Layout, PairTable};

impl Words {
    /// The name of the variant that has constraints of this `kind`, as it stands in a heading.
    ///
    /// ```
    /// use pencilmark::Language;
    /// use pencilmark::sudoku::{ConstraintKind, Words};
    ///
    /// assert_eq!(Words::new(Language::SPANISH).variant(ConstraintKind::Arrow), "Flecha");
    /// ```
    pub fn variant(&self, kind: ConstraintKind) -> String {
        say!(self, &format!("clue-{kind}-name"))
    }

    /// A clue of this `kind`, as it stands in a conflict.
    pub(super) fn clue(&self, kind: ConstraintKind) -> String {
        say!(self, &format!("clue-{kind}-noun"))
    }

    /// What `constraint` asks and how it is drawn. Clues that look alike have the same words.
    /// Of signs it says that some may be missing, unless another rule of `layout` says otherwise.
    pub(super) fn clue_rule(&self, constraint: &Constraint, layout: &Layout) -> String {
        let rule = self.clue_meaning(constraint, layout);
        let (id, all_given) = match constraint {
            Constraint::Difference { difference: 1, .. } => {
                ("clue-some-dots", Constraint::NonConsecutive)
            }
            Constraint::Ratio { .. } => ("clue-some-dots", Constraint::NegativeRatio),
            Constraint::Xv { .. } => ("clue-some-letters", Constraint::NegativeXv),
            _ => return rule,
        };
        match layout.constraints().contains(&all_given) {
            true => rule,
            false => say!(self, id, rule),
        }
    }

    /// The rules of white and of black dots as one.
    pub(crate) fn both_dots_rule(&self) -> String {
        let rules = [say!(self, "clue-difference"), say!(self, "clue-ratio")];
        say!(
            self,
            "clue-some-dots",
            rule = self.joined("list-space", rules)
        )
    }

    /// Its rule, less any word on the places that have no such clue.
    pub(crate) fn clue_meaning(&self, constraint: &Constraint, layout: &Layout) -> String {
        let (id, digits) = (&format!("clue-{}", constraint.kind()), layout.digits());
        let classes = |class_of: &dyn Fn(u8) -> u8| {
            [0, 1, 2].map(|class| {
                let members = digits.iter().filter(|it| class_of(it.get()) == class);
                self.commas(members.map(|digit| self.digit(digit)))
            })
        };
        match *constraint {
            Constraint::Whispers { gap, .. } if gap == layout.usual_gap() => say!(self, id, gap),
            Constraint::Whispers { gap, .. } => say!(self, "clue-whispers-marked", gap),
            Constraint::Difference {
                difference: 2.., ..
            } => say!(self, "clue-difference-marked"),
            Constraint::Ratio { ratio: 3.., .. } => say!(self, "clue-ratio-marked"),
            Constraint::Arrow { ref bulb, .. } if bulb.len() > 1 => say!(self, "clue-arrow-pill"),
            Constraint::NegativeRatio => say!(self, id, ratios = self.or(layout.dot_ratios())),
            Constraint::Sandwich { .. } => {
                let [lowest, highest] =
                    [digits.lowest(), digits.highest()].map(|it| self.digit(it));
                say!(self, id, lowest, highest)
            }
            Constraint::Entropic { .. } => {
                let [low, middle, high] = classes(&|digit| layout.third_of(digit));
                say!(self, id, low, middle, high)
            }
            Constraint::Modular { .. } => {
                let [third, first, second] = classes(&|digit| digit % 3);
                say!(self, id, first, second, third)
            }
            Constraint::CustomPairs { ref table, .. } => {
                let pairs = self.pairs(table, digits);
                match layout.name_of_table(table) {
                    Some(name) => say!(self, "clue-pairs-marked", name, pairs),
                    None => say!(self, id, pairs),
                }
            }
            _ => say!(self, id),
        }
    }

    /// `After 1 or 3 comes 2 or 4. After 2 or 4 comes 1 or 3`
    fn pairs(&self, table: &PairTable, digits: DigitSet) -> String {
        let alike = |first: Digit| {
            let is_alike = |&other: &Digit| table.after(other) == table.after(first);
            DigitSet::from_iter(digits.iter().filter(is_alike))
        };
        let mut groups = Vec::from_iter(digits.iter().map(|first| (first, alike(first))));
        groups.retain(|(first, firsts)| firsts.lowest() == *first);
        let sentences = groups.into_iter().map(|(first, firsts)| {
            let (firsts, seconds) = (self.any_digit(firsts), table.after(first));
            match seconds.is_empty() {
                true => say!(self, "clue-pairs-last", firsts),
                false => say!(
                    self,
                    "clue-pairs-after",
                    firsts,
                    seconds = self.any_digit(seconds)
                ),
            }
        });
        self.joined("clue-pairs-between", sentences)
    }
}
