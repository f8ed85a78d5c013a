//! The minlex form by its definition: try all 3,359,232 arrangements.

/// The 1296 orders of nine lines that keep each three together.
fn line_orders() -> Vec<[usize; 9]> {
    let threes = [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ];
    let order = |number: usize| {
        let choice = |which: usize| threes[number / [1, 6, 36, 216][which] % 6];
        std::array::from_fn(|line| choice(3)[line / 3] * 3 + choice(line / 3)[line % 3])
    };
    (0..1296).map(order).collect()
}

/// Naming the digits in the order in which they appear is the least of the 9! ways.
pub fn minlex(values: &[u8]) -> Vec<u8> {
    let orders = line_orders();
    let mut least = [u8::MAX; 81];
    for (down, across) in [(9, 1), (1, 9)] {
        for columns in &orders {
            for rows in &orders {
                let (mut names, mut last_name, mut is_less) = ([0; 10], 0, false);
                for (cell, least) in least.iter_mut().enumerate() {
                    let value = values[rows[cell / 9] * down + columns[cell % 9] * across];
                    let name = &mut names[usize::from(value)];
                    if value != 0 && *name == 0 {
                        last_name += 1;
                        *name = last_name;
                    }
                    if !is_less && *name > *least {
                        break;
                    }
                    is_less |= *name < *least;
                    *least = *name;
                }
            }
        }
    }
    least.to_vec()
}
