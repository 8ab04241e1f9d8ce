//! Changing a collection's file in place, so that the player's comments and layout stay.

use super::Collection;
use crate::reading::outline::{Outline, comments};

impl Collection {
    /// `text`, which reads as `before`, with only those entries written again that differ in this collection.
    pub fn write_over(&self, text: &str, before: &Self) -> String {
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
        let fresh = self.write();
        let says_the_same = |edited: &String| {
            let read_back = Self::read("", edited, self.troops.clone());
            read_back.is_ok_and(|read_back| sorted_lines(&read_back.write()) == sorted_lines(&fresh))
        };
        // A layout that cannot be edited line by line is written afresh, under its comments.
        let afresh = || comments(text.lines()).map(|comment| format!("{comment}\n")).collect::<String>() + &fresh;
        edited(text, &before.write(), &fresh).filter(says_the_same).unwrap_or_else(afresh).replace('\n', line_end)
    }
}

fn sorted_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.sort_unstable();
    lines
}

/// Makes in `text` the changes that lead from `before` to `after`, both of which are in our own layout.
fn edited(text: &str, before: &str, after: &str) -> Option<String> {
    let before = Outline::of(before)?;
    let after = Outline::of(after)?;
    let mut text = text.to_owned();
    let mut earlier = paths(&before);
    // A troop type that is no longer used stays, for the next army.
    earlier.retain(|path| path[0] != "troops");
    for path in paths(&after).iter().chain(earlier.iter().filter(|path| after.entry(path).is_none())) {
        if before.entry(path) != after.entry(path) {
            text = Outline::of(&text)?.with(path, after.entry(path).unwrap_or_default());
        }
    }
    Some(text)
}

/// The keys that lead to each setting, army and troop type.
fn paths<'a>(outline: &'a Outline) -> Vec<Vec<&'a str>> {
    let mut paths = Vec::new();
    for top in outline.root.children() {
        match top.key.as_str() {
            key @ ("armies" | "troops") => paths.extend(top.children().iter().map(|child| vec![key, &child.key])),
            key => paths.push(vec![key]),
        }
    }
    paths
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::OwnTroops;

    const MINE: &str = "\
# Last counted in March
table: 600 mm # the kitchen

armies:
    # In the red box
    Gauls: 2xCv, 10xWb # half painted
    Romans:
      - 6xBd # need new bases
      - 2xSp
    Greeks: 12xSp

terrain: 2 woods, a river
# To buy: a bridge
";

    fn changed(text: &str, change: impl FnOnce(&mut Collection)) -> String {
        let before = Collection::read("mine.yaml", text, OwnTroops::default()).unwrap();
        let mut after = before.clone();
        change(&mut after);
        after.write_over(text, &before)
    }

    #[test]
    fn only_what_was_changed_is_written_again() {
        assert_eq!(changed(MINE, |_| {}), MINE);
        assert_eq!(changed(&MINE.replace('\n', "\r"), |_| {}), MINE);
        let added = changed(MINE, |owned| owned.add_army("Huns", "12xLH").unwrap());
        assert_eq!(added, MINE.replace("12xSp\n", "12xSp\n    Huns: \"12xLH\"\n"));
        let resized = changed(&MINE.replace('\n', "\r\n"), |owned| owned.table = "800 mm".parse().ok());
        assert_eq!(resized, MINE.replace("600 mm", "800 × 800 mm").replace('\n', "\r\n"));
    }

    #[test]
    fn the_comments_of_an_entry_that_goes_stay() {
        let removed = changed(MINE, |owned| _ = owned.remove_army("romans"));
        assert_eq!(removed, MINE.replace("Romans:\n      - 6xBd # need new bases\n      - 2xSp", "# need new bases"));
    }

    #[test]
    fn any_layout_takes_the_change_and_keeps_its_comments() {
        for text in ["# Mine\n", "armies: { Gauls: 12xWb } # Mine\n", "{ table: 600 mm } # Mine", "armies: # Mine"] {
            let written = changed(text, |owned| owned.add_army("Huns", "12xLH").unwrap());
            let read = Collection::read("mine.yaml", &written, OwnTroops::default()).unwrap();
            assert!(written.contains("# Mine") && read.armies().iter().any(|army| army.name == "Huns"), "{written}");
        }
    }
}
