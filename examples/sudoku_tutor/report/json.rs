//! A report for a program. Only its sentences depend on the language.

use pencilmark::sudoku::{Mistake, Reveal, Step};
use serde_json::{Value, json};

use super::Report;
use crate::console::answers::{INVALID, verdict};
use crate::lesson::News;

impl Report<'_> {
    pub(super) fn add_json(&mut self, news: &News) {
        match news {
            News::Step(_, step) => {
                let step = self.step_object(step);
                match self.object.get_mut("steps") {
                    Some(Value::Array(steps)) => steps.push(step),
                    _ => self.set("steps", json!([step])),
                }
            }
            News::Stopped(why) => self.set("stopped", json!(self.words.error(*why))),
            News::Grade(grade, effort) => {
                self.set("rating", json!(grade.rating()));
                self.set("difficulty", json!(grade.difficulty()));
                self.set("hardest", json!(grade.hardest()));
                self.set("exact", json!(grade.is_exact()));
                if let Some(effort) = effort {
                    self.set("effort", json!(effort));
                }
            }
            News::Played(_) | News::NotTaken => {}
            News::Mistakes(mistakes) => {
                let objects = mistakes.iter().map(|&it| self.mistake_object(it));
                self.set("mistakes", objects.collect());
            }
            News::Unsolvable(error, _) => self.set("error", json!(verdict(*error))),
            News::Mismatch(_) => self.set("error", json!(INVALID)),
        }
    }

    fn step_object(&self, step: &Step) -> Value {
        let reveal = self.style.reveal;
        if reveal == Reveal::Step {
            let mut saved = json!(step);
            saved["reason"] = self.words.sentence(step).into();
            return saved;
        }
        let mut stage =
            json!({"focus": step.focus(), "hint": self.words.hint(step, reveal).to_string()});
        if reveal == Reveal::Technique {
            stage["technique"] = json!(step.technique());
            stage["rating"] = json!(step.rating());
        }
        stage
    }

    /// The saved form has the right digit.
    fn mistake_object(&self, mistake: Mistake) -> Value {
        match self.style.reveal {
            Reveal::Step => json!(mistake),
            _ => json!({"cell": mistake.cell(), "hint": self.mistake(mistake)}),
        }
    }

    fn set(&mut self, field: &str, value: Value) {
        self.object.insert(field.into(), value);
    }
}
