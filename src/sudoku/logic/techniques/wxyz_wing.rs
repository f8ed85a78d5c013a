//! The WXYZ-Wing: four cells with four digits between them. Three are in one house, and the fourth is
//! WZ and sees every W among them. Either it is Z, or the three lose their W and hold Z.

use super::als_xz::singly_linked;
use crate::sudoku::logic::Technique::WxyzWing;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::scan::Scan;

pub fn find(scan: &mut Scan<'_>) -> Flow {
    let sets = scan.sets()?;
    let wings = &sets[..sets.partition_point(|set| set.size == 1)];
    for body in sets.iter().filter(|set| set.size == 3) {
        scan.meter.spend(wings.len() as u64)?;
        for wing in wings.iter().filter(|it| it.digits.is_subset(body.digits)) {
            for w in wing.links_to(body) {
                singly_linked(scan, WxyzWing, [wing, body], w)?;
            }
        }
    }
    Ok(())
}
