//! A model of a player, who solves beside the tutor and keeps count of the time.
//!
//! The player has a copy of the marks, and may be ahead: the tutor ranks a naked single above some
//! patterns that a player who has seen the single no longer needs. Such steps cost nothing.

use super::Effort;
use super::prices::{self, Steps};
use super::rounds::Rounds;
use crate::meter::Meter;
use crate::sudoku::grid::Layout;
use crate::sudoku::logic::candidate::{Candidate, Effect};
use crate::sudoku::logic::marks::Marks;
use crate::sudoku::logic::path::Path;
use crate::sudoku::logic::scan::Finding;
use crate::sudoku::logic::{HintError, Rating};

pub(super) struct Player {
    layout: Layout,
    marks: Marks,
    rounds: Rounds,
    /// The price of all but the steps.
    millis: u64,
    steps: Steps,
    hardest: Rating,
}

impl Player {
    /// A player who starts where `path` stands, and has got as far as singles lead.
    pub fn beside(path: &Path) -> Self {
        let (layout, marks) = path.snapshot();
        let mut player = Self {
            rounds: Rounds::new(&layout),
            millis: prices::entries(marks.blanks()),
            steps: Steps::default(),
            hardest: Rating::MIN,
            layout,
            marks,
        };
        player.fill_singles();
        if !player.has_finished() {
            player.write_marks();
        }
        player
    }

    pub fn has_finished(&self) -> bool {
        self.marks.blanks() == 0
    }

    /// Takes the steps of `path` as far as that goes, and says what ended the walk.
    pub fn follow(&mut self, path: &mut Path, meter: &Meter<'_>) -> HintError {
        let end = path.walk_showing(meter, &mut |_, finding| {
            self.take(finding);
        });
        // A walk that stops short has still shown how hard the next step is.
        let needed = path.grade().rating();
        if !self.has_finished() && needed > self.hardest {
            self.steps.add(needed);
        }
        end
    }

    pub fn effort(&self) -> Effort {
        prices::on_layout(self.millis + self.steps.price(), &self.layout)
    }

    fn write_marks(&mut self) {
        self.millis += prices::marking(self.marks.blanks());
        self.rounds.show_marks();
        self.fill_singles();
    }

    fn take(&mut self, finding: &Finding<'_>) {
        let (effect, rating) = (finding.effect, finding.rating);
        let geometry = self.layout.geometry();
        let position = self.marks.at(geometry);
        let is_open = |it: &Candidate| position.digits(it.cell()).contains(it.digit());
        match effect {
            Effect::Place(candidate) if is_open(&candidate) => {
                self.marks.place(geometry, candidate);
            }
            Effect::Remove(victims) if victims.iter().any(is_open) => {
                for &victim in victims {
                    self.marks.remove(geometry, victim);
                }
            }
            _ => return,
        }
        match prices::reading(finding.technique, rating, self.marks.blanks()) {
            Some(price) => self.millis += price,
            None => self.steps.add(rating),
        }
        self.hardest = self.hardest.max(rating);
        self.fill_singles();
    }

    fn fill_singles(&mut self) {
        let geometry = self.layout.geometry();
        while let Some(round) = self.rounds.next(self.marks.at(geometry)) {
            let search = prices::search(self.marks.blanks(), round.on_offer);
            for &single in round.noticed {
                self.millis += search;
                self.marks.place(geometry, single);
            }
        }
    }
}
