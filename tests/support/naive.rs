//! A slow, plain Sudoku solver that shares no code with the library's engines.

use pencilmark::Grid;

/// The rules of a grid as lists of cell indices.
pub struct Rules {
    size: usize,
    houses: Vec<Vec<usize>>,
    cages: Vec<(u32, Vec<usize>)>,
    peers: Vec<Vec<usize>>,
}

impl Rules {
    /// The classic rules are spelt out here; other layouts are asked for their houses and cages.
    pub fn of(grid: &Grid) -> Self {
        let layout = grid.layout();
        let size = usize::from(layout.size());
        let indices = |cells: &[pencilmark::sudoku::Cell]| -> Vec<usize> {
            let index = |cell: &pencilmark::sudoku::Cell| {
                usize::from(cell.row()) * size + usize::from(cell.column())
            };
            cells.iter().map(index).collect()
        };
        let houses: Vec<Vec<usize>> = if layout.is_classic() {
            let kinds: [fn(usize) -> usize; 3] = [|i| i / 9, |i| i % 9, |i| i / 27 * 3 + i % 9 / 3];
            let house = |n: usize| (0..81).filter(|&i| kinds[n / 9](i) == n % 9).collect();
            (0..27).map(house).collect()
        } else {
            layout
                .houses()
                .iter()
                .map(|&house| indices(layout.cells_of(house)))
                .collect()
        };
        let cages: Vec<_> = (layout.cages().iter())
            .map(|cage| (u32::from(cage.sum()), indices(cage.cells())))
            .collect();
        let groups = || houses.iter().chain(cages.iter().map(|(_, cells)| cells));
        let peers_of = |cell: usize| {
            let seen = groups().filter(|cells| cells.contains(&cell)).flatten();
            seen.copied().filter(|&peer| peer != cell).collect()
        };
        let peers = (0..size * size).map(peers_of).collect();
        Self {
            size,
            houses,
            cages,
            peers,
        }
    }

    /// Whether the digits so far break no rule.
    pub fn allow(&self, values: &[u8]) -> bool {
        let is_alone = |cell: usize| {
            self.peers[cell]
                .iter()
                .all(|&peer| values[peer] != values[cell])
        };
        (0..values.len()).all(|cell| values[cell] == 0 || is_alone(cell)) && self.sums_allow(values)
    }

    /// Whether `solution` is full, breaks no rule and keeps the givens of `puzzle`.
    pub fn is_solution(&self, puzzle: &[u8], solution: &[u8]) -> bool {
        let fits = |(&given, &digit): (&u8, &u8)| {
            (1..=self.size).contains(&digit.into()) && (given == 0 || given == digit)
        };
        puzzle.len() == solution.len()
            && puzzle.iter().zip(solution).all(fits)
            && self.allow(solution)
    }

    /// Up to `limit` solutions of `values`.
    pub fn solutions(&self, values: &[u8], limit: usize) -> Vec<Vec<u8>> {
        let mut found = Vec::new();
        if self.allow(values) {
            self.search(&mut values.to_vec(), limit, &mut found);
        }
        found
    }

    fn sums_allow(&self, values: &[u8]) -> bool {
        self.cages.iter().all(|(sum, cells)| {
            let so_far: u32 = cells.iter().map(|&cell| u32::from(values[cell])).sum();
            let blanks = cells.iter().filter(|&&cell| values[cell] == 0).count() as u32;
            (so_far + blanks..=so_far + blanks * self.size as u32).contains(sum)
        })
    }

    /// The shortest list of placements of which one must be right: the digits of a blank, or the
    /// places of a digit in a house. `None` if the grid is full.
    fn fewest_choices(&self, values: &[u8]) -> Option<Vec<(usize, u8)>> {
        let digits = || 1..=self.size as u8;
        let seen = |cell: usize| {
            self.peers[cell]
                .iter()
                .fold(0u32, |seen, &peer| seen | 1 << values[peer])
        };
        let blocked: Vec<u32> = (0..values.len())
            .map(|cell| if values[cell] == 0 { seen(cell) } else { !0 })
            .collect();
        let fits = |&(cell, digit): &(usize, u8)| blocked[cell] >> digit & 1 == 0;
        let of_cell = |cell| digits().map(move |digit| (cell, digit)).filter(fits);
        let cell = (0..values.len())
            .filter(|&cell| values[cell] == 0)
            .min_by_key(|&cell| of_cell(cell).count())?;
        let mut fewest: Vec<_> = of_cell(cell).collect();
        for cells in &self.houses {
            if fewest.len() < 2 {
                break;
            }
            for digit in digits().filter(|&digit| cells.iter().all(|&cell| values[cell] != digit)) {
                let places = cells.iter().map(|&cell| (cell, digit)).filter(fits);
                if places.clone().count() < fewest.len() {
                    fewest = places.collect();
                }
            }
        }
        Some(fewest)
    }

    fn search(&self, values: &mut [u8], limit: usize, found: &mut Vec<Vec<u8>>) {
        if found.len() >= limit || !self.sums_allow(values) {
            return;
        }
        let Some(choices) = self.fewest_choices(values) else {
            return found.push(values.to_vec());
        };
        for (cell, digit) in choices {
            values[cell] = digit;
            self.search(values, limit, found);
            values[cell] = 0;
        }
    }
}

/// Up to `limit` solutions of `grid`.
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    let found = Rules::of(grid).solutions(grid.values(), limit);
    let as_grid = |values: &Vec<u8>| Grid::from_values(grid.layout().clone(), values).unwrap();
    found.iter().map(as_grid).collect()
}
