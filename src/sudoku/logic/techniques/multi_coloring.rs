//! Multi-Coloring: two clusters on one digit, where a colour of one sees a colour of the other. One of
//! their two opposites is then true. A colour that sees both colours of the other cluster is false.

use super::clusters::{Cluster, Color, draw_sights, draw_weak_link, tell};
use crate::sudoku::logic::Technique::MultiColoring;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::ColorRule;
use crate::sudoku::logic::scan::Scan;

pub fn find(scan: &mut Scan<'_>) -> Flow {
    for map in scan.suspect_maps()? {
        let clusters = Cluster::all(scan.position, Some(map.digit));
        for (place, cluster) in clusters.iter().enumerate() {
            for later in &clusters[place + 1..] {
                scan.meter.spend(16)?;
                for one in cluster.colors() {
                    (later.colors().into_iter()).try_for_each(|other| join(scan, one, other))?;
                }
            }
        }
    }
    Ok(())
}

fn join(scan: &mut Scan<'_>, one: Color<'_>, other: Color<'_>) -> Flow {
    let position = scan.position;
    let Some(bridge) = one.clash_with(other, position) else {
        return Ok(());
    };
    for [own, far] in [[one, other], [other, one]] {
        if let [Some(first), Some(second)] =
            [far, far.opposite()].map(|it| own.clash_with(it, position))
        {
            scan.remove(MultiColoring, own.members(), |story| {
                draw_weak_link(story, first);
                draw_weak_link(story, second);
                let clashes = [first, second].map(|pair| pair.map(|it| story.name(it)));
                tell(story, &[own, far], ColorRule::SeesBoth(clashes))
            })?;
        }
    }
    let victims = one.opposite().common_rivals(other.opposite(), position);
    scan.remove(MultiColoring, &victims, |story| {
        draw_weak_link(story, bridge);
        draw_sights(story, [one.opposite(), other.opposite()], &victims);
        let rule = ColorRule::Bridge(bridge.map(|it| story.name(it)));
        tell(story, &[one, other], rule)
    })
}
