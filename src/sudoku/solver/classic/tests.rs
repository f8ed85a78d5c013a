//! The public API reaches only the widest and the narrowest vectors. This runs all that the CPU has.

use alloc::vec::Vec;

use crate::rng::seeded;
use crate::sudoku::grid::Digit;
use crate::vector::Cpu;
use crate::{Generator, Solver};

#[test]
fn every_instruction_set_gives_the_same_answers() {
    let mut rng = seeded(1);
    let mut grids = Vec::new();
    for round in 0..120 {
        let mut grid = Generator::new().generate(&mut rng).unwrap().grid().clone();
        if round % 2 == 0 {
            let (cell, _) = grid.filled().nth(round % 17).unwrap();
            grid.set(
                cell,
                Digit::new(round as u8 / 2 % 14).filter(|digit| digit.get() <= 9),
            )
            .unwrap();
        }
        grids.push(grid);
    }
    let portable = Solver::portable();
    for cpu in Cpu::available() {
        let solver = Solver { cpu, ..portable };
        for (grid, in_batch) in grids.iter().zip(solver.solve_unique_batch(&grids)) {
            assert_eq!(in_batch, portable.solve_unique(grid));
            assert!(
                solver
                    .solutions(grid)
                    .take(5)
                    .eq(portable.solutions(grid).take(5))
            );
        }
    }
}
