//! Rendering through Tera. Every value is escaped for the kind of file that the template makes.

use std::io::{self, Write};

use include_dir::{Dir, include_dir};
use serde::Serialize;
use tera::{Context, Tera};

use crate::model::Refusal;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The templates for one kind of file.
pub struct Templates {
    tera: Tera,
}

impl Templates {
    /// Those that end in `.html`, `.md` or `.svg`.
    pub fn of_kind(extension: &'static str) -> Result<Self, Refusal> {
        let mut tera = Tera::new();
        tera.autoescape_on([extension]);
        if extension == "md" {
            tera.set_escape_fn(escape_markdown);
        }
        let files = BUILT_IN.files().filter(|file| file.path().extension().is_some_and(|end| end == extension));
        let sources = files.filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)));
        tera.add_raw_templates(sources).map_err(broken)?;
        Ok(Self { tera })
    }

    pub fn render(&self, template: &str, view: &impl Serialize) -> Result<String, Refusal> {
        self.tera.render(template, &Context::from_serialize(view).map_err(broken)?).map_err(broken)
    }
}

fn broken(error: tera::Error) -> Refusal {
    Refusal::new(format!("A template is broken.\n{error}"))
}

fn escape_markdown(text: &str, out: &mut dyn Write) -> io::Result<()> {
    let digits = text.chars().take_while(char::is_ascii_digit).count();
    for (at, letter) in text.chars().enumerate() {
        let opens_a_block = at == 0 && "-+=".contains(letter) || at > 0 && at == digits && ".)".contains(letter);
        match letter {
            '\n' | '\r' => out.write_all(b" ")?,
            _ if opens_a_block || "\\`*_[]<>|#&~$".contains(letter) => write!(out, "\\{letter}")?,
            _ => write!(out, "{letter}")?,
        }
    }
    Ok(())
}
