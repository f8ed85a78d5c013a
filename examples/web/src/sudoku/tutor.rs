//! Ratings, effort, hints and explanations.

use pencilmark::Budget;
use pencilmark::sudoku::{
    Candidates, Difficulty, Grade, Rating, Step, Technique, TechniqueSet, Tutor,
};
use pencilmark_web::{Failure, Result, entry, json, saved_game, set};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::technique_names::TechniqueNames;
use crate::watch::{Watch, callback};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    #[serde(default)]
    beginner: bool,
    #[serde(default)]
    modern: bool,
    techniques: Option<TechniqueNames>,
    ceiling: Option<Rating>,
    budget: Option<u64>,
}

/// The tutor of those options, in JSON.
fn tutor(options: &str) -> Result<Tutor> {
    let options: Options = json::read(options)?;
    let it = match options.beginner {
        true => Tutor::beginner(),
        false => Tutor::new(),
    };
    let modern = options.modern.then_some(TechniqueSet::MODERN);
    let named = options.techniques.map(TechniqueSet::from);
    let it = set(it, Tutor::techniques, named.or(modern));
    let it = set(it, Tutor::ceiling, options.ceiling);
    Ok(set(it, Tutor::budget, options.budget.map(Budget::steps)))
}

#[derive(Serialize)]
struct Rated {
    rating: f64,
    difficulty: Difficulty,
    exact: bool,
    hardest: Option<Technique>,
    techniques: TechniqueSet,
}

impl From<Grade> for Rated {
    fn from(grade: Grade) -> Self {
        Self {
            rating: grade.rating().into(),
            difficulty: grade.difficulty(),
            exact: grade.is_exact(),
            hardest: grade.hardest(),
            techniques: grade.techniques(),
        }
    }
}

#[derive(Serialize)]
struct Explained {
    steps: Vec<Step>,
    boards: Vec<String>,
    stopped: Option<Failure>,
}

#[wasm_bindgen]
pub fn rate(board: &str, options: &str, watch: Option<Watch>) -> Result<String> {
    let grade = tutor(options)?.rate_with_progress(&entry(board)?, callback(&watch))?;
    json::write(&Rated::from(grade))
}

#[wasm_bindgen]
pub fn effort(board: &str, options: &str, watch: Option<Watch>) -> Result<u32> {
    let entry = entry(board)?;
    let (_, effort) = tutor(options)?.rate_with_effort(&entry, callback(&watch))?;
    Ok(effort.seconds())
}

#[wasm_bindgen]
pub fn hint(board: &str, options: &str, watch: Option<Watch>) -> Result<String> {
    let entry = entry(board)?;
    json::write(&tutor(options)?.hint_with_progress(&entry, callback(&watch))?)
}

#[wasm_bindgen]
pub fn advise(game: &str, solution: Option<String>, options: &str) -> Result<String> {
    let game = saved_game(game, solution)?;
    json::write(&game.hint_from(&tutor(options)?)?)
}

#[wasm_bindgen(js_name = nextDigit)]
pub fn next_digit(board: &str, options: &str, watch: Option<Watch>) -> Result<String> {
    let entry = entry(board)?;
    json::write(&tutor(options)?.next_digit_with_progress(&entry, callback(&watch))?)
}

#[wasm_bindgen]
pub fn explain(board: &str, options: &str, pruned: bool, watch: Option<Watch>) -> Result<String> {
    let entry = entry(board)?;
    let mut explanation = tutor(options)?.explain_with_progress(&entry, callback(&watch))?;
    if pruned {
        explanation = explanation.pruned();
    }
    let (mut steps, mut stopped) = (Vec::new(), None);
    let mut marks = Candidates::from(entry.clone());
    let mut boards = vec![format!("{marks:#}")];
    while let Some(step) = explanation.next_with_progress(callback(&watch)) {
        match step {
            Ok(step) => {
                step.apply(&mut marks)?;
                boards.push(format!("{marks:#}"));
                steps.push(step);
            }
            Err(error) => stopped = Some(error.into()),
        }
    }
    json::write(&Explained {
        steps,
        boards,
        stopped,
    })
}

#[wasm_bindgen(js_name = applySteps)]
pub fn apply_steps(board: &str, steps: &str) -> Result<String> {
    let mut marks: Candidates = board.parse()?;
    for step in json::read::<Vec<Step>>(steps)? {
        step.apply(&mut marks)?;
    }
    Ok(format!("{marks:#}"))
}
