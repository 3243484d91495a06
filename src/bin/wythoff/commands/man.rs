//! `wythoff man` turns the help of every command into one manual page.

use std::io;

use clap_mangen::Man;

use crate::failure::{EXIT_STATUS, Result};
use crate::terminal::format::{FormatFlags, TextOnly};

/// Print the manual page, in roff
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wythoff man -o wythoff.1 && man -l wythoff.1")]
pub struct Args {
    #[command(flatten)]
    output: FormatFlags<TextOnly>,
}

impl Args {
    pub fn run(self, definition: clap::Command) -> Result<()> {
        let output = self.output.open(&[])?;
        let mut root = definition.disable_help_subcommand(true);
        root.build();
        let top = Man::new(root.clone());
        let mut page = Vec::new();
        for section in [
            Man::render_title,
            Man::render_name_section,
            Man::render_synopsis_section,
            Man::render_options_section,
        ] {
            section(&top, &mut page)?;
        }
        let mut page = String::from_utf8_lossy(&page).into_owned();
        page += &format!(".SH EXIT STATUS\n{EXIT_STATUS}\n");
        append_commands(&root, &mut page)?;
        output.print(page)
    }
}

/// One page holds every command, each as a section.
fn append_commands(parent: &clap::Command, page: &mut String) -> io::Result<()> {
    for command in parent.get_subcommands() {
        if command.has_subcommands() {
            append_commands(command, page)?;
            continue;
        }
        let man = Man::new(command.clone());
        let mut text = Vec::new();
        for section in [
            Man::render_synopsis_section,
            Man::render_description_section,
            Man::render_options_section,
        ] {
            section(&man, &mut text)?;
        }
        let name = command
            .get_bin_name()
            .unwrap_or(command.get_name())
            .to_uppercase();
        let text = String::from_utf8_lossy(&text).replace(".SH ", ".SS ");
        let examples = command
            .get_after_help()
            .map(ToString::to_string)
            .unwrap_or_default();
        let examples = examples.replace('\\', "\\e").replace('-', "\\-");
        *page += &format!(".SH {name}\n{text}.PP\n.nf\n{examples}\n.fi\n");
    }
    Ok(())
}
