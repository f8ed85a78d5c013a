//! What a breaker knows: the secrets that are left, and which scores can't be right.

use std::collections::BTreeMap;

use pencilmark::bulls_cows::{
    Breaker, BreakerError, Code, Game, Guess, RecordError, Rules, Score, Search, Secret, Strategy,
    Turn,
};
use pencilmark::rand::Rng;
use pencilmark::{Budget, seeded};

use crate::naive::{self, after};
use crate::support::Constant;

#[test]
fn the_secrets_left_are_those_that_fit_every_turn() {
    let mut rng = seeded(1);
    for rules in naive::small_rules(3000) {
        let (secret, mut breaker) = (rules.random_code(&mut rng), Breaker::new(rules));
        for _ in 0..5 {
            let expected = naive::secrets(rules, breaker.turns());
            assert_eq!(breaker.count(), Ok(expected.len() as u64), "{breaker:?}");
            assert_eq!(breaker.suggest(Strategy::First), Ok(expected[0]));
            assert_eq!(breaker.secrets(), Ok(expected));
            let Turn { guess, score } = naive::turn(secret, rules.random_code(&mut rng));
            breaker.record(guess, score).unwrap();
        }
    }
}

#[test]
fn a_score_is_refused_just_if_no_secret_fits_and_no_needless_turn_is_blamed() {
    let (mut rng, mut contradictions) = (seeded(2), 0);
    for rules in naive::small_rules(700) {
        let mut breaker = Breaker::new(rules);
        for _ in 0..8 {
            let [secret, other, guess] = [(); 3].map(|()| rules.random_code(&mut rng));
            let score = secret.score(other).unwrap();
            let before = breaker.clone();
            let all = [breaker.turns(), &[Turn { guess, score }]].concat();
            let Err(error) = breaker.record(guess, score) else {
                assert!(!naive::secrets(rules, &all).is_empty());
                continue;
            };
            assert_eq!(breaker, before);
            let RecordError::Contradiction { turns } = error else {
                panic!("{error}");
            };
            let blamed: Vec<Turn> = turns.iter().map(|&index| all[index]).collect();
            assert!(naive::secrets(rules, &blamed).is_empty());
            for spared in 0..blamed.len() {
                let rest = [&blamed[..spared], &blamed[spared + 1..]].concat();
                assert!(!naive::secrets(rules, &rest).is_empty());
            }
            contradictions += 1;
        }
    }
    assert!(contradictions > 100);
}

#[test]
fn a_refusal_names_its_cause() {
    let mut breaker = after(Rules::DEFAULT, "1234=0A0B 1256=0A2B 3456=0A2B");
    let mut refusal = |guess: Code, bulls, cows| {
        let refused = breaker.record(guess, Score::new(bulls, cows));
        refused.unwrap_err().to_string()
    };
    let guess = Rules::DEFAULT.parse("4321").unwrap();
    assert_eq!(
        refusal(guess, 1, 0),
        "no secret fits the scores: one of turns 1 and 4 must be mistaken"
    );
    for (bulls, cows) in [(3, 1), (2, 3), (5, 0), (255, 255)] {
        let expected = format!("{bulls} bulls, {cows} cows is impossible under these rules");
        assert_eq!(refusal(guess, bulls, cows), expected);
    }
    assert!(refusal(Rules::MOO.parse("4321").unwrap(), 0, 0).contains("follows the rules"));
}

#[test]
fn undo_takes_back_one_turn() {
    let mut breaker = after(Rules::MOO, "0123=1A0B 0456=4A0B");
    assert!(breaker.is_won());
    assert_eq!(breaker.undo().unwrap().guess.to_string(), "0456");
    assert_eq!((breaker.is_won(), breaker.count()), (false, Ok(480)));
    assert!(breaker.undo().is_some());
    assert_eq!((breaker.undo(), breaker.count()), (None, Ok(5040)));
}

#[test]
fn a_breaker_takes_over_the_turns_of_a_game() {
    let mut game = Game::new(Secret::new(3768).unwrap(), 7);
    game.guess(Guess::new(5678).unwrap()).unwrap();
    assert_eq!(Breaker::from(&game), after(Rules::DEFAULT, "5678=1A2B"));
}

