//! Ways to write numbers, such as binary and Fibonacci digits.
//!
//! A numeration is given by a *recurrence* c₁, …, c_d. Its *places* start at U₀ = 1 and follow
//! Uₙ = c₁Uₙ₋₁ + … + c_dUₙ₋d. So `2` is binary, and `1,1` has the places 1, 2, 3, 5, 8. The digits
//! of a number are found greedily, from the highest place down. A word is *valid* if it is what that
//! gives, after any number of zeros: each suffix of k digits must be worth less than U_k.
//!
//! The places grow by a ratio β, the *base*. Linear conditions have finite automata only if β is a
//! Pisot number, which means that the recurrence's other roots are smaller than 1 in size.

use std::collections::VecDeque;

use super::budget::{Budget, Stop};
use super::dfa::{Dfa, Letter, START};
use super::interner::Interner;
use crate::number::{IBig, UBig, ops::UnsignedAbs};

/// The longest recurrence.
const MAX_ORDER: usize = 3;
/// How many of the first places [`Numeration::stays_at_least`] looks at.
const PLACES_TRIED: usize = 10;

/// The worth of a prefix, whatever follows it. With k digits to come, the prefix is worth
/// v₀U_k + v₁U_{k+1} + …, where v is this vector.
pub type Worth = [i32; MAX_ORDER];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numeration {
    recurrence: Vec<i32>,
    /// The places, up to the first that passes 2¹⁰⁰.
    places: Vec<i128>,
    radix: u32,
}

impl Numeration {
    /// The recurrence has one to three coefficients, and its base is a Pisot number below 100. Only
    /// the second of two coefficients may be negative.
    pub fn new(recurrence: &[i32]) -> Self {
        // The first places drop the terms that would lie before U₀, and add 1 in their stead. That
        // would give the two exceptions more digits than they need, or no automaton for valid words.
        let mut places: Vec<i128> = match *recurrence {
            [0, 1, 1] => vec![1, 2, 2],
            [first, second] if second < 0 => vec![1, first.into()],
            _ => vec![1],
        };
        while places[places.len() - 1] < 1 << 100 {
            let terms = recurrence.iter().zip(places.iter().rev());
            let sum: i128 = terms.map(|(&c, place)| i128::from(c) * place).sum();
            let lacks_terms = places.len() < recurrence.len();
            places.push(sum + i128::from(lacks_terms));
        }
        let top_digits = places.windows(2).map(|pair| (pair[1] - 1) / pair[0]);
        Self {
            recurrence: recurrence.to_vec(),
            radix: top_digits.fold(0, i128::max) as u32 + 1,
            places,
        }
    }

    pub fn recurrence(&self) -> &[i32] {
        &self.recurrence
    }

    /// The first few dozen places, from U₀.
    pub fn places(&self) -> &[i128] {
        &self.places
    }

    /// The number of different digits.
    pub fn radix(&self) -> u32 {
        self.radix
    }

    /// The number of letters on so many tracks.
    pub fn letters(&self, tracks: u32) -> Letter {
        self.radix.pow(tracks)
    }

    /// The digits in a letter, from track 0 on, and then zeros for ever.
    pub fn digits_of_letter(&self, letter: Letter) -> impl Iterator<Item = u32> + use<> {
        let radix = self.radix;
        std::iter::successors(Some(letter), move |rest| Some(rest / radix))
            .map(move |rest| rest % radix)
    }

    /// The ratio that the places tend to. It serves only to estimate and to guess.
    pub fn base(&self) -> f64 {
        let last = self.places.len() - 1;
        self.places[last] as f64 / self.places[last - 1] as f64
    }

    /// The digits of a number, the lowest first, with no leading zero.
    pub fn digits(&self, number: &UBig) -> Vec<u8> {
        let mut rest = IBig::from(number.clone());
        let mut digits = self.take_high_digits(&mut rest);
        let mut rest = i128::try_from(rest).unwrap_or_default();
        let length = match digits.len() {
            0 => self.places.partition_point(|&place| place <= rest),
            _ => self.places.len() - 1,
        };
        for &place in self.places[..length].iter().rev() {
            let mut digit = 0;
            while rest >= place {
                rest -= place;
                digit += 1;
            }
            digits.push(digit);
        }
        digits.reverse();
        digits
    }

    /// The word of two 64-bit numbers, from its highest letter. Finding each letter while the one
    /// before is being read is twice as fast as writing out the digits first.
    pub fn word_of_pair(&self, mut pair: [u64; 2]) -> impl Iterator<Item = Letter> {
        let larger = i128::from(pair[0].max(pair[1]));
        let length = self.places.partition_point(|&place| place <= larger);
        self.places[..length].iter().rev().map(move |&place| {
            let mut digits = [0; 2];
            // A loop that stopped at the digit would be mispredicted at every other place.
            for _ in 1..self.radix {
                for (rest, digit) in pair.iter_mut().zip(&mut digits) {
                    let (less, is_below) = rest.overflowing_sub(place as u64);
                    *rest = std::hint::select_unpredictable(is_below, *rest, less);
                    *digit += u32::from(!is_below);
                }
            }
            digits[0] + self.radix * digits[1]
        })
    }

