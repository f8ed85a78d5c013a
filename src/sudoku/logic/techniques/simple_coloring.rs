//! Simple Coloring: one cluster on one digit. A colour that comes twice in a house is false (a *wrap*),
//! and so is a place that sees both colours (a *trap*).

use super::clusters::Cluster;
use crate::sudoku::logic::Technique::SimpleColoring;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::scan::Scan;

pub fn find(scan: &mut Scan<'_>) -> Flow {
    for map in scan.suspect_maps()? {
        for cluster in Cluster::all(scan.position, Some(map.digit)) {
            // One link alone is pointing or claiming.
            if cluster.link_count() > 1 {
                cluster.conclude(scan, SimpleColoring)?;
            }
        }
    }
    Ok(())
}
