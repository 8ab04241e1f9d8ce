//! YAML for the files that the program writes and players then edit. They have comments, so no library writes them.

use crate::model::Troop;

/// Bare if it is plain words that YAML has no other meaning for, and otherwise in quotes.
pub fn scalar(text: &str) -> String {
    const RESERVED: [&str; 12] =
        ["null", "true", "false", "yes", "no", "y", "n", "on", "off", "nan", "inf", "infinity"];
    let is_word =
        |word: &str| word.starts_with(char::is_alphabetic) && word.chars().all(|c| c.is_alphabetic() || c == '-');
    let is_plain = text.split(' ').all(is_word) && !RESERVED.contains(&text.to_lowercase().as_str());
    if is_plain { text.to_owned() } else { quoted(text) }
}

fn quoted(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() || "\u{2028}\u{2029}\u{feff}\u{fffe}\u{ffff}".contains(c) => {
            format!("\\u{:04x}", u32::from(c))
        }
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// An army list, to follow the colon of a key at this `indent`: on that line, or else as a list of its lines.
pub fn army_list(typed: &str, indent: &str) -> String {
    match typed.replace("\r\n", "\n").split(['\n', '\r', '\u{2028}']).collect::<Vec<_>>()[..] {
        [line] => format!(" {}", quoted(line)),
        ref lines => lines.iter().map(|line| format!("\n{indent}  - {}", quoted(line))).collect(),
    }
}

/// The whole of the key `troops`, with an empty line before it; or nothing, if there are none.
pub fn own_troops<'a>(types: impl Iterator<Item = (&'a str, Troop)>) -> String {
    let lines: indexmap::IndexSet<String> =
        types.map(|(name, counts_as)| format!("  {}: {}\n", scalar(name), counts_as.words())).collect();
    match lines.is_empty() {
        true => String::new(),
        false => format!(
            "\n# Your own troop types, each with the one that it counts as.\ntroops:\n{}",
            String::from_iter(lines)
        ),
    }
}
