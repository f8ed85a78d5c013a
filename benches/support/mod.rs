//! What the benches share.

use pencilmark::Grid;

/// The puzzles of a public set, if `PENCILMARK_DATA` names the folder that holds it.
pub fn public_set(name: &str) -> Option<Vec<Grid>> {
    let path = std::path::Path::new(&std::env::var_os("PENCILMARK_DATA")?).join(name);
    let text = std::fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    Some(
        text.lines()
            .map(|line| line[..81].parse().unwrap())
            .collect(),
    )
}
