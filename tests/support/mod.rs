//! What the integration tests share.

// Each test program compiles this module and uses a part of it.
#![allow(dead_code)]

pub mod example;
pub mod naive;
pub mod scratch;
pub mod slow;

use pencilmark::sudoku::Variant;
use proptest::test_runner::{Config, RngSeed};

/// The variants that are not modern ones, in the order of `Variant::ALL`.
pub const FIRST_VARIANTS: [Variant; 4] = [
    Variant::X,
    Variant::Windoku,
    Variant::Jigsaw,
    Variant::Killer,
];

/// Settings for a property test that runs the same `cases` every time.
pub fn seeded_cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0x5EED),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The path of a public puzzle set. Tests that call this are ignored for the reason
/// "needs PENCILMARK_DATA", by which CI knows them.
pub fn data_path(name: &str) -> std::path::PathBuf {
    let folder = std::env::var_os("PENCILMARK_DATA")
        .expect("PENCILMARK_DATA must name the folder of public puzzle sets");
    std::path::Path::new(&folder).join(name)
}

/// The text of a public puzzle set.
pub fn data(name: &str) -> String {
    let path = data_path(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// A random generator that is broken: it always returns the same bits.
pub struct Constant(pub u64);

impl pencilmark::rand::TryRng for Constant {
    type Error = std::convert::Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        Ok(self.0 as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        Ok(self.0)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.fill(self.0 as u8);
        Ok(())
    }
}

/// The classic grid that starts each line of a public puzzle set.
pub fn data_grids(name: &str) -> Vec<pencilmark::Grid> {
    data(name)
        .lines()
        .map(|line| line[..81].parse().unwrap())
        .collect()
}