#[test]
fn games_too_large_to_list_are_won_by_consistent_guesses() {
    let mut rng = seeded(3);
    for (length, symbols, repeats) in [(10, 10, false), (8, 12, true), (10, 36, true)] {
        let rules = naive::rules(length, symbols, repeats, false);
        for strategy in [Strategy::First, Strategy::Random { seed: 1 }] {
            let (secret, mut breaker) = (rules.random_code(&mut rng), Breaker::new(rules));
            assert_eq!(breaker.count(), Ok(rules.code_count()));
            while !breaker.is_won() {
                let guess = breaker.suggest(strategy).unwrap();
                assert!(naive::fits(guess, breaker.turns()));
                breaker.record(guess, secret.score(guess).unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn what_a_large_game_cannot_do_is_refused_with_the_reason() {
    let breaker = Breaker::new(naive::rules(8, 12, true, true));
    let (codes, most) = (12u64.pow(8), 1 << 20);
    let too_many = BreakerError::TooManyCodes { codes, most };
    assert_eq!(breaker.suggest(Strategy::Entropy), Err(too_many));
    assert_eq!(breaker.suggest(Strategy::Optimal), Err(too_many));
    assert_eq!(breaker.search(Search::new()), Err(too_many));
    assert_eq!(breaker.review(), Err(too_many));
    let unlisted = BreakerError::TooManySecrets { most };
    assert_eq!(breaker.secrets(), Err(unlisted));
    assert_eq!(breaker.tree(Strategy::First), Err(unlisted));
    let searched = Breaker::new(naive::rules(5, 8, true, true)).search(Search::new());
    assert!(matches!(searched, Err(BreakerError::TableTooLarge { .. })));
}

#[test]
fn a_spent_budget_is_an_error_and_never_a_wrong_answer() {
    let breaker = after(Rules::MOO, "4567=0A1B 0189=0A2B").budget(Budget::steps(10));
    assert!(breaker.count().is_err());
    for strategy in [Strategy::First, Strategy::Entropy, Strategy::Optimal] {
        let suggested = breaker.suggest(strategy);
        assert!(matches!(suggested, Err(BreakerError::OutOfBudget(_))));
    }
}

#[test]
fn a_random_secret_is_drawn_uniformly() {
    let (breaker, mut rng) = (after(Rules::MOO, "0123=0A4B"), seeded(4));
    let mut seen = BTreeMap::new();
    for _ in 0..1800 {
        let secret = breaker.random_secret(&mut rng).unwrap();
        *seen.entry(secret).or_insert(0) += 1;
    }
    assert!(seen.keys().eq(&breaker.secrets().unwrap()));
    assert!(seen.values().all(|count| (150..250).contains(count)));
}

#[test]
fn a_broken_dyn_generator_still_gives_a_secret_that_fits() {
    let large = after(naive::rules(10, 10, false, true), "0123456789=6A4B");
    for breaker in [after(Rules::MOO, "0123=1A1B"), large] {
        for bits in [0, u64::MAX] {
            let rng: &mut dyn Rng = &mut Constant(bits);
            let secret = breaker.random_secret(rng).unwrap();
            assert!(naive::fits(secret, breaker.turns()));
        }
    }
}

#[test]
fn a_review_measures_each_guess_in_bits() {
    let breaker = after(Rules::MASTERMIND, "1111=1A0B 1234=1A1B 1356=4A0B");
    let reviews = breaker.review().unwrap();
    assert_eq!(reviews.len(), 3);
    for (played, review) in reviews.iter().enumerate() {
        let before = naive::secrets(breaker.rules(), &breaker.turns()[..played]);
        let left = naive::secrets(breaker.rules(), &breaker.turns()[..=played]).len();
        let bits = |size: usize| (before.len() as f64 / size as f64).log2();
        let entropy = |guess| {
            let sizes = naive::parts(&before, guess).into_iter().map(|p| p.len());
            sizes.map(|size| size as f64 * bits(size)).sum::<f64>() / before.len() as f64
        };
        let most = breaker.rules().codes().map(entropy).fold(0.0, f64::max);
        assert_eq!(review.secrets_before, before.len() as u64);
        assert_eq!(review.secrets_after, left as u64);
        for (found, expected) in [
            (review.bits, bits(left)),
            (review.expected_bits, entropy(review.turn.guess)),
            (review.best_expected_bits, most),
            (entropy(review.best_guess), most),
        ] {
            assert!((found - expected).abs() < 1e-8, "{review:?}");
        }
    }
}
