//! Saved forms, which later versions must still load.

use std::fmt::Debug;

use pencilmark::sudoku::{
    Diagonal, Digit, Grade, House, Rating, Reason, Step, Technique, Tutor, Words,
};
use pencilmark::{Grid, Language};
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
        "reason": "8 has only one place in box 2 (the 8 in r3c3 rules out r3c4, r3c5 and r3c6; \
            the 8 in r5c4 rules out r1c4), so r1c6 is 8.",
        "why": {"hidden-single": {
            "house": "box 2", "digit": 8, "cell": "r1c6", "cleared": [], "struck": [], "ties": [],
            "blockers": [
                {"cell": "r3c3", "blanks": ["r3c4", "r3c5", "r3c6"]},
                {"cell": "r5c4", "blanks": ["r1c4"]},
            ],
        }},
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

fn saved_hint() -> Value {
    to_value(Tutor::new().hint(&EASY.parse::<Grid>().unwrap()).unwrap()).unwrap()
}

#[test]
fn a_step_of_version_1_keeps_its_sentence_in_any_language() {
    let mut saved = saved_hint();
    saved.as_object_mut().unwrap().remove("why");
    saved["reason"] = json!("one line.\nAnother.");
    let step: Step = from_value(saved.clone()).unwrap();
    assert!(matches!(step.reason(), Reason::Sentence { .. }));
    assert_eq!(format!("{step:#}"), "Hidden Single: one line.\n  Another.");
    assert_eq!(
        Words::new(Language::GERMAN).step(&step).to_string(),
        "Versteckter Einer: one line. Another."
    );
    assert_saved_as(&step, saved);
}

#[test]
fn steps_of_both_versions_follow_each_other_in_a_binary_format() {
    let mut old = saved_hint();
    old.as_object_mut().unwrap().remove("why");
    let nested = Tutor::new()
        .explain(&samples::needing(Technique::NestedChains))
        .unwrap();
    let nested = nested.flatten().find(|it| !it.lemmas().is_empty()).unwrap();
    let steps: Vec<Step> = from_value(json!([old, nested, old, saved_hint()])).unwrap();
    let bytes = postcard::to_allocvec(&steps).unwrap();
    assert_eq!(postcard::from_bytes(&bytes), Ok(steps));
}

#[test]
fn lemmas_that_nest_too_deep_are_refused() {
    let with_depths = |depths: &[u8]| {
        let lemma = |depth| {
            let mut lemma = saved_hint();
            lemma["depth"] = json!(depth);
            lemma
        };
        let mut saved = saved_hint();
        saved["lemmas"] = depths.iter().map(lemma).collect();
        from_value::<Step>(saved)
    };
    assert_eq!(
        with_depths(&[1, 2, 2, 1]).unwrap().lemmas()[0]
            .lemmas()
            .len(),
        2
    );
    assert!(with_depths(&[2]).is_err() && with_depths(&[1, 2, 3, 4, 5, 6, 7, 8, 9]).is_err());
}

/// Loading can't check a reason against its puzzle, so any reason must be safe to tell.
#[test]
fn a_reason_with_empty_lists_is_still_told() {
    fn empty_each(value: &Value) -> Vec<Value> {
        let parts: Vec<_> = match value {
            Value::Array(items) => (0..items.len().min(1)).map(|at| at.to_string()).collect(),
            Value::Object(fields) => fields.keys().cloned().collect(),
            _ => Vec::new(),
        };
        let mut changed = Vec::from_iter(value.is_array().then(|| json!([])));
        for path in parts.iter().map(|part| format!("/{part}")) {
            for part in empty_each(value.pointer(&path).unwrap()) {
                let mut whole = value.clone();
                *whole.pointer_mut(&path).unwrap() = part;
                changed.push(whole);
            }
        }
        changed
    }
    let mut told = 0;
    for (_, step) in crate::reasons::STEPS.iter().step_by(20) {
        for step in empty_each(&to_value(step).unwrap())
            .into_iter()
            .flat_map(from_value::<Step>)
        {
            assert!(step.to_string().starts_with(step.technique().name()));
            step.focus();
            told += 1;
        }
    }
    assert!(told > 1_000);
}
