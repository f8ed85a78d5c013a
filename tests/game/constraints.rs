//! A game of a modern variant, from a pasted link.

use pencilmark::Grid;
use pencilmark::sudoku::text::{Format, Writer};
use pencilmark::sudoku::{Advice, Cell, Game, NoteKind, Puzzle};

/// Only its thermometer tells where the 1 and the 2 of the first row go.
const PUZZLE: &str = "..343412..43432.+thermo=r1c1r1c2";

fn pasted(format: Format) -> Game {
    let mut link = String::new();
    Writer::new(format).write(&PUZZLE.parse::<Grid>().unwrap(), &mut link);
    assert!(link.starts_with("https://"));
    Game::new(Puzzle::new(link.parse().unwrap()).unwrap())
}

fn enter(game: &mut Game, cell: &str, digit: &str) {
    game.enter(cell.parse().unwrap(), digit.parse().unwrap())
        .unwrap();
}

#[test]
fn a_conflict_names_the_clue_that_is_broken() {
    for format in [Format::FPuzzles, Format::SudokuPad] {
        let mut game = pasted(format);
        enter(&mut game, "r1c1", "2");
        enter(&mut game, "r1c2", "1");
        let told = Vec::from_iter(game.conflicts().iter().map(ToString::to_string));
        assert_eq!(told, ["r1c1 and r1c2 break the thermometer"]);
        assert!(matches!(game.hint(), Ok(Advice::Mistake(_))));
    }
}

#[test]
fn hints_read_the_clue_and_lead_to_the_end() {
    let (mut game, mut told) = (pasted(Format::SudokuPad), String::new());
    while !game.is_won() {
        let advice = game.hint().unwrap();
        told += &advice.to_string();
        game.apply(&advice).unwrap();
    }
    assert!(told.contains("the thermometer"), "{told}");
}

#[test]
fn filled_notes_keep_to_each_clue() {
    let mut game = pasted(Format::SudokuPad);
    game.fill_notes();
    let notes = [0, 1].map(|column| {
        game.notes(Cell::new(0, column), NoteKind::Center)
            .to_string()
    });
    assert_eq!(notes, ["12", "2"]);
}

#[test]
fn a_game_keeps_its_clues_when_it_is_shared_or_saved() {
    let mut game = pasted(Format::FPuzzles);
    assert_eq!(
        Game::from_share_code(&game.share_code()).as_ref(),
        Ok(&game)
    );
    enter(&mut game, "r1c1", "2");
    let json = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
    let bytes = postcard::to_allocvec(&game).unwrap();
    assert_eq!(postcard::from_bytes::<Game>(&bytes).unwrap(), game);
}