    /// Takes the digits of the last stored place and those above it out of `rest`, the highest
    /// first. Long numbers have too many places to store, so the recurrence runs up and back down.
    fn take_high_digits(&self, rest: &mut IBig) -> Vec<u8> {
        let order = self.recurrence.len();
        if *rest < IBig::from(self.places[self.places.len() - 1]) {
            return Vec::new();
        }
        let combine = |coefficients: &[i32], window: &VecDeque<IBig>| -> IBig {
            let terms = coefficients.iter().zip(window);
            terms.map(|(&c, place)| place * c).sum()
        };
        // The window holds consecutive places, the highest first.
        let stored = self.places.iter().rev().take(order);
        let mut window: VecDeque<IBig> = stored.map(|&place| place.into()).collect();
        let mut count = 1;
        loop {
            let higher = combine(&self.recurrence, &window);
            if higher > *rest {
                break;
            }
            window.push_front(higher);
            window.pop_back();
            count += 1;
        }
        let mut digits = vec![0; count];
        for digit in &mut digits {
            let place = window.pop_front().unwrap_or_default();
            while *rest >= place {
                *rest -= &place;
                *digit += 1;
            }
            let last_term = place - combine(&self.recurrence[..order - 1], &window);
            window.push_back(last_term / self.recurrence[order - 1]);
        }
        digits
    }

    /// The number that has these digits, the lowest first.
    pub fn value(&self, digits: &[u8]) -> UBig {
        if digits.len() <= self.places.len() {
            let terms = digits.iter().zip(&self.places);
            let sum: i128 = terms.map(|(&digit, place)| i128::from(digit) * place).sum();
            return sum.unsigned_abs().into();
        }
        // This is Horner's rule on a `Worth` of long numbers: see `append`.
        let mut worth = vec![IBig::ZERO; self.recurrence.len()];
        for &digit in digits.iter().rev() {
            let top = worth.pop().unwrap_or_default();
            worth.insert(0, digit.into());
            for (entry, &c) in worth.iter_mut().rev().zip(&self.recurrence) {
                *entry += &top * c;
            }
        }
        let terms = worth.into_iter().zip(&self.places);
        let sum: IBig = terms.map(|(entry, &place)| entry * place).sum();
        sum.unsigned_abs()
    }

    /// The worth of a prefix after one more digit, which may be a weighted sum of several digits.
    /// Every entry moves up a place, and the recurrence spreads the top one over the others.
    pub fn append(&self, worth: Worth, digit: i32) -> Worth {
        let order = self.recurrence.len();
        let mut longer = Worth::default();
        longer[0] = digit;
        longer[1..order].copy_from_slice(&worth[..order - 1]);
        for (entry, c) in longer[..order].iter_mut().rev().zip(&self.recurrence) {
            *entry += c * worth[order - 1];
        }
        longer
    }

    /// What a prefix is worth with so many digits to come.
    pub fn evaluate(&self, worth: Worth, digits_to_come: usize) -> i128 {
        let terms = worth.iter().zip(&self.places[digits_to_come..]);
        terms.map(|(&entry, place)| i128::from(entry) * place).sum()
    }

    /// Whether a prefix is sure to be worth at least `bound`, after any number k of further digits
    /// that take off at most `weight`·(U_k − 1). "Yes" is always right. "No" only keeps a state that
    /// was not needed.
    ///
    /// The margin h_k = worth − `weight`·U_k follows the recurrence. So once d margins in a row are
    /// not negative, and rising if a coefficient is negative, no later one is below them all.
    pub fn stays_at_least(&self, worth: Worth, weight: i64, bound: i64) -> bool {
        let margin = |k: usize| self.evaluate(worth, k) - i128::from(weight) * self.places[k];
        let last = PLACES_TRIED - 1;
        let must_rise = self.recurrence.iter().any(|&c| c < 0);
        (0..=last).all(|k| margin(k) >= i128::from(bound - weight))
            && (0..self.recurrence.len()).all(|back| margin(last - back) >= 0)
            && (!must_rise || margin(last) >= margin(last - 1))
    }

    /// The automaton for the words in which each of so many tracks is valid.
    pub fn valid_words(&self, tracks: u32, budget: Budget) -> Result<Dfa, Stop> {
        let single = self.valid_track(budget)?;
        let mut targets = Vec::new();
        Dfa::explore(&vec![START; tracks as usize], budget, |states, explorer| {
            for letter in 0..self.letters(tracks) {
                let steps = states.iter().zip(self.digits_of_letter(letter));
                targets.clear();
                targets.extend(steps.map_while(|(&state, digit)| single.next(state, digit)));
                if targets.len() == states.len() {
                    explorer.add(letter, &targets);
                }
            }
            states.iter().all(|&state| single.accepts(state)).into()
        })
    }

    /// Every suffix of k digits must be worth less than U_k. So a new comparison starts at each
    /// digit, from the worth of −U_k, and a state is the set of the comparisons that are still open.
    fn valid_track(&self, budget: Budget) -> Result<Dfa, Stop> {
        let mut worths = Interner::with_capacity(0);
        let fresh = worths.intern(&[-1, 0, 0].map(i32::cast_unsigned));
        let worth_of = |worths: &Interner, id: u32| -> Worth {
            std::array::from_fn(|index| worths.get(id)[index].cast_signed())
        };
        Dfa::explore(&[fresh], budget, |open, explorer| {
            'digits: for digit in 0..self.radix {
                let mut still_open = vec![fresh];
                for &id in open {
                    let worth = self.append(worth_of(&worths, id), digit as i32);
                    if self.stays_at_least(worth, 0, 0) {
                        continue 'digits;
                    }
                    if !self.stays_at_least(worth.map(|entry| -entry), 1, 1) {
                        still_open.push(worths.intern(&worth.map(i32::cast_unsigned)));
                    }
                }
                still_open.sort_unstable();
                still_open.dedup();
                explorer.add(digit, &still_open);
            }
            let is_below = |&id: &u32| self.evaluate(worth_of(&worths, id), 0) < 0;
            open.iter().all(is_below).into()
        })
    }
}
