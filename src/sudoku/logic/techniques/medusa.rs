//! 3D Medusa: colouring that also passes from digit to digit, through cells with two candidates. Beside
//! the rules of any colouring, a colour is false if it would leave a cell no candidate.

use super::clusters::{Cluster, Color, tell};
use crate::sudoku::grid::DigitSet;
use crate::sudoku::logic::Technique::Medusa;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::ColorRule;
use crate::sudoku::logic::scan::Scan;

/// With fewer links, an easier technique says the same.
const FEWEST_LINKS: usize = 3;

pub fn find(scan: &mut Scan<'_>) -> Flow {
    let mut clusters = Cluster::all(scan.position, None);
    clusters.retain(|it| it.link_count() >= FEWEST_LINKS && digits_of(it).len() > 1);
    clusters.sort_by_key(Cluster::link_count);
    for cluster in &clusters {
        cluster.conclude(scan, Medusa)?;
        for color in cluster.colors() {
            empty_a_cell(scan, color, digits_of(cluster))?;
        }
    }
    Ok(())
}

fn digits_of(cluster: &Cluster) -> DigitSet {
    let members = cluster.colors().into_iter().flat_map(Color::members);
    members.map(|it| it.digit()).collect()
}

fn empty_a_cell(scan: &mut Scan<'_>, color: Color<'_>, digits: DigitSet) -> Flow {
    let position = scan.position;
    let mut cells = position.cells_where(|own| !own.is_empty() && own.is_subset(digits));
    let is_emptied =
        |&cell: &_| (position.candidates_in(cell, digits)).all(|it| color.rules_out(it, position));
    let Some(cell) = cells.find(is_emptied) else {
        return Ok(());
    };
    scan.remove(Medusa, color.members(), |story| {
        let rule = ColorRule::Empties(story.cell(cell));
        tell(story, &[color], rule)
    })
}
