//! Characters: rulers and generals who have names, ages and traits, and who fall, age and are succeeded.
//!
//! They are kept in [`Board::cast`], apart from the leaders that a module's rules read, so they change no number.
//!
//! | File | Has |
//! |---|---|
//! | `keys`, `book` | what a scenario says of its people; traits and names, as data |
//! | `court` | what every rule here works on, and what other extras may do to a character |
//! | `entrance`, `leaders` | new characters; following what the module does with its leaders |
//! | `command`, `fate`, `captivity`, `succession`, `fame` | the rules |
//! | `story` | the sentences |

mod book;
mod captivity;
mod command;
mod court;
mod entrance;
mod fame;
mod fate;
mod keys;
mod leaders;
mod rule;
mod story;
mod succession;

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::book::Book;
pub(crate) use self::court::{Court, may_touch};
use self::keys::{House, Person};
use crate::engine::{AboutExtra, Extra, ExtraKind, ExtraWorld, Flow, Keys, Table, Tabulation};
use crate::model::{Battle, Board, ById, Cast, Outcome, PowerId, Setup, Turn};

/// The rules under which a name is earned.
pub(super) const FAME: &[&crate::model::Rule] = &[rule::BYNAMES, rule::RIVALS];

/// What the scenario says of its people. With nothing said, all are made up.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Characters {
    houses: ById<PowerId, House>,
    people: Vec<Person>,
    /// The players' own traits and names, among the scenario's files.
    file: Option<String>,
    #[serde(skip)]
    book: OnceLock<Cow<'static, Book>>,
}

impl Characters {
    fn book(&self, setup: &Setup) -> &Book {
        self.book.get_or_init(|| {
            let contents = setup.content(book::SECTION, self.file.as_deref());
            let own = (!contents.is_empty()).then(|| Book::with(contents).ok()).flatten();
            own.map_or(Cow::Borrowed(Book::ours()), Cow::Owned)
        })
    }
}

impl Extra for Characters {
    /// The cast, while the extra is switched off.
    type State = Option<Arc<Cast>>;

    const ABOUT: AboutExtra = AboutExtra {
        name: "characters",
        title: "Characters",
        summary: "Named rulers and generals, who have traits, fall in battle, grow old and are succeeded.",
        kind: ExtraKind::Story,
        rules: rule::ALL,
    };

    fn read(keys: &Keys) -> Self {
        keys::Given::read(keys);
        Self::default()
    }

    fn prepare(&mut self, setup: &mut Setup, keys: &Keys) {
        *self = keys::Given::read(keys).check(setup, keys);
    }

    fn open(&self, _: &Setup, _: &Board) -> Self::State {
        None
    }

    fn switched_off(own: &mut Self::State, board: &mut Board) {
        *own = Some(std::mem::take(&mut board.cast));
    }

    fn switched_on(own: &mut Self::State, board: &mut Board) {
        board.cast = own.take().unwrap_or_default();
    }

    fn turn_opens(world: &mut ExtraWorld<Self>, table: &mut Table) -> Flow<()> {
        let court = &mut Court::in_hook(world);
        entrance::take_changes_to_the_scenario(court);
        succession::grow_old(court, table);
        fate::heal(court, table);
        captivity::release(court, table)?;
        court.put_in_order(table);
        Ok(())
    }

    fn step_ends(world: &mut ExtraWorld<Self>, table: &mut Table) -> Flow<()> {
        // Results come in any order, so what they do to leaders is looked at only as their battles are closed.
        if world.board.battles.iter().all(|battle| battle.result.is_none()) {
            Court::in_hook(world).put_in_order(table);
        }
        Ok(())
    }

    fn battle_announced(world: &mut ExtraWorld<Self>, table: &mut Table, battle: &mut Battle) -> Flow<()> {
        let court = &mut Court::in_hook(world);
        table.about(None);
        court.put_in_order(table);
        table.about(battle.key);
        command::name_commanders(court, table, battle);
        fame::rivals_meet(court, table, battle);
        Ok(())
    }

    fn battle_settled(world: &mut ExtraWorld<Self>, table: &mut Table, battle: &Battle) -> Flow<()> {
        let court = &mut Court::in_hook(world);
        if let Some(result) = battle.result.as_ref().filter(|result| result.outcome != Outcome::CalledOff) {
            fame::count_battle(court, battle, result.outcome);
            fate::settle(court, table, battle, result)?;
            fame::reward(court, table, battle, result.outcome);
        }
        court.put_in_order(table);
        Ok(())
    }

    fn tables(&self, setup: &Setup, board: &Board, _: &Self::State, turn: Turn) -> Vec<Tabulation> {
        story::tables(setup, board, turn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Upgrade;
    use crate::engine::pins::assert_pinned;
    use crate::tabletop::mission;

    #[test]
    fn it_stores_what_its_format_says() {
        let format = Upgrade::format_after(Characters::UPGRADES);
        assert_pinned::<Characters>("characters-settings", format);
        assert_pinned::<<Characters as Extra>::State>("characters-state", format);
    }

    /// `UPDATE=1` writes them anew.
    #[test]
    fn the_manual_lists_the_traits_and_the_peoples() {
        const PAGE: &str = "docs/characters.md";
        const MARK: &str = "<!-- A test writes the rest of this page from the code. -->\n";
        let book = Book::ours();
        let row = |entry: &book::TraitEntry| {
            let missions = entry.on_the_table().missions.join(", ");
            format!("| {} | {} | {missions} |\n", entry.name, entry.rule.replace("{move}", "a move by foot"))
        };
        let traits = book.traits.iter().map(row).collect::<Vec<_>>().concat();
        let peoples = book.peoples().map(|people| format!("`{}`", people.name)).collect::<Vec<_>>().join(", ");
        let page = std::fs::read_to_string(PAGE).unwrap();
        let expected = format!(
            "{}{MARK}\n## Traits\n\n| Trait | On the table | Inclines him to |\n|---|---|---|\n{traits}\n## Names\n\n{peoples}.\n",
            page.split(MARK).next().unwrap()
        );
        if std::env::var_os("UPDATE").is_some() {
            std::fs::write(PAGE, &expected).unwrap();
        } else {
            assert!(page == expected, "{PAGE} is out of date: run the tests with UPDATE=1");
        }
    }

    #[test]
    fn our_traits_and_names_are_sound_as_a_players_file() {
        for text in [book::OUR_TRAITS, book::OUR_PEOPLES] {
            Book::with(vec![crate::model::Content::whole("ours.yaml", text)])
                .unwrap_or_else(|refusal| panic!("{refusal}"));
        }
        for favourite in Book::ours().traits.iter().flat_map(|entry| entry.on_the_table().missions) {
            assert_eq!(mission::Book::ours().mission(&favourite).name, favourite);
        }
    }
}
