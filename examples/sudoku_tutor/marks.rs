//! Draws a grid of pencil marks with a step on it.
//!
//! The notation works without colour: `[5]` is a filled cell, `*` marks the cells of the pattern,
//! `37-1` loses its 1, and `37=3` becomes 3.

use pencilmark::sudoku::{Candidates, Cell, Mark, Step};

const FAINT: &str = "2";
const PATTERN: &str = "1;36";
const PLACED: &str = "1;32";
const STRUCK: &str = "1;31";

/// The characters of a cell, each with its terminal style.
type Label = Vec<(char, Option<&'static str>)>;

pub fn draw(board: &Candidates, step: &Step, in_color: bool) -> String {
    let layout = board.layout();
    let size = usize::from(layout.size());
    let (height, width) = layout.box_shape().map_or((size, size), |shape| {
        (shape.height.into(), shape.width.into())
    });
    let labels: Vec<_> = layout
        .cells()
        .map(|cell| label(board, step, cell))
        .collect();
    let longest = |column| labels[column..].iter().step_by(size).map(Vec::len).max();
    let widths: Vec<_> = (0..size).filter_map(longest).collect();
    let dashes = |widths: &[usize]| "-".repeat(widths.iter().sum::<usize>() + widths.len() + 1);
    let rule = format!(
        "    +{}+\n",
        widths
            .chunks(width)
            .map(dashes)
            .collect::<Vec<_>>()
            .join("+")
    );
    let line = |name: String, border: &str, cells: Vec<String>| {
        let boxes: Vec<_> = cells.chunks(width).map(|cells| cells.join(" ")).collect();
        let line = format!(
            "{name:4}{border} {} {border}",
            boxes.join(&format!(" {border} "))
        );
        format!("{}\n", line.trim_end())
    };
    let headings = (1..)
        .zip(&widths)
        .map(|(column, &width)| format!("{:width$}", format!(" c{column}")));
    let mut picture = line(String::new(), " ", headings.collect());
    for (row, labels) in labels.chunks(size).enumerate() {
        if row % height == 0 {
            picture += &rule;
        }
        let cells = labels
            .iter()
            .zip(&widths)
            .map(|(label, &width)| paint(label, width, in_color));
        picture += &line(format!("r{}", row + 1), "|", cells.collect());
    }
    picture + &rule
}

fn label(board: &Candidates, step: &Step, cell: Cell) -> Label {
    let mut label = Label::new();
    let mut add = |text: &dyn ToString, style| {
        label.extend(text.to_string().chars().map(|symbol| (symbol, style)))
    };
    match step.cells().contains(&cell) {
        true => add(&'*', Some(PATTERN)),
        false => add(&' ', None),
    }
    if let Some(digit) = board.grid().get(cell) {
        add(&format!("[{digit}]"), Some(FAINT));
        return label;
    }
    let marks = board.get(cell).iter().map(|digit| Mark { cell, digit });
    let (struck, kept): (Vec<_>, Vec<_>) =
        marks.partition(|mark| step.eliminations().contains(mark));
    for mark in kept {
        add(
            &mark.digit,
            step.candidates().contains(&mark).then_some(PATTERN),
        );
    }
    if !struck.is_empty() {
        add(&'-', Some(STRUCK));
    }
    struck
        .iter()
        .for_each(|mark| add(&mark.digit, Some(STRUCK)));
    for mark in step.placements().iter().filter(|mark| mark.cell == cell) {
        add(&format!("={}", mark.digit), Some(PLACED));
    }
    // Leave room for the column's heading.
    label.resize(label.len().max(4), (' ', None));
    label
}

fn paint(label: &Label, width: usize, in_color: bool) -> String {
    let runs = label.chunk_by(|a, b| a.1 == b.1).map(|run| {
        let text: String = run.iter().map(|&(symbol, _)| symbol).collect();
        match run[0].1.filter(|_| in_color) {
            Some(style) => format!("\x1b[{style}m{text}\x1b[0m"),
            None => text,
        }
    });
    runs.collect::<String>() + &" ".repeat(width - label.len())
}
