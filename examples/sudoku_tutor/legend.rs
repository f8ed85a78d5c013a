//! What a grid of pencil marks does not show: the rules of a variant, and where its houses are.

use pencilmark::Grid;
use pencilmark::sudoku::text::{Format, Writer};
use pencilmark::sudoku::{House, Step};

/// The rule lines of the layout, then the cells of each region and window that the step names.
pub fn write(grid: &Grid, step: &Step) -> String {
    let mut block = String::new();
    Writer::new(Format::Block).write(grid, &mut block);
    let rules = block.lines().filter(|line| line.starts_with('+'));
    let mut legend: String = rules.flat_map(|rule| [rule, "\n"]).collect();
    for &house in step.houses() {
        if matches!(house, House::Region(_) | House::Window(_)) {
            let cells = grid.layout().cells_of(house).iter();
            let cells: Vec<_> = cells.map(ToString::to_string).collect();
            legend += &format!("{house}: {}\n", cells.join(" "));
        }
    }
    legend
}
