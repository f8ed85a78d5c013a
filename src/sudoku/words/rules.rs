//! The rules of each variant, as a sheet or a book prints them.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use super::Words;
use crate::sudoku::grid::{Constraint, ConstraintKind, ExtraRule, Layout};

/// One of the [rules](Words::rules) of a layout, in words.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct RuleText {
    /// Its heading. Two rules may have the same, as white and black dots do.
    pub name: String,
    /// A sentence or a few, which also say how a [`Figure`](crate::sudoku::print::Figure) draws it.
    pub text: String,
}

impl Words {
    /// What `layout` asks beside the rule of rows, columns, and boxes or regions.
    ///
    /// ```
    /// use pencilmark::sudoku::{Layout, Words};
    ///
    /// let layout = Layout::CLASSIC.with_constraints(["whispers=5:r1c1r1c2".parse()?])?;
    /// let rules = Words::default().rules(&layout);
    /// assert_eq!(rules[0].name, "Whispers");
    /// assert_eq!(rules[0].text, "Neighbours on a green zigzag line differ by at least 5.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rules(&self, layout: &Layout) -> Vec<RuleText> {
        let is_extra_cage = |it: &Constraint| it.kind() == ConstraintKind::ExtraCage;
        let has_extra_cages = layout.constraints().iter().any(is_extra_cage);
        let texts = |rule| {
            let id = match rule {
                ExtraRule::Diagonals => "rule-diagonal-brief",
                ExtraRule::Windows => "rule-windoku-brief",
                // The rule of those covers all cages.
                ExtraRule::Cages(_) if has_extra_cages => return Vec::new(),
                ExtraRule::Cages(_) => "rule-killer-brief",
                ExtraRule::Constraints(..) => return self.in_full(rule, layout),
            };
            let (name, text) = (self.rule_name(rule), say!(self, id));
            [(RuleText { name, text }, None)].into()
        };
        (layout.extra_rules().flat_map(texts).map(|(text, _)| text)).collect()
    }

    /// The rule of rows, columns, and boxes or regions.
    ///
    /// ```
    /// use pencilmark::sudoku::{Layout, Words};
    ///
    /// assert!(Words::default().basic_rule(&Layout::CLASSIC).text.contains("1 to 9"));
    /// ```
    pub fn basic_rule(&self, layout: &Layout) -> RuleText {
        let (size, symbols) = (layout.size(), self.symbol_ranges(layout));
        let (name, text) = match layout.box_shape() {
            Some(_) => ("rule-boxes-title", "rule-boxes"),
            None => ("rule-jigsaw-title", "rule-jigsaw"),
        };
        RuleText {
            name: say!(self, name, size),
            text: say!(self, text, symbols),
        }
    }

    /// `rule` as a book tells it. Constraints of one kind may need several texts, and each comes
    /// with the first constraint that it is about.
    pub(crate) fn in_full<'a>(
        &self,
        rule: ExtraRule<'a>,
        layout: &Layout,
    ) -> Vec<(RuleText, Option<&'a Constraint>)> {
        let (name, text) = match rule {
            ExtraRule::Diagonals => ("rule-diagonal-title", "rule-diagonal"),
            ExtraRule::Windows => ("rule-windoku-title", "rule-windoku"),
            ExtraRule::Cages(_) => ("rule-killer-title", "rule-killer"),
            ExtraRule::Constraints(_, all) => {
                let mut told = BTreeSet::new();
                let texts = all
                    .iter()
                    .map(|it| (self.constraint_rule(it, layout), Some(it)));
                return texts
                    .filter(|(text, _)| told.insert(text.clone()))
                    .collect();
            }
        };
        let (name, text) = (say!(self, name), say!(self, text));
        [(RuleText { name, text }, None)].into()
    }

    fn constraint_rule(&self, constraint: &Constraint, layout: &Layout) -> RuleText {
        RuleText {
            name: self.variant(constraint.kind()),
            text: self.clue_rule(constraint, layout),
        }
    }

    /// `1 to 9`, or `1 to 9 and A to G`.
    fn symbol_ranges(&self, layout: &Layout) -> String {
        let symbols = Vec::from_iter(layout.digits().iter().map(|digit| self.digit(digit)));
        let is_letter = |symbol: &String| symbol.starts_with(char::is_alphabetic);
        let runs = symbols.chunk_by(|one, other| is_letter(one) == is_letter(other));
        self.and(runs.map(|run| match run {
            [first, .., last] => say!(self, "rule-range", first, last),
            only => only.concat(),
        }))
    }
}
