//! Number expressions: no panic, short messages, and values that survive a round trip.
#![no_main]

use wythoff::Natural;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Natural::from_expression(text) {
        Err(error) => assert!(error.to_string().len() < 200),
        Ok(value) => {
            if let Some(small) = value.to_u64() {
                assert_eq!(small.to_string().parse(), Ok(value.clone()));
                // The longer text may pass a limit, but must not change the value.
                let detour = Natural::from_expression(&format!("(({text})*3+1-1)/3"));
                assert_eq!(detour.as_ref().unwrap_or(&value), &value);
            }
        }
    }
});
