use pencilmark::sudoku::{BoxShape, Cage, Diagonal, House, Layout};

use crate::{cage, cell, cells};

fn refusal<T: std::fmt::Debug>(result: Result<T, pencilmark::sudoku::LayoutError>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn every_size_with_boxes_has_each_cell_in_three_full_houses() {
    let layouts: Vec<_> = (0..=255)
        .filter_map(|size| Layout::sized(size).ok())
        .collect();
    let sizes: Vec<_> = layouts.iter().map(Layout::size).collect();
    assert_eq!(
        sizes,
        [4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25]
    );
    for layout in layouts {
        let size = usize::from(layout.size());
        assert_eq!(
            (layout.cells().count(), layout.cell_count()),
            (size * size, size * size)
        );
        assert_eq!(layout.digits().len(), size);
        assert!(
            layout
                .houses()
                .iter()
                .all(|&house| layout.cells_of(house).len() == size)
        );
        for cell in layout.cells() {
            let expected = [
                House::Row(cell.row()),
                House::Column(cell.column()),
                layout.box_of(cell).unwrap(),
            ];
            assert!(layout.houses_of(cell).eq(expected));
        }
    }
}

#[test]
fn boxes_lie_flat_unless_told_otherwise() {
    assert_eq!(
        Layout::sized(12).unwrap().box_shape(),
        Some(BoxShape {
            height: 3,
            width: 4
        })
    );
    assert_eq!(
        Layout::sized(6).unwrap().cells_of(House::Box(3)),
        cells("r3c4 r3c5 r3c6 r4c4 r4c5 r4c6")
    );
    assert_eq!(
        Layout::boxed(3, 2).unwrap().cells_of(House::Box(3)),
        cells("r4c1 r4c2 r5c1 r5c2 r6c1 r6c2")
    );
}

#[test]
fn the_classic_layout_is_the_same_however_it_is_made() {
    let killer = Layout::CLASSIC.with_cages([cage(3, "r1c1 r1c2")]).unwrap();
    assert!(!killer.is_classic());
    for layout in [Layout::sized(9), Layout::boxed(3, 3), killer.with_cages([])] {
        assert!(layout.as_ref().unwrap().is_classic());
        assert_eq!(layout, Ok(Layout::default()));
    }
}

#[test]
fn a_classic_cell_sees_twenty_others() {
    let layout = Layout::CLASSIC;
    for one in layout.cells() {
        assert_eq!(layout.peers(one).count(), 20);
        assert!(
            layout
                .peers(one)
                .eq(layout.cells().filter(|&other| layout.sees(one, other)))
        );
    }
}

#[test]
fn what_is_outside_a_layout_is_in_nothing() {
    let layout = Layout::CLASSIC;
    for outside in cells("r10c1 r1c10") {
        assert!(!layout.contains(outside));
        assert_eq!(
            (layout.box_of(outside), layout.cage_of(outside)),
            (None, None)
        );
        assert_eq!(
            layout.peers(outside).count() + layout.houses_of(outside).count(),
            0
        );
    }
    assert_eq!(layout.cells_of(House::Window(0)), []);
}

#[test]
fn variants_combine_in_any_order() {
    let cages = [cage(17, "r3c4 r4c3"), cage(1, "r1c1")];
    let one = Layout::CLASSIC
        .with_diagonals()
        .with_windows()
        .unwrap()
        .with_cages(cages.clone())
        .unwrap();
    let other = Layout::CLASSIC
        .with_cages(cages)
        .unwrap()
        .with_windows()
        .unwrap()
        .with_diagonals();
    assert_eq!(one, other.with_diagonals());
    assert_eq!(format!("{one:?}"), "Layout(9x9 X windoku killer)");
    assert_eq!(
        one.cells_of(House::Window(1)),
        cells("r2c6 r2c7 r2c8 r3c6 r3c7 r3c8 r4c6 r4c7 r4c8")
    );
    assert_eq!(one.cells_of(House::Window(2))[0], cell("r6c2"));
    assert_eq!(
        one.cells_of(House::Diagonal(Diagonal::Rising))[..2],
        cells("r1c9 r2c8")
    );
    assert_eq!(
        one.cells_of(House::Diagonal(Diagonal::Falling))[8],
        cell("r9c9")
    );
    assert_eq!(one.houses().len(), 27 + 2 + 4);
    assert_eq!(one.cage_of(cell("r4c3")).map(Cage::sum), Some(17));
    assert_eq!(one.cage_of(cell("r9c9")), None);
}

#[test]
fn a_jigsaw_does_not_depend_on_its_labels() {
    let jigsaw = Layout::jigsaw(b"aaabacbbccbdcddd").unwrap();
    assert_eq!(Layout::jigsaw(b"9992912211201000").as_ref(), Ok(&jigsaw));
    assert_eq!(
        jigsaw.cells_of(House::Region(1)),
        cells("r1c4 r2c3 r2c4 r3c3")
    );
    assert_eq!(
        (jigsaw.to_string(), jigsaw.box_shape()),
        ("4x4 jigsaw".into(), None)
    );
}

#[test]
fn a_bad_shape_is_refused_with_its_cause() {
    assert_eq!(
        refusal(Layout::sized(26)),
        "a grid is from 4x4 to 25x25, not 26x26"
    );
    assert_eq!(
        refusal(Layout::boxed(200, 200)),
        "a grid is from 4x4 to 25x25, not 40000x40000"
    );
    assert_eq!(
        refusal(Layout::sized(7)),
        "a 7x7 grid has no rectangular boxes; make it a jigsaw"
    );
    assert_eq!(
        refusal(Layout::boxed(1, 9)),
        "a box is at least 2x2, not 1x9"
    );
    assert_eq!(
        refusal(Layout::jigsaw(b"aab")),
        "regions are given for 3 cells, which is no square grid"
    );
    assert_eq!(
        refusal(Layout::jigsaw(b"aaaabbbbcccdcdde")),
        "the region at r3c4 has 3 cells, not 4"
    );
    assert!(
        refusal(Layout::sized(6).unwrap().with_windows()).starts_with("windows need square boxes")
    );
}

#[test]
fn a_bad_cage_is_refused_with_its_place() {
    let small = Layout::sized(4).unwrap();
    let with = |cages: &[Cage]| refusal(small.with_cages(cages.to_vec()));
    assert_eq!(with(&[cage(3, "")]), "a cage with the sum 3 has no cells");
    assert_eq!(
        with(&[cage(3, "r1c4 r1c5")]),
        "a cage holds r1c5, which is outside a 4x4 grid"
    );
    assert_eq!(
        with(&[cage(3, "r1c1 r1c2"), cage(3, "r1c2")]),
        "r1c2 is in a cage twice"
    );
    assert_eq!(
        with(&[cage(2, "r2c2 r2c1")]),
        "the cage at r2c1 can't add up to 2: its digits make 3 to 7"
    );
    assert_eq!(
        with(&[cage(9, "r1c1 r1c2 r1c3 r1c4 r2c1")]),
        "the cage at r1c1 has 5 cells, but there are only 4 digits"
    );
    let ones: Vec<_> = small.cells().map(|cell| Cage::new(1, [cell])).collect();
    assert_eq!(
        with(&ones),
        "the cages cover the grid and add up to 16, but its digits make 40"
    );
    assert_eq!(
        refusal(small.with_cages(std::iter::repeat(cage(1, "r1c1")))),
        "r1c1 is in a cage twice"
    );
    let rows = (0..4).map(|row| Cage::new(10, small.cells_of(House::Row(row)).to_vec()));
    assert_eq!(small.with_cages(rows).unwrap().cages().len(), 4);
}

#[test]
fn each_square_size_has_its_number_of_windows() {
    for (size, windows) in [(4, 1), (9, 4), (16, 9), (25, 16)] {
        let windoku = Layout::sized(size).unwrap().with_windows().unwrap();
        assert_eq!(windoku.houses().len(), 3 * usize::from(size) + windows);
    }
}

#[test]
fn a_cage_too_many_is_refused_even_when_every_cell_has_one() {
    let layout = Layout::sized(4).unwrap();
    let alone = |cell: pencilmark::sudoku::Cell| Cage::new(u16::from(cell.column()) + 1, [cell]);
    let cages = layout.cells().map(alone);
    assert!(layout.with_cages(cages.clone()).is_ok());
    assert!(layout.with_cages(cages.cycle()).is_err());
}
