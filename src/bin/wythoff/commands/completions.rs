//! `wythoff completions` prints the script with which a shell completes our flags.

use crate::failure::Result;
use crate::terminal::format::{FormatFlags, TextOnly};

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  wythoff completions bash > ~/.local/share/bash-completion/completions/wythoff"
)]
pub struct Args {
    /// The shell to write for
    shell: clap_complete::Shell,
    #[command(flatten)]
    output: FormatFlags<TextOnly>,
}

impl Args {
    pub fn run(self, mut definition: clap::Command) -> Result<()> {
        let output = self.output.open(&[])?;
        // The generator panics if a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut definition, "wythoff", &mut script);
        output.print(script)
    }
}
