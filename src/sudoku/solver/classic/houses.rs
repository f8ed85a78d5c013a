//! The houses of the classic grid, as tables.

/// The row, column and box of each cell, numbered from 0 to 26.
pub(super) static HOUSES: [[u8; 3]; 81] = {
    let mut houses = [[0; 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        houses[cell as usize] = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        cell += 1;
    }
    houses
};

/// The cells of each house, as bits in reading order.
pub(super) static CELLS_OF: [u128; 27] = {
    let mut cells_of = [0; 27];
    let mut index = 0;
    while index < 81 * 3 {
        cells_of[HOUSES[index / 3][index % 3] as usize] |= 1 << (index / 3);
        index += 1;
    }
    cells_of
};

/// The cells in the three houses of each cell.
pub(super) static SEEN_FROM: [u128; 81] = {
    let mut seen_from = [0; 81];
    let mut index = 0;
    while index < 81 * 3 {
        seen_from[index / 3] |= CELLS_OF[HOUSES[index / 3][index % 3] as usize];
        index += 1;
    }
    seen_from
};
