//! Checks steps against the solution, and their reasons and chains against the rules, without the tutor's help.

use pencilmark::sudoku::reason::Cause;
use pencilmark::sudoku::{
    Candidates, Claim, Grade, Link, Mark, Reason, Step, Technique, TechniqueSet, Tutor,
};
use pencilmark::{Grid, Solver};

/// The techniques with other steps inside. They are slow, and a link may stand for a whole pattern.
pub const NESTING: [Technique; 2] = [Technique::DynamicChainsPlus, Technique::NestedChains];

/// Follows an explanation as far as it goes. Each step must be sound, and all must add up to the
/// board and the grade that the tutor reports.
pub fn follow(tutor: Tutor, start: &Candidates) -> Grade {
    let solution = Solver::new().solve_unique(start).unwrap();
    let mut board = start.clone();
    let mut steps = tutor.explain(start).unwrap();
    for step in steps.by_ref().map_while(Result::ok) {
        check(&step, &board, &solution);
        step.apply(&mut board).unwrap();
    }
    let grade = steps.grade();
    assert_eq!(steps.candidates(), board);
    assert_eq!(tutor.rate(start), Ok(grade), "{start:?}");
    assert_eq!(grade.is_exact(), *board.grid() == solution);
    grade
}

pub fn check(step: &Step, board: &Candidates, solution: &Grid) {
    let is_true = |mark: &Mark| solution.get(mark.cell) == Some(mark.digit);
    let is_marked = |mark: &Mark| {
        board.grid().get(mark.cell).is_none() && board.get(mark.cell).contains(mark.digit)
    };
    let changes = [step.placements(), step.eliminations()].concat();
    let is_sound = step.placements().iter().all(is_true)
        && !step.eliminations().iter().any(is_true)
        && !changes.is_empty()
        && changes.iter().chain(step.candidates()).all(is_marked);
    assert!(is_sound, "{step:#}\n{board:?}");
    if let Err(error) = crate::roles::confirm(step, board) {
        panic!("{error:#}\n{step:#}\n{board:?}");
    }
    let modern = TechniqueSet::MODERN.rating_of(step.technique());
    assert!(
        step.rating() >= step.technique().rating() || step.rating() == modern,
        "{step:#}"
    );
    if step.lemmas().is_empty() && !has_groups(step) {
        for link in step.links() {
            assert!(follows(link, step, board), "{link:?}\n{step:#}\n{board:?}");
        }
    }
}

/// Whether an arrow of `step` may stand for several candidates, which its roles then had to bear out.
fn has_groups(step: &Step) -> bool {
    match step.reason() {
        Reason::Chain { links, .. } | Reason::Loop { links, .. } => {
            (links.iter()).any(|it| it.from.marks.len() + it.to.marks.len() > 2)
        }
        other => matches!(other, Reason::SetChain { .. } | Reason::SetLoop { .. }),
    }
}

/// Whether the proof of `step` has such a link through a clue, which its roles then had to bear out.
fn is_tied(step: &Step, from: Mark, to: Mark) -> bool {
    let Reason::Proof { branches, .. } = step.reason() else {
        return false;
    };
    (branches.iter().flatten())
        .any(|it| it.claim.mark == to && matches!(it.cause, Cause::Tied(rival, _) if rival == from))
}

/// A weak link joins rivals. The strong links into a claim deny all other options of its cell, or
/// of its digit in a house.
fn follows(link: &Link, step: &Step, board: &Candidates) -> bool {
    let (layout, from, to) = (board.layout(), link.from.mark, link.to.mark);
    if !link.is_strong() {
        let is_peer = from.digit == to.digit && layout.sees(from.cell, to.cell);
        return link.from.holds
            && (is_peer || is_tied(step, from, to) || from.cell == to.cell && from != to);
    }
    let is_settled = |mark| {
        let denial = (Claim { mark, holds: false }, link.to, link.branch);
        let mut links = step.links().iter();
        mark == to || links.any(|other| (other.from, other.to, other.branch) == denial)
    };
    let is_last_place = |house| {
        let cells = layout.cells_of(house).iter();
        let mut places = cells.filter(|&&cell| board.get(cell).contains(to.digit));
        places.all(|&cell| is_settled(Mark { cell, ..to }))
    };
    (board.get(to.cell).iter()).all(|digit| is_settled(Mark { digit, ..to }))
        || layout.houses_of(to.cell).any(is_last_place)
}
