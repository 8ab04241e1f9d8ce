//! Reading which options a player means.

use super::Label;
use crate::model::{Refusal, name, words};

/// One option, by name, alias or number.
pub fn pick_one(typed: &str, options: &[Label]) -> Option<usize> {
    let wanted = name::fold(typed);
    let is_wanted = |spelling: &str| name::fold(spelling) == wanted;
    (options.iter().position(|option| option.key() == typed))
        .or_else(|| options.iter().position(|option| is_wanted(&option.name)))
        .or_else(|| options.iter().position(|option| option.spellings().any(is_wanted)))
        .or_else(|| wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < options.len()))
}

/// Several options: `1, 4-6`, names, or `2 x` a name that several share. Also `none` and `all`.
pub fn pick_some(typed: &str, options: &[Label]) -> Result<Vec<usize>, Refusal> {
    match name::fold(typed).as_str() {
        "" | "0" | "none" | "nothing" => return Ok(Vec::new()),
        words if words == no_picks(options) => return Ok(Vec::new()),
        "all" => return Ok((0..options.len()).collect()),
        _ => {}
    }
    let mut picked = Vec::new();
    let is_name = |text: &str| options.iter().any(|option| name::fold(&option.name) == name::fold(text));
    let items = if is_name(typed) { vec![typed] } else { typed.split([',', ';', '\n']).collect() };
    for item in items.into_iter().map(str::trim).filter(|item| !item.is_empty()) {
        match numbers(item) {
            Some(runs) => runs.into_iter().try_for_each(|run| pick_run(run, options, &mut picked))?,
            None => pick_named(item, options, &mut picked)?,
        }
    }
    picked.sort_unstable();
    Ok(picked)
}

/// "None", after the word that leads into every option, if there is one: "against none".
pub fn no_picks(options: &[Label]) -> String {
    let lead_in = |option: &Label| Some(option.name.split_once(' ')?.0.to_owned());
    let word = options.first().and_then(lead_in).filter(|word| word.chars().all(|c| c.is_ascii_lowercase()));
    let is_shared = options.iter().all(|option| lead_in(option) == word);
    word.filter(|_| is_shared).map_or("none".to_owned(), |word| format!("{word} none"))
}

/// Options by the keys that the journal kept. A key that several share takes the next of them.
pub fn pick_names(names: &[String], options: &[Label]) -> Result<Vec<usize>, Refusal> {
    let mut picked = Vec::new();
    for name in names {
        let at = (0..options.len()).find(|at| options[*at].key() == name && !picked.contains(at));
        picked.push(at.ok_or_else(|| Refusal::new(format!("{} is no longer on the list.", words::quoted(name))))?);
    }
    Ok(picked)
}

fn numbers(item: &str) -> Option<Vec<(usize, usize)>> {
    let run = |word: &str| {
        let (first, last) = word.split_once(['-', '–']).unwrap_or((word, word));
        Some((first.parse().ok()?, last.parse().ok()?))
    };
    item.split_whitespace().filter(|word| *word != "and").map(|word| run(word.trim_start_matches('#'))).collect()
}

fn pick_run((first, last): (usize, usize), options: &[Label], picked: &mut Vec<usize>) -> Result<(), Refusal> {
    if first == 0 || first > last || last > options.len() {
        let asked = if first == last { first.to_string() } else { format!("{first}-{last}") };
        return Err(Refusal::new(format!("The list has no {asked}: it runs from 1 to {}.", options.len())));
    }
    for at in first - 1..last {
        if picked.contains(&at) {
            return Err(Refusal::new(format!("Number {} is given twice.", at + 1)));
        }
        picked.push(at);
    }
    Ok(())
}

fn pick_named(item: &str, options: &[Label], picked: &mut Vec<usize>) -> Result<(), Refusal> {
    let called = |text: &str| -> Vec<usize> {
        let wanted = name::fold(text);
        let named = |at: &usize| options[*at].spellings().any(|spelling| name::fold(spelling) == wanted);
        // A kind's own name comes before a troop class that is spelt the same.
        let is_its_kind = |at: &usize| name::fold(unnumbered(&options[*at].name)) == wanted;
        let (of_kind, of_class): (Vec<usize>, _) = (0..options.len()).filter(named).partition(is_its_kind);
        if of_kind.is_empty() { of_class } else { of_kind }
    };
    let (count, text) = if called(item).is_empty() { name::counted(item) } else { (1, item) };
    let matches = called(text);
    let Some(&first) = matches.first() else {
        return Err(name::unknown(text, "on the list", options.iter().map(|option| option.name.as_str())));
    };
    let free: Vec<usize> = matches.iter().copied().filter(|at| !picked.contains(at)).collect();
    if free.len() < count as usize {
        return Err(Refusal::new(format!("The list has only {} of {}.", matches.len(), words::quoted(text))));
    }
    if free.len() > count as usize && matches.iter().any(|&at| options[at].detail != options[first].detail) {
        let names = words::either(matches.iter().map(|&at| format!("{} ({})", options[at].name, at + 1)));
        return Err(Refusal::new(format!("{} could be {names}.", words::quoted(text))).hint("Say which, by number."));
    }
    picked.extend(free.into_iter().rev().take(count as usize));
    Ok(())
}

/// "Billmen", of "2nd Billmen".
fn unnumbered(name: &str) -> &str {
    name.split_once(' ').filter(|_| name.starts_with(|c: char| c.is_ascii_digit())).map_or(name, |(_, kind)| kind)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn roster() -> Vec<Label> {
        let unit = |name: &str, code: &str, detail: &str| Label {
            aliases: vec![code.into()],
            ..Label::new(name).detail(detail)
        };
        vec![
            unit("Guard", "Cv", "elite"),
            unit("Scouts", "Cv", "raw"),
            unit("1st spears", "Sp", ""),
            unit("2nd spears", "Sp", ""),
        ]
    }

    #[test]
    fn units_are_picked_by_number_range_name_or_count() {
        for typed in ["1, 3-4", "1 3 and 4", "guard; 2xSp", "2 x sp, #1", "Guard, 1st Spears, Sp"] {
            assert_eq!(pick_some(typed, &roster()), Ok(vec![0, 2, 3]), "{typed}");
        }
        assert_eq!(pick_some("None", &roster()), Ok(vec![]));
    }

    #[test]
    fn a_kinds_name_picks_that_kind_and_not_its_whole_class() {
        let blades = |name: &str| Label { aliases: vec!["billmen".into()], ..Label::new(name) };
        let options = [blades("1st Billmen"), blades("2nd Billmen"), blades("Men-at-arms").detail("elite")];
        assert_eq!(pick_some("2 x Billmen", &options), Ok(vec![0, 1]));
    }

    #[test]
    fn an_option_whose_words_have_changed_is_found_by_the_key_that_was_kept() {
        let options = [Label::new("hold").reworded("stand fast"), Label::new("wait").reworded("hold")];
        assert_eq!(options.each_ref().map(|option| pick_one(option.key(), &options)), [Some(0), Some(1)]);
        assert_eq!(pick_one("Stand fast", &options), Some(0));
        assert_eq!(pick_names(&["wait".to_owned()], &options), Ok(vec![1]));
    }

    #[test]
    fn a_pick_in_doubt_or_past_the_list_is_refused() {
        assert_eq!(pick_some("1xCv", &roster()).unwrap_err().cause, "“Cv” could be Guard (1) or Scouts (2).");
        for typed in ["5", "3xSp", "2,2", "4-1", "Gaurd"] {
            assert!(pick_some(typed, &roster()).is_err(), "{typed}");
        }
    }
}
