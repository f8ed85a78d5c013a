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

/// The other cells in the three houses of each cell.
pub(super) static PEERS: [u128; 81] = {
    let mut peers = [0; 81];
    let mut index = 0;
    while index < 81 * 3 {
        let cell = index / 3;
        peers[cell] |= CELLS_OF[HOUSES[cell][index % 3] as usize] ^ 1 << cell;
        index += 1;
    }
    peers
};
