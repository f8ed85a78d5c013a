//! Saved forms, which later versions must still load.

use std::fmt::Debug;

use pencilmark::Grid;
use pencilmark::sudoku::{Diagonal, Digit, Grade, House, Rating, Step, Technique, Tutor};
use serde_json::{Value, from_value, json, to_value};

use crate::samples::{self, EASY};

fn assert_saved_as<T>(value: &T, saved: Value)
where
    T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + Debug,
{
    assert_eq!(to_value(value).unwrap(), saved);
    assert_eq!(&from_value::<T>(saved).unwrap(), value);
}

#[test]
fn a_step_a_grade_and_a_mistake_keep_their_forms() {
    let puzzle: Grid = EASY.parse().unwrap();
    let mark = json!({"cell": "r1c6", "digit": 8});
    let step = json!({
        "technique": "hidden-single", "rating": "1.2",
        "placements": [mark], "eliminations": [],
        "cells": ["r1c6"], "houses": ["box 2"], "candidates": [mark], "links": [],
        "reason": "8 has only one place in box 2, so r1c6 is 8.",
    });
    assert_saved_as(&Tutor::new().hint(&puzzle).unwrap(), step);
    let grade = json!({
        "rating": "1.2", "hardest": "hidden-single",
        "techniques": ["full-house", "hidden-single"], "blanks_left": 0,
    });
    assert_saved_as(&Tutor::new().rate(&puzzle).unwrap(), grade);
    let mut played = puzzle.clone();
    played.set("r1c3".parse().unwrap(), Digit::new(1)).unwrap();
    let mistakes = json!([{"wrong-entry": {"entry": {"cell": "r1c3", "digit": 1}, "solution": 4}}]);
    assert_saved_as(&Tutor::new().mistakes(&puzzle, &played).unwrap(), mistakes);
}

#[test]
fn a_house_is_saved_as_people_write_it() {
    for (house, name) in [
        (House::Row(0), "row 1"),
        (House::Column(7), "column 8"),
        (House::Box(24), "box 25"),
        (House::Region(2), "region 3"),
        (House::Window(3), "window 4"),
        (House::Diagonal(Diagonal::Falling), "falling diagonal"),
        (House::Diagonal(Diagonal::Rising), "rising diagonal"),
    ] {
        assert_saved_as(&house, json!(name));
    }
    for name in [
        "",
        "row",
        "row 0",
        "row 26",
        "row 1 2",
        "cage 1",
        "long diagonal",
    ] {
        let error = from_value::<House>(json!(name)).unwrap_err().to_string();
        assert!(error.contains(&format!("{name:?}")), "{error}");
    }
}

#[test]
fn a_link_keeps_its_form() {
    let claim = |holds| json!({"mark": {"cell": "r1c1", "digit": 5}, "holds": holds});
    let saved = json!({"from": claim(false), "to": claim(true), "branch": 0});
    let link: pencilmark::sudoku::Link = from_value(saved.clone()).unwrap();
    assert!(link.is_strong());
    assert_saved_as(&link, saved);
}

#[test]
fn every_step_of_a_hard_puzzle_loads_back() {
    let puzzle = samples::needing(Technique::NestedChains);
    for step in Tutor::new().explain(&puzzle).unwrap().map(Result::unwrap) {
        assert_eq!(from_value::<Step>(to_value(&step).unwrap()).unwrap(), step);
    }
}

#[test]
fn a_technique_is_saved_as_its_name_with_hyphens() {
    for technique in Technique::ALL {
        let saved = to_value(technique).unwrap();
        assert_eq!(saved, technique.name().to_lowercase().replace(' ', "-"));
        assert_eq!(saved.as_str().unwrap().parse().as_ref(), Ok(technique));
    }
}

#[test]
fn a_step_or_a_grade_that_no_grid_could_give_is_refused() {
    let puzzle: Grid = EASY.parse().unwrap();
    let step = to_value(Tutor::new().hint(&puzzle).unwrap()).unwrap();
    let grade = to_value(Tutor::new().rate(&puzzle).unwrap()).unwrap();
    let changed = |saved: &Value, field: &str, value: Value| {
        let mut saved = saved.clone();
        saved[field] = value;
        saved
    };
    assert!(from_value::<Step>(changed(&step, "placements", json!([]))).is_err());
    assert!(from_value::<Step>(changed(&step, "cells", json!(["r1c26"]))).is_err());
    assert!(from_value::<Grade>(changed(&grade, "blanks_left", json!(626))).is_err());
    assert!(from_value::<Grade>(changed(&grade, "hardest", json!("x-wing"))).is_err());

    let marks = json!([{"cell": "r1c3", "digit": 4}, {"cell": "r25c25", "digit": 1}]);
    let stray: Step = from_value(changed(&step, "placements", marks)).unwrap();
    let mut board = puzzle.candidates();
    assert!(stray.apply(&mut board).is_err());
    assert_eq!(board, puzzle.candidates());
}

#[test]
fn nonsense_is_refused() {
    for wrong in [
        json!("7.25"),
        json!(7.25),
        json!(-1),
        json!(26),
        json!(null),
    ] {
        assert!(from_value::<Rating>(wrong).is_err());
    }
    for (number, tenths) in [(json!(7.2), 72), (json!(2.0), 20), (json!(11), 110)] {
        assert_eq!(from_value::<Rating>(number).unwrap().tenths(), tenths);
    }
    assert!(from_value::<Technique>(json!("guess")).is_err());
    assert!(from_value::<Grade>(json!({"rating": "1.2"})).is_err());
}
