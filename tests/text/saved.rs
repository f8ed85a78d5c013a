//! The `serde` forms. The samples here must load for good.

use pencilmark::Grid;
use pencilmark::sudoku::{Cage, Candidates, Cell, Digit, Layout};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

use crate::samples::{ONE, boxed_grid, layouts};

fn is_saved_as<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(
    value: T,
    saved: Value,
) {
    assert_eq!(to_value(&value).unwrap(), saved);
    assert_eq!(from_value::<T>(saved).unwrap(), value);
}

fn refusal<T: DeserializeOwned + std::fmt::Debug>(saved: Value) -> String {
    from_value::<T>(saved).unwrap_err().to_string()
}

fn saved_marks() -> Value {
    json!({
        "grid": "1..4.4....4.4..1",
        "marks": [["", "3", "23", ""], ["23", "", "123", "23"], ["23", "123", "", "23"], ["", "23", "23", ""]],
    })
}

#[test]
fn saved_samples_load() {
    is_saved_as(ONE.parse::<Grid>().unwrap(), json!(ONE));
    let boxes = json!({"boxes": {"height": 3, "width": 3}});
    is_saved_as(
        Layout::CLASSIC,
        json!({"shape": boxes, "diagonals": false, "windows": false, "cages": []}),
    );
    let cage = Cage::new(3, [Cell::new(0, 0), Cell::new(0, 1)]);
    let jigsaw = Layout::jigsaw(b"aaabacbbccbdcddd").unwrap();
    is_saved_as(
        jigsaw.with_diagonals().with_cages([cage]).unwrap(),
        json!({
            "shape": {"regions": ["aaab", "acbb", "ccbd", "cddd"]},
            "diagonals": true,
            "windows": false,
            "cages": [{"sum": 3, "cells": ["r1c1", "r1c2"]}],
        }),
    );
    let mut marks: Candidates = "1..4.4....4.4..1".parse().unwrap();
    marks.remove(Cell::new(0, 1), Digit::new(2).unwrap());
    is_saved_as(marks, saved_marks());
}

#[test]
fn every_layout_comes_back() {
    for layout in layouts() {
        let grid = boxed_grid(&layout, 40, 1);
        let all = (layout, grid.candidates(), grid);
        is_saved_as(all.clone(), to_value(all).unwrap());
    }
}

#[test]
fn loading_checks_what_the_constructors_check() {
    assert!(refusal::<Grid>(json!(ONE[1..])).contains("expected 81 cells"));
    assert!(
        refusal::<Layout>(json!({"shape": {"boxes": {"height": 6, "width": 6}}})).contains("36x36")
    );
    assert!(
        refusal::<Layout>(json!({"shape": {"regions": ["aaaa", "abbb", "cccc", "dddd"]}}))
            .contains("5 cells")
    );
    let cages = json!([{"sum": 9, "cells": ["r1c1"]}]);
    let killer = json!({"shape": {"boxes": {"height": 2, "width": 2}}, "cages": cages});
    assert!(refusal::<Layout>(killer).contains("can't add up to 9"));
    for (column, marks, cause) in [
        (1, "5", "can't hold 5"),
        (1, "?", "no digit"),
        (0, "2", "takes no pencil marks"),
    ] {
        let mut saved = saved_marks();
        saved["marks"][0][column] = marks.into();
        assert!(refusal::<Candidates>(saved).contains(cause), "{marks}");
    }
}
