//! Games in progress, as forums, HoDoKu and the tutor write them.

use pencilmark::sudoku::text::{self, Entry};
use pencilmark::sudoku::{Candidates, Cell, Digit, Generator, StepGrid, Tutor};
use pencilmark::{Grid, seeded};

use crate::samples::{ONE, block, reading};
use crate::support::FIRST_VARIANTS;

#[test]
fn signs_beside_pencil_marks_change_nothing() {
    let marks: Candidates = ONE.parse().unwrap();
    let plain = format!("{marks:#}");
    for sign in [
        "*29", "29*", "#29", "a29", "29b", "2-9", "2+9", "-29", "@29", "[29]", "29^#",
    ] {
        let text = plain
            .replacen(" 29 ", &format!(" {sign} "), 2)
            .replacen(" 4 ", " *4 ", 1);
        assert_eq!(text.parse().as_ref(), Ok(&marks), "\n{text}");
    }
}

#[test]
fn a_plus_marks_an_entry() {
    for text in [
        ONE.into(),
        block(ONE, ".", ""),
        block(ONE, ".", " "),
        format!(":0000:x:{ONE}:::"),
    ] {
        assert_eq!(reading(text.replace('5', "+5")), [ONE], "{text}");
    }
}

#[test]
fn struck_marks_follow_a_colon() {
    let mut marks: Candidates = ONE.parse().unwrap();
    marks.remove(Cell::new(0, 1), Digit::new(2).unwrap());
    assert_eq!(
        format!(":0100:9:{ONE}:212:913::").parse().as_ref(),
        Ok(&marks)
    );
    marks.remove(Cell::new(0, 2), Digit::new(9).unwrap());
    assert_eq!(format!("{ONE}:212 913").parse(), Ok(marks));
    // One number is a count, and these are the step's own eliminations.
    for text in [format!("{ONE}:212"), format!(":0100:9:{ONE}::212 913::")] {
        assert_eq!(text.parse::<Entry>().unwrap().candidates(), None);
    }
    assert!(
        reading(format!("{ONE}:212 913 10"))[0].contains("column 91: this list of struck marks")
    );
}

#[test]
fn a_hint_reads_back_as_its_position() {
    let nine = Generator::new();
    let variants = FIRST_VARIANTS
        .iter()
        .map(|&variant| nine.clone().variant(variant));
    for generator in variants.chain([6, 9, 12].map(|size| nine.clone().size(size))) {
        let grid: Grid = generator.generate(&mut seeded(2)).unwrap().grid().clone();
        let (mut text, mut positions) = (String::new(), Vec::new());
        let mut steps = Tutor::new().explain(&grid).unwrap();
        for _ in 0..20 {
            let marks = steps.candidates();
            let Some(Ok(step)) = steps.next() else { break };
            let picture = StepGrid::new(&marks, &step).colored(positions.len() % 2 == 0);
            text += &format!("{picture}{} {step:#}\n\n", step.rating());
            positions.push(Ok(marks));
        }
        assert!(positions.len() > 5);
        let read: Vec<_> = text::read(&text)
            .map(|it| it.map(Candidates::from))
            .collect();
        assert_eq!(read, positions, "\n{text}");
    }
}
