//! Defines the groups of flags that say which game is meant, and parses the numbers in arguments.
//!
//! No flag is global. A command flattens just the groups that it uses, so that clap refuses every
//! other flag and `--help` is true. The flags for output are in `terminal::format`, and those for
//! limits are in `work`.

use wythoff::{Expected, Game, Language, Natural, Position, Variant};

use crate::failure::{Failure, Result};

/// `-d` alone.
#[derive(clap::Args)]
pub struct MaxDiffFlag {
    /// Let the two amounts of a move from both piles differ by up to D [default: 0]
    #[arg(short = 'd', long, value_name = "D", value_parser = natural)]
    max_diff: Option<Natural>,
}

impl MaxDiffFlag {
    pub fn game(&self) -> Game {
        Game::new(self.max_diff.clone().unwrap_or_default())
    }
}

/// `-d` and `--misere`, for a command that takes no other rules.
#[derive(clap::Args)]
pub struct GameFlags {
    #[command(flatten)]
    moves: MaxDiffFlag,
    /// Play so that whoever makes the last move loses
    #[arg(long)]
    misere: bool,
}

impl GameFlags {
    pub fn game(&self) -> Game {
        let game = self.moves.game();
        if self.misere { game.misere() } else { game }
    }

    /// The same choice, as if the command had `--rules` and it were left out.
    pub fn without_rules(self) -> VariantFlags {
        VariantFlags {
            moves: MoveFlags {
                max_diff: self.moves,
                rules: None,
            },
            misere: self.misere,
        }
    }
}

/// `-d` and `--rules`, for a command that is about normal play only.
#[derive(clap::Args)]
pub struct MoveFlags {
    #[command(flatten)]
    max_diff: MaxDiffFlag,
    /// Use other moves: a name from 'wythoff rules', or a condition such as 'x=0 or x=y or y=2*x'
    #[arg(long, value_name = "R", allow_hyphen_values = true)]
    rules: Option<String>,
}

impl MoveFlags {
    pub fn variant(&self) -> Result<Variant> {
        let Some(rules) = &self.rules else {
            return Ok(self.max_diff.game().into());
        };
        refuse(
            self.has_max_diff(),
            "--max-diff",
            "--rules replaces the moves",
        )?;
        let variant = rules.parse();
        variant.map_err(|error| Failure::in_text("--rules", rules, &error))
    }

    pub fn has_max_diff(&self) -> bool {
        self.max_diff.max_diff.is_some()
    }

    pub fn has_rules(&self) -> bool {
        self.rules.is_some()
    }

    /// Refuses both flags, where something else has already fixed the moves.
    pub fn refuse(&self, reason: &str) -> Result<()> {
        refuse(self.has_max_diff(), "--max-diff", reason)?;
        refuse(self.has_rules(), "--rules", reason)
    }
}

/// `-d`, `--rules` and `--misere`.
#[derive(clap::Args)]
pub struct VariantFlags {
    #[command(flatten)]
    pub moves: MoveFlags,
    /// Play so that whoever makes the last move loses
    #[arg(long)]
    pub misere: bool,
}

impl VariantFlags {
    pub fn variant(&self) -> Result<Variant> {
        let mut variant = self.moves.variant()?;
        if self.misere {
            variant = variant.misere();
        }
        Ok(variant)
    }
}

/// `--lang`.
#[derive(clap::Args)]
pub struct LanguageFlag {
    /// Write in English (en) or in Chinese (zh, zh-CN) [default: as the locale says]
    #[arg(long)]
    lang: Option<Language>,
}

impl LanguageFlag {
    pub fn language(&self) -> Language {
        let of_locale = || sys_locale::get_locale()?.parse().ok();
        self.lang.or_else(of_locale).unwrap_or(Language::English)
    }
}

/// A position that may be left out.
#[derive(clap::Args)]
pub struct Piles {
    /// The first pile
    #[arg(value_parser = natural, requires = "b")]
    a: Option<Natural>,
    /// The second pile
    #[arg(value_parser = natural)]
    b: Option<Natural>,
}

impl Piles {
    pub fn position(self) -> Option<Position> {
        Some(Position::new(self.a?, self.b?))
    }
}

/// Refuses a flag that the command has, but that the rest of this command line leaves no use for.
pub fn refuse(given: bool, flag: &str, reason: &str) -> Result<()> {
    if given {
        let message = format!("{flag} does not apply here: {reason}");
        return Err(Failure::new(message));
    }
    Ok(())
}

/// Parses an argument as an exact expression.
pub fn natural(text: &str) -> std::result::Result<Natural, String> {
    Natural::from_expression(text).map_err(|error| match error.expected() {
        Some(Expected::Operator) if text.contains([',', '，']) => {
            format!("{error}; put a space between two numbers, and no comma inside one")
        }
        _ => error.to_string(),
    })
}

/// Parses an argument as an exact expression that fits 64 bits.
pub fn small(text: &str) -> std::result::Result<u64, String> {
    let value = natural(text)?;
    value.to_u64().ok_or_else(|| "it must be below 2^64".into())
}
