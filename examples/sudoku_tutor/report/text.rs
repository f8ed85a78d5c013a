//! A report for a person.

use pencilmark::sudoku::{Candidates, Difficulty, Grade, HintError, Reveal, Step, StepGrid};

use super::Report;
use crate::console::answers::{INVALID, verdict};
use crate::lesson::{News, Task};

impl Report<'_> {
    pub(super) fn text(&self, news: &News) -> Option<String> {
        Some(match news {
            News::Played(_) | News::NotTaken => return None,
            News::Step(board, step) if matches!(self.style.task, Task::Hint | Task::Show(_)) => {
                self.hint(board, step)
            }
            News::Step(_, step) => {
                format!("{:3}. {}", self.steps_so_far, self.step(step)).replace('\n', "\n       ")
            }
            News::Stopped(why) => {
                if let (Task::Show(technique), HintError::Stuck) = (self.style.task, why) {
                    let technique = self.words.technique(technique);
                    return Some(self.say("tutor-no-step", &[("technique", &technique)]));
                }
                let id = match self.style.task {
                    Task::Explain { .. } => "tutor-stopped",
                    _ => "tutor-no-hint",
                };
                self.say(id, &[("why", &self.words.error(*why))])
            }
            News::Grade(grade, None) => self.summary(*grade),
            News::Grade(grade, Some(effort)) => {
                let at_least = if grade.is_exact() { "" } else { "+" };
                format!("{}\t{effort}{at_least}", self.summary(*grade))
            }
            News::Mistakes(mistakes) => {
                let line = |&it| self.say("tutor-mistake", &[("mistake", &self.mistake(it))]);
                Vec::from_iter(mistakes.iter().map(line)).join("\n")
            }
            News::Unsolvable(error, _) => format!("{}\t{}", self.puzzle(), verdict(*error)),
            News::Mismatch(_) => format!("{}\t{INVALID}", self.puzzle()),
        })
    }

    fn hint(&self, board: &Candidates, step: &Step) -> String {
        let grid = StepGrid::new(board, step).symbols(self.symbols);
        let grid = grid
            .reveal(self.style.reveal)
            .colored(self.style.is_colorful);
        format!("{grid}{}", self.step(step))
    }

    /// A rating would give the technique away.
    fn step(&self, step: &Step) -> String {
        let words = self.words.hint(step, self.style.reveal);
        match self.style.reveal {
            Reveal::Place => words.to_string(),
            _ => format!("{} {words:#}", step.rating()),
        }
    }

    fn summary(&self, grade: Grade) -> String {
        let hardest = grade
            .hardest()
            .map_or("none".into(), |it| self.words.technique(it));
        let difficulty = self.words.difficulty(grade.difficulty());
        let is_certain = grade.is_exact() || grade.difficulty() == Difficulty::Extreme;
        let at_least = if is_certain { "" } else { "+" };
        format!(
            "{}\t{grade}\t{difficulty}{at_least}\t{hardest}",
            self.puzzle()
        )
    }
}
