//! Which of 64 neighbouring rows, columns or diagonals still lack each value.

use crate::grundy::limits::{self, Fallible};

/// For each of 64 values, a bit for each line that lacks it.
pub type Words = [u64; 64];

/// 64 values. It holds its words only while some are in use and some are not.
#[derive(Default)]
pub struct Page {
    /// A bit for each value that no line lacks.
    pub complete: u64,
    words: Vec<Words>,
}

impl Page {
    /// `spare` stands in for the words of a complete page.
    #[inline]
    pub fn words<'a>(&'a mut self, spare: &'a mut Words) -> Fallible<(&'a mut Words, &'a mut u64)> {
        if self.complete == u64::MAX {
            *spare = [0; 64];
            return Ok((spare, &mut self.complete));
        }
        if self.words.is_empty() {
            self.words = limits::filled([u64::MAX; 64], 1)?;
        }
        Ok((&mut self.words[0], &mut self.complete))
    }

    #[inline]
    pub fn free_if_complete(&mut self) {
        if self.complete == u64::MAX {
            self.words = Vec::new();
        }
    }
}

pub struct Block {
    /// No line will ever hold a value of an earlier page.
    first: usize,
    pages: Vec<Page>,
}

impl Block {
    /// Lines with no values, that will hold none below `lowest`.
    pub fn new(lowest: usize) -> Self {
        Self {
            first: lowest / 64,
            pages: Vec::new(),
        }
    }

    /// A copy with `change` applied to the word of each value.
    pub fn try_map(&self, change: impl Fn(u64) -> u64) -> Fallible<Self> {
        let mut pages = limits::reserved(self.pages.len())?;
        for page in &self.pages {
            let mut words = limits::reserved(page.words.len())?;
            words.extend(page.words.iter().map(|words| words.map(&change)));
            pages.push(Page {
                complete: page.complete,
                words,
            });
        }
        Ok(Self {
            first: self.first,
            pages,
        })
    }

    /// The values of a page that no line can take.
    #[inline]
    pub fn complete(&self, page: usize) -> u64 {
        match page.checked_sub(self.first) {
            Some(at) => self.pages.get(at).map_or(0, |page| page.complete),
            None => u64::MAX,
        }
    }

    pub fn first_page(&self) -> usize {
        self.first
    }

    /// A page that is not before the first.
    #[inline]
    pub fn page(&mut self, page: usize) -> Fallible<&mut Page> {
        while self.pages.len() <= page - self.first {
            limits::push(&mut self.pages, Page::default())?;
        }
        Ok(&mut self.pages[page - self.first])
    }
}
