//! Rules, codes and scores.

use std::collections::BTreeMap;

use pencilmark::bulls_cows::{Code, CodeError, Guess, Rules, RulesError, Score, Secret, score};
use pencilmark::rand::Rng;
use pencilmark::seeded;

use crate::naive;
use crate::support::Constant;

#[test]
fn score_equals_the_naive_one_on_all_pairs() {
    let codes: Vec<_> = (0..20_000)
        .filter_map(|n| Some((Secret::new(n).ok()?, Guess::new(n).ok()?, n.to_string())))
        .collect();
    assert_eq!(codes.len(), 4536);
    for (secret, _, secret_text) in &codes {
        for (_, guess, guess_text) in &codes {
            let expected = naive::score(secret_text.as_bytes(), guess_text.as_bytes());
            assert_eq!(score(secret, guess), expected);
        }
    }
}

#[test]
fn scores_under_other_rules_equal_the_naive_ones() {
    let mut rng = seeded(1);
    let large = [(36, true), (36, false), (3, true), (10, false)];
    let large = large.map(|(symbols, repeats)| naive::rules(10, symbols, repeats, true));
    for rules in naive::small_rules(u64::MAX).into_iter().chain(large) {
        for _ in 0..500 {
            let (secret, guess) = (rules.random_code(&mut rng), rules.random_code(&mut rng));
            let expected = naive::score(secret.symbols(), guess.symbols());
            assert_eq!(secret.score(guess), Ok(expected));
        }
    }
}

#[test]
fn codes_of_different_rules_are_never_scored() {
    let moo = Rules::MOO.parse("1234").unwrap();
    let error = moo.score(Rules::MASTERMIND.parse("1234").unwrap());
    assert_eq!(
        error.unwrap_err().to_string(),
        "the code follows the rules \"4 of 123456, repeats\", \
         but this game's are \"4 of 0123456789, no repeats\""
    );
    assert!(Guess::try_from(moo).is_err());
    let default = Rules::DEFAULT.parse("1234").unwrap();
    assert_eq!(Guess::try_from(default).unwrap().number(), 1234);
}

#[test]
fn each_fault_of_a_code_has_its_own_error() {
    let fault = |text: &str| text.parse::<Guess>().unwrap_err().to_string();
    let repeated = "1 appears more than once, and these rules allow no repeats";
    assert_eq!(fault("11"), repeated);
    assert_eq!(fault("x121"), repeated);
    assert_eq!(fault("123"), "a code has 4 symbols, not 3");
    assert_eq!(fault(""), "a code has 4 symbols, not 0");
    assert_eq!(fault("0123"), "a code can't start with 0 under these rules");
    assert_eq!(fault("12é3"), "'é', at place 3, is not one of 0123456789");
    assert_eq!(fault("aa"), "'a', at place 1, is not one of 0123456789");
    let too_long = CodeError::WrongLength {
        expected: 4,
        found: 5,
    };
    assert_eq!(Secret::try_from(12345_u32), Err(too_long));
    assert!(Rules::MASTERMIND.parse("1230").is_err());
    assert!(Rules::MASTERMIND.parse("1237").is_err());
    assert!(Rules::MASTERMIND.parse("111111111111").is_err());
    assert!(Rules::MOO.code(&[1, 2, 3, 10]).is_err());
    assert!(Rules::MOO.code(&[1, 2, 3, 255]).is_err());
    assert!(Rules::MOO.code(&[1, 2, 3, 3]).is_err());
}

#[test]
fn rules_list_each_of_their_codes_once_and_in_order() {
    for rules in naive::small_rules(3000) {
        let codes: Vec<Code> = rules.codes().collect();
        assert_eq!(codes.len() as u64, rules.code_count(), "{rules}");
        assert!(codes.is_sorted_by(|a, b| a < b));
        for code in codes {
            assert_eq!(rules.parse(&code.to_string()), Ok(code));
            assert_eq!(rules.code(code.symbols()), Ok(code));
        }
    }
    let presets = [Rules::DEFAULT, Rules::MOO, Rules::MASTERMIND];
    assert_eq!(presets.map(Rules::code_count), [4536, 5040, 1296]);
    assert_eq!(naive::rules(10, 36, true, true).code_count(), 36u64.pow(10));
}

#[test]
fn rules_out_of_range_are_refused() {
    let builder = Rules::builder();
    for length in [0, 11, 260] {
        let built = builder.length(length).build();
        assert_eq!(built, Err(RulesError::Length { length }));
    }
    for symbols in [0, 1, 37] {
        let built = builder.symbols(symbols).build();
        assert_eq!(built, Err(RulesError::Symbols { symbols, most: 36 }));
    }
    assert!(builder.symbols(36).counted_from_one(true).build().is_err());
    let error = builder.symbols(3).build().unwrap_err().to_string();
    assert_eq!(error, "3 symbols can't fill 4 places without repeats");
}

#[test]
fn random_secrets_are_uniform() {
    let mut rng = seeded(2);
    let mut seen = BTreeMap::new();
    for _ in 0..4536 * 50 {
        *seen.entry(Secret::random(&mut rng)).or_insert(0.0) += 1.0;
    }
    assert_eq!(seen.len(), 4536);
    // The mean is 4,535 and the standard deviation 95.
    let chi_squared: f64 = seen.values().map(|n| (n - 50.0) * (n - 50.0) / 50.0).sum();
    assert!((4150.0..4920.0).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn a_seed_gives_the_same_secret_for_good() {
    let secrets = [0, 1, 7].map(|seed| Secret::random(&mut seeded(seed)).number());
    assert_eq!(secrets, [7460, 4062, 2178]);
    let others = [
        Rules::MOO,
        Rules::MASTERMIND,
        naive::rules(10, 36, true, false),
    ];
    let codes = others.map(|rules| rules.random_code(&mut seeded(7)).to_string());
    assert_eq!(codes, ["1278", "1255", "66PQLC2UDZ"]);
}

#[test]
fn a_broken_dyn_generator_still_gives_a_secret() {
    for (bits, number) in [(0, 1023), (u64::MAX, 9876)] {
        let rng: &mut dyn Rng = &mut Constant(bits);
        assert_eq!(Secret::random(rng).number(), number);
    }
}

#[test]
fn a_score_is_read_as_people_write_it() {
    let forms = ["1 2", " 1,2 ", "1/2", "1a2b", "1A 2B", "1 Bulls 2 cows"];
    for text in forms.into_iter().chain(["2 cows, 1 bull"]) {
        assert_eq!(text.parse(), Ok(Score::new(1, 2)), "{text}");
    }
    assert_eq!("2 Cows".parse(), Ok(Score::new(0, 2)));
    assert_eq!("1 bull".parse(), Ok(Score::new(1, 0)));
    let bad = [
        "1b", "2 cats", "", "1", "12", "1 2 3", "-1 2", "1A2A", "1b 2", "1 é", "300 0",
    ];
    for text in bad {
        assert!(text.parse::<Score>().is_err(), "{text}");
    }
}
