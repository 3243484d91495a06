//! Draws pictures of the board, as SVG or PNG. It needs the `plot` feature, and PNG needs `png`.
//!
//! The first pile runs to the right and the second up. Floating point only places
//! things: what is drawn is decided exactly. Styling may change between releases.
//!
//! ```
//! use wythoff::{Game, Language, WorkOptions, plot};
//!
//! let classic = Game::classic().into();
//! let picture = plot::losing(&classic, 40, Language::English, &WorkOptions::new())?;
//! assert!(picture.svg().starts_with("<svg"));
//! # #[cfg(feature = "png")]
//! assert!(picture.to_png()?.starts_with(b"\x89PNG"));
//! # Ok::<(), wythoff::Error>(())
//! ```

mod board;
mod canvas;
mod deviations;
mod grundy;
mod labels;
mod lesson;
mod losing;
mod picture;
#[cfg(feature = "png")]
mod raster;

pub use deviations::deviations;
pub use grundy::grundy;
pub use lesson::{mex, moves};
pub use losing::losing;
pub use picture::Picture;
