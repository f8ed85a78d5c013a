//! Plain references to check the library against, and the rules to check it on.

use pencilmark::bulls_cows::{Rules, Score};

pub fn rules(length: usize, symbols: usize, repeats: bool, leading_zero: bool) -> Rules {
    let builder = Rules::builder().length(length).symbols(symbols);
    let builder = builder.repeats(repeats).leading_zero(leading_zero);
    builder.build().unwrap()
}

/// Every kind of rules with at most `most` codes, of up to 6 places and 7 symbols.
pub fn small_rules(most: u64) -> Vec<Rules> {
    let mut all = Vec::new();
    for (length, symbols) in (1..=6).flat_map(|length| (2..=7).map(move |n| (length, n))) {
        for (repeats, zero) in [(false, false), (false, true), (true, false), (true, true)] {
            if repeats || symbols >= length {
                all.push(rules(length, symbols, repeats, zero));
            }
        }
    }
    all.retain(|rules| rules.code_count() <= most);
    all
}

/// Scores as a person would, by crossing out the symbols that have been matched.
pub fn score(secret: &[u8], guess: &[u8]) -> Score {
    let mut crossed_out = [false; 10];
    let mut score = Score::default();
    let places = 0..secret.len();
    for place in places.clone().filter(|&p| secret[p] == guess[p]) {
        crossed_out[place] = true;
        score.bulls += 1;
    }
    for place in places.clone().filter(|&p| secret[p] != guess[p]) {
        let mut elsewhere = places.clone();
        if let Some(other) = elsewhere.find(|&p| !crossed_out[p] && secret[p] == guess[place]) {
            crossed_out[other] = true;
            score.cows += 1;
        }
    }
    score
}
