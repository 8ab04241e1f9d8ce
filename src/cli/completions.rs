use clap::CommandFactory;

use super::screen::print_bytes;
use super::{Cli, Done};

/// Print tab completions for a shell
#[derive(clap::Args)]
pub struct Completions {
    shell: clap_complete::Shell,
}

/// Print the man page
#[derive(clap::Args)]
pub struct Manual;

impl Completions {
    pub fn run(self) -> Done {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "anabasis", &mut script);
        print_bytes(&script)
    }
}

impl Manual {
    /// One page: the program, and then each command with its flags.
    pub fn run(self) -> Done {
        let (mut page, mut program) = (Vec::new(), Cli::command().disable_help_subcommand(true));
        program.build();
        let whole = clap_mangen::Man::new(program.clone());
        let rendered = whole.render_title(&mut page).and_then(|()| {
            whole.render_name_section(&mut page)?;
            std::iter::once(&program).chain(program.get_subcommands()).try_for_each(|command| {
                let part = clap_mangen::Man::new(command.clone());
                part.render_synopsis_section(&mut page)?;
                part.render_description_section(&mut page)?;
                part.render_options_section(&mut page)
            })
        });
        rendered.expect("memory can be written to");
        print_bytes(&page)
    }
}
