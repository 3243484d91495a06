//! Beatty expressions: the printed form reads back, and Beatty's theorem holds.
#![no_main]

use wythoff::{Beatty, ErrorKind, Natural};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(sequence) = text.parse::<Beatty>() else {
        return;
    };
    match sequence.to_string().parse::<Beatty>() {
        Ok(again) => assert_eq!(again, sequence),
        Err(error) => assert_eq!(error.kind(), ErrorKind::Limit),
    }
    let complement = sequence.complement();
    for (n, term) in (1..8).map(Natural::from).zip(sequence.terms(&1.into())) {
        assert_eq!(sequence.term(&n), term);
        assert!(sequence.index_of(&term).is_some_and(|least| least <= n));
        if let Ok(other) = &complement {
            assert_ne!(
                sequence.index_of(&n).is_some(),
                other.index_of(&n).is_some()
            );
        }
    }
});
