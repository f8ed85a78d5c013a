//! The strategies, against reference totals and against their definitions.

use pencilmark::bulls_cows::{Breaker, Code, Rules, Search, Strategy, Turn};
use pencilmark::{Budget, seeded};

use crate::naive::{self, after};

const PRESETS: [Rules; 3] = [Rules::DEFAULT, Rules::MOO, Rules::MASTERMIND];

/// The total, the worst case and the opening.
type Figures = (u64, usize, &'static str);

/// The figures on each preset, from a separate implementation.
#[rustfmt::skip]
const REFERENCE: [(Strategy, [Figures; 3]); 5] = [
    (Strategy::First,        [(24_813, 9, "1023"), (28_024, 9, "0123"), (7471, 9, "1111")]),
    (Strategy::Minimax,      [(23_924, 7, "1234"), (27_139, 7, "0123"), (5801, 5, "1122")]),
    (Strategy::ExpectedSize, [(23_649, 7, "1023"), (26_551, 7, "0123"), (5696, 6, "1123")]),
    (Strategy::Entropy,      [(23_429, 7, "1234"), (26_424, 8, "0123"), (5722, 6, "1234")]),
    (Strategy::MostParts,    [(23_778, 7, "1023"), (26_751, 8, "0123"), (5668, 6, "1123")]),
];

fn check_reference(preset: usize) {
    let breaker = Breaker::new(PRESETS[preset]);
    for (strategy, figures) in REFERENCE {
        let (total, worst) = naive::replay(&breaker.tree(strategy).unwrap());
        let opening = breaker.suggest(strategy).unwrap().to_string();
        assert_eq!((total, worst, &*opening), figures[preset], "{strategy:?}");
    }
}

#[test]
fn mastermind_has_the_reference_totals() {
    check_reference(2);
}

#[test]
#[ignore = "slow without optimisation"]
fn the_default_game_and_moo_have_the_reference_totals() {
    check_reference(0);
    check_reference(1);
}

/// Lower is better. Entropy falls as the product of each size to its own power rises.
fn rank(strategy: Strategy, secrets: &[Code], guess: Code) -> (i64, bool) {
    let parts = naive::parts(secrets, guess);
    let sizes = parts.iter().map(|part| part.len() as i64);
    let rank = match strategy {
        Strategy::Minimax => sizes.max().unwrap(),
        Strategy::ExpectedSize => sizes.map(|size| size * size).sum(),
        Strategy::MostParts => -(parts.len() as i64),
        _ => (sizes.map(|n| n as f64 * (n as f64).ln()).sum::<f64>() * 1e7).round() as i64,
    };
    (rank, !secrets.contains(&guess))
}

#[test]
fn each_one_step_strategy_plays_the_lowest_of_its_best_guesses() {
    let mut rng = seeded(1);
    for rules in naive::small_rules(400) {
        let (secret, mut breaker) = (rules.random_code(&mut rng), Breaker::new(rules));
        for _ in 0..2 {
            let Turn { guess, score } = naive::turn(secret, rules.random_code(&mut rng));
            breaker.record(guess, score).unwrap();
            let secrets = breaker.secrets().unwrap();
            for &(strategy, _) in &REFERENCE[1..] {
                let best = rules.codes().min_by_key(|&g| rank(strategy, &secrets, g));
                assert_eq!(breaker.suggest(strategy).ok(), best, "{breaker:?}");
            }
        }
    }
}

#[test]
fn a_tree_holds_the_guesses_that_are_suggested_turn_by_turn() {
    let rules = Rules::MASTERMIND;
    let others = [Strategy::Random { seed: 5 }, Strategy::Optimal];
    for strategy in REFERENCE.map(|row| row.0).into_iter().chain(others) {
        let tree = Breaker::new(rules).tree(strategy).unwrap();
        for secret in rules.codes().step_by(301) {
            let mut breaker = Breaker::new(rules);
            while !breaker.is_won() {
                let guess = breaker.suggest(strategy).unwrap();
                assert_eq!(tree.guess_after(breaker.turns()), Some(guess));
                breaker.record(guess, secret.score(guess).unwrap()).unwrap();
            }
            assert_eq!(breaker.suggest(strategy), Ok(secret));
        }
    }
}

#[test]
fn the_shipped_trees_win_every_secret_at_the_least_total() {
    let trees = PRESETS.map(|rules| Breaker::new(rules).tree(Strategy::Optimal).unwrap());
    let figures = trees.each_ref().map(naive::replay);
    assert_eq!(figures, [(23_283, 7), (26_274, 7), (5625, 6)]);
}

#[test]
fn optimal_play_goes_on_after_any_guess() {
    for (rules, turns) in [
        (Rules::MASTERMIND, "1123=1A2B"),
        (Rules::MASTERMIND, "5262=2A0B"),
        (Rules::MASTERMIND, "1111=2A0B"),
        (Rules::MOO, "9071=1A2B"),
        (Rules::MOO, "0123=0A1B 9876=2A0B"),
        (Rules::DEFAULT, "8512=2A0B"),
        (Rules::DEFAULT, "8502=2A1B"),
    ] {
        let breaker = after(rules, turns);
        let tree = breaker.tree(Strategy::Optimal).unwrap();
        let least = breaker.search(Search::new()).unwrap().tree.total();
        assert_eq!(naive::replay(&tree).0, least, "{turns}");
        let suggested = breaker.suggest(Strategy::Optimal).ok();
        assert_eq!(suggested, tree.guess_after(breaker.turns()));
    }
}

#[test]
fn a_seed_gives_the_same_random_guess_for_good() {
    let large = naive::rules(8, 12, true, true);
    let breakers = [
        Breaker::default(),
        after(Rules::MASTERMIND, "1122=1A1B"),
        after(large, "01234567=1A3B"),
        after(large, "01234567=5A3B"),
    ];
    let guesses = breakers.map(|b| b.suggest(Strategy::Random { seed: 7 }).unwrap().to_string());
    assert_eq!(guesses, ["2481", "4224", "24AA35A5", "06134527"]);
}

#[test]
fn the_default_game_and_moo_are_played_from_a_stored_tree_after_any_opening() {
    for (rules, opening, least) in [
        (Rules::MOO, "9071", 26_274),
        (Rules::DEFAULT, "8512", 23_283),
        (Rules::DEFAULT, "8502", 23_343),
        (Rules::DEFAULT, "3190", 23_343),
    ] {
        let (guess, secrets) = (rules.parse(opening).unwrap(), naive::secrets(rules, &[]));
        let mut total = secrets.len() as u64;
        for part in naive::parts(&secrets, guess)
            .iter()
            .filter(|p| p[0] != guess)
        {
            // Too few steps for a search.
            let mut breaker = Breaker::new(rules).budget(Budget::steps(10_000));
            breaker
                .record(guess, part[0].score(guess).unwrap())
                .unwrap();
            total += naive::replay(&breaker.tree(Strategy::Optimal).unwrap()).0;
        }
        assert_eq!(total, least, "{opening}");
    }
}

#[test]
fn the_automatic_strategy_suits_the_position() {
    let large = naive::rules(10, 36, true, true);
    for (breaker, expected) in [
        (after(Rules::MASTERMIND, "5262=1A1B"), Strategy::Optimal),
        (after(Rules::MASTERMIND, "5252=1A1B"), Strategy::Entropy),
        (Breaker::new(large), Strategy::Random { seed: 0 }),
    ] {
        let suggested = breaker.suggest(Strategy::default()).unwrap();
        assert_eq!(Ok(suggested), breaker.suggest(expected));
        assert_eq!(breaker.tree(Strategy::Auto), breaker.tree(expected));
    }
}
