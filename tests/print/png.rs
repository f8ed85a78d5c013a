//! PNGs, pixel by pixel.

use std::collections::BTreeSet;
use std::ops::Range;

use pencilmark::Grid;
use pencilmark::sudoku::Tutor;
use pencilmark::sudoku::print::{Figure, Font, PrintError, Resolution};

use crate::{AWKWARD_TITLE, samples};

struct Picture {
    info: png::Info<'static>,
    samples: Vec<u8>,
}

impl Picture {
    fn read(file: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(file))
            .read_info()
            .unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut samples).unwrap();
        Self {
            info: reader.info().clone(),
            samples,
        }
    }

    fn of(figure: Figure, width: u32) -> Self {
        Self::read(&figure.draw().to_png(Resolution::Width(width)).unwrap())
    }

    fn is_ink(&self, x: u32, y: u32) -> bool {
        self.samples[(y * self.info.width + x) as usize] < 128
    }

    /// The stretches of ink in a row.
    fn strokes(&self, y: u32) -> Vec<Range<u32>> {
        let inked: Vec<_> = (0..self.info.width)
            .filter(|&x| self.is_ink(x, y))
            .collect();
        let runs = inked.chunk_by(|a, b| a + 1 == *b);
        runs.map(|run| run[0]..run[run.len() - 1] + 1).collect()
    }
}

#[test]
fn a_page_is_grey_and_knows_its_size_and_title() {
    let sheet = samples::sheet(5).title(AWKWARD_TITLE);
    let files = sheet.to_png(Resolution::Dpi(100)).unwrap();
    assert_eq!(files.len(), 2);
    assert_eq!(files, sheet.to_png(Resolution::Dpi(100)).unwrap());
    let info = Picture::read(&files[0]).info;
    assert_eq!((info.width, info.height), (827, 1169));
    assert_eq!(info.color_type, png::ColorType::Grayscale);
    assert_eq!(info.pixel_dims.unwrap().xppu, 3937);
    assert_eq!(info.utf8_text[0].get_text().unwrap(), AWKWARD_TITLE);
}

#[test]
fn a_hint_is_in_colour() {
    let puzzle = samples::classic().puzzle;
    let figure = Figure::new(&puzzle).hint(&Tutor::new().hint(&puzzle).unwrap());
    assert_eq!(
        Picture::of(figure, 200).info.color_type,
        png::ColorType::Rgb
    );
}

#[test]
fn lines_of_a_kind_are_equally_heavy_and_the_corners_are_square() {
    for width in [250, 333, 700, 1001] {
        let picture = Picture::of(Figure::new(&Grid::default()), width);
        let lines = picture.strokes(width / 2);
        let weights =
            |places: &[usize]| BTreeSet::from_iter(places.iter().map(|&i| lines[i].len()));
        let (thin, thick) = (weights(&[1, 2, 4, 5, 7, 8]), weights(&[3, 6]));
        assert_eq!(
            (lines.len(), thin.len(), thick.len()),
            (10, 1, 1),
            "{lines:?}"
        );
        assert!(thick > thin);
        let whole = lines[0].start..lines[9].end;
        for y in [whole.start, whole.end - 1] {
            assert_eq!(picture.strokes(y), std::slice::from_ref(&whole));
        }
        assert_eq!(picture.strokes(whole.start - 1), []);
    }
}

#[test]
fn a_digit_is_in_the_middle_of_its_cell_in_any_font() {
    let mut values = [[0; 9]; 9];
    values[4][4] = 8;
    let figure = Figure::new(&Grid::try_from(values).unwrap());
    for font in [Font::default(), Font::new(notosans::REGULAR_TTF).unwrap()] {
        let picture = Picture::of(figure.clone().font(font), 1000);
        let cell = (455..545).flat_map(|x| (455..545).map(move |y| (x, y)));
        let (xs, ys): (BTreeSet<_>, BTreeSet<_>) =
            cell.filter(|&(x, y)| picture.is_ink(x, y)).unzip();
        for ink in [xs, ys] {
            assert!(
                (ink.first().unwrap() + ink.last().unwrap()).abs_diff(999) <= 1,
                "{ink:?}"
            );
        }
    }
}

#[test]
fn a_picture_of_no_pixels_or_too_many_is_refused() {
    let drawing = Figure::new(&Grid::default()).draw();
    for resolution in [
        Resolution::Dpi(0),
        Resolution::Width(10_001),
        Resolution::Dpi(u32::MAX),
    ] {
        let error = drawing.to_png(resolution).unwrap_err();
        assert!(matches!(error, PrintError::Resolution { .. }), "{error}");
    }
}
