//! The ways in which people and programs write a classic grid, made without the crate's writers.

use pencilmark::Grid;

/// The digits of each row, with 0 for a blank. A row may have lost a cell.
pub type Rows = Vec<Vec<u8>>;

pub fn rows_of(grid: &Grid) -> Rows {
    grid.values().chunks(9).map(Vec::from).collect()
}

/// Each spelling of `rows`, with a line end after it.
pub fn all(rows: &Rows) -> Vec<String> {
    let spellings = [lines(rows), blocks(rows), lists(rows), sheets(rows)];
    spellings.concat().into_iter().map(|s| s + "\n").collect()
}

fn cells(row: &[u8], blank: &str, gap: &str) -> String {
    let cell = |&value: &u8| match value {
        0 => blank.to_string(),
        _ => value.to_string(),
    };
    row.iter().map(cell).collect::<Vec<_>>().join(gap)
}

fn joined(rows: &Rows, blank: &str, gap: &str, row_gap: &str) -> String {
    let rows: Vec<_> = rows.iter().map(|row| cells(row, blank, gap)).collect();
    rows.join(row_gap)
}

fn lines(rows: &Rows) -> Vec<String> {
    let line = |blank| joined(rows, blank, "", "");
    let (dots, zeros) = (line("."), line("0"));
    let mut lines: Vec<_> = [".", "0", "_", "*", "x", "X", "-"].map(line).into();
    lines.extend([
        format!("  {dots}\t"),
        format!("4f09a7c21b3e {zeros}  4.5"),
        format!("12. {dots} Tuesday's, by No. 7"),
        format!("{dots} ED=9.0/1.2/1.2 # 23 givens"),
        format!("{dots}#31"),
        format!("31,{zeros},2.5"),
        format!("31;\"{dots}\";\"hard; very\""),
        format!("| 31 | {dots} |"),
        format!("https://example.org/7/play?id=31&p={zeros}&v=2"),
        format!("<game data=\"{zeros}\" />"),
        format!("{{\"id\": 31, \"puzzle\": \"{dots}\"}}"),
        joined(rows, "0", " ", " "),
        joined(rows, "0", ",", ","),
        joined(rows, ".", "", " "),
        joined(rows, ".", "", "/"),
    ]);
    lines
}

/// `frame` is the left edge, the bar between boxes and the right edge.
fn barred(rows: &Rows, blank: &str, gap: &str, frame: [&str; 3], borders: [&str; 3]) -> String {
    let [left, bar, right] = frame;
    let row = |row: &Vec<u8>| {
        let boxes: Vec<_> = row.chunks(3).map(|part| cells(part, blank, gap)).collect();
        format!("{left}{}{right}", boxes.join(bar))
    };
    let band = |band: &[Vec<u8>]| band.iter().map(row).collect::<Vec<_>>().join("\n");
    let bands: Vec<_> = rows.chunks(3).map(band).collect();
    let [top, middle, bottom] = borders;
    format!("{top}\n{}\n{bottom}", bands.join(&format!("\n{middle}\n")))
}

fn blocks(rows: &Rows) -> Vec<String> {
    let (framed, open) = (["| ", " | ", " |"], ["", " | ", ""]);
    let (ascii, crossing) = (
        ["+-------+-------+-------+"; 3],
        ["", "------+-------+------", ""],
    );
    let simple = ["*-----------*", "|---+---+---|", "*-----------*"];
    let drawn = [
        "╔═══════╤═══════╤═══════╗",
        "╟───────┼───────┼───────╢",
        "╚═══════╧═══════╧═══════╝",
    ];
    let mut blocks = vec![
        format!("Grid 07\n{}", joined(rows, "0", "", "\n")),
        format!(
            "#D No. 123456789\n[Puzzle]\n{}",
            joined(rows, ".", "", "\n")
        ),
        format!("[code]{}[/code]", joined(rows, ".", " ", "\n")),
        format!("> {}", joined(rows, ".", " ", "\n> ")),
        format!("| {} |", joined(rows, " ", " | ", " |\n+---+---+---+\n| ")),
        barred(rows, ".", "", ["|"; 3], simple),
        barred(rows, "X", "", ["", "|", ""], ["", "-----------", ""]),
        barred(rows, ".", "", ["", " ", ""], [""; 3]),
        barred(rows, " ", " ", framed, ascii),
        barred(rows, "·", " ", ["║ ", " │ ", " ║"], drawn),
    ];
    for blank in [".", "0", "_", "-", "*"] {
        blocks.extend([
            joined(rows, blank, "", "\n"),
            joined(rows, blank, " ", "\n"),
            barred(rows, blank, " ", framed, ascii),
            barred(rows, blank, " ", open, crossing),
        ]);
    }
    blocks
}

fn lists(rows: &Rows) -> Vec<String> {
    vec![
        format!("[[{}]]", joined(rows, "0", ",", "],[")),
        format!("[{}]", joined(rows, "0", ", ", ", ")),
        format!("[[{}]]", joined(rows, "_", " ", "]\n [")),
        format!("[[{}.]]", joined(rows, "0", ". ", ".]\n [")),
        format!(
            "array([[{}]], dtype=int8)",
            joined(rows, "0", ", ", "],\n [")
        ),
        format!("board = (({}))", joined(rows, "None", ", ", "), (")),
        format!(
            "[\n [\n{}\n ]\n]",
            joined(rows, "null", ",\n", "\n ],\n [\n")
        ),
        format!("[[\"{}\"]]", joined(rows, ".", "\",\"", "\"],[\"")),
        format!("[\"{}\"]", joined(rows, ".", "", "\", \"")),
        format!(
            "{{\"id\": 4, \"board\": [[{}]]}}",
            joined(rows, "0", ", ", "], [")
        ),
        format!(
            "int grid[9][9] = {{{{{}}}}};",
            joined(rows, "0", ", ", "},\n {")
        ),
    ]
}

fn sheets(rows: &Rows) -> Vec<String> {
    vec![
        joined(rows, "", ",", "\n"),
        joined(rows, "0", ",", "\r\n"),
        joined(rows, "", "\t", "\n"),
        format!(
            "Week 31;;;;;;;;\n;;;;;;;;\n{}",
            joined(rows, "0", ";", "\n")
        ),
        format!("\"{}\"", joined(rows, "", "\",\"", "\"\n\"")),
    ]
}
