//! What work costs, and how it is refused.

use std::hint::black_box;

use super::GrundyOptions;
use crate::{Error, ErrorKind};

/// An estimate, made before the work starts. It picks a method or refuses, and never
/// touches an answer.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub steps: f64,
    pub bytes: f64,
}

/// No option allows more, which keeps every row, column and count far inside 64 bits.
const CEILING: u64 = 1_000_000_000_000_000;

impl Cost {
    pub fn fits(self, options: &GrundyOptions) -> bool {
        self.check("", options).is_ok()
    }

    /// Refuses a `task` that is past a limit.
    pub fn check(self, task: &str, options: &GrundyOptions) -> Result<(), Error> {
        for (need, allowed, unit, name) in [
            (self.steps, options.max_work, "steps", "work"),
            (self.bytes, options.max_memory, "bytes", "memory"),
        ] {
            let limit = allowed.min(CEILING);
            if need <= limit as f64 {
                continue;
            }
            let need = match need {
                ..1e19 => format!("about {need:.1e}"),
                _ => "more than 1e19".into(),
            };
            return Err(refusal(format!(
                "{task} needs {need} {unit}, and the {name} limit is {limit:e}"
            )));
        }
        Ok(())
    }

    /// Also refuses at once if the system will not give the memory.
    pub fn admit(self, task: &str, options: &GrundyOptions) -> Result<(), Error> {
        self.check(task, options)?;
        let bytes = self.bytes;
        let trial = reserved::<u8>(bytes as usize).map(black_box);
        trial.map(drop).map_err(|OutOfMemory| {
            refusal(format!(
                "{task} needs about {bytes:.1e} bytes, and the system has less to give"
            ))
        })
    }
}

pub fn refusal(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Limit, message)
}

#[derive(Clone, Copy, Debug)]
pub struct OutOfMemory;

pub type Fallible<T> = Result<T, OutOfMemory>;

/// Not a `From` impl, which would be public.
pub fn out_of_memory(_: OutOfMemory) -> Error {
    refusal("the system ran out of memory")
}

pub fn reserved<T>(capacity: usize) -> Fallible<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| OutOfMemory)?;
    Ok(items)
}

pub fn filled<T: Clone>(item: T, length: usize) -> Fallible<Vec<T>> {
    let mut items = reserved(length)?;
    items.resize(length, item);
    Ok(items)
}

pub fn copied<T: Copy>(items: &[T]) -> Fallible<Vec<T>> {
    let mut copy = reserved(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

#[inline]
pub fn insert<T>(items: &mut Vec<T>, at: usize, item: T) -> Fallible<()> {
    items.try_reserve(1).map_err(|_| OutOfMemory)?;
    items.insert(at, item);
    Ok(())
}

#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Fallible<()> {
    items.try_reserve(1).map_err(|_| OutOfMemory)?;
    items.push(item);
    Ok(())
}
