//! Doing what a finished form asks for.

use crate::campaign::Campaign;
use crate::campaign::view::{edit_from, setting_in_words};
use crate::model::{Refusal, words};
use crate::reading::form::{Filled, FormCard};
use crate::tabletop::Collection;

impl Campaign {
    /// Gives a sentence that says what was done.
    pub(crate) fn submit(&mut self, form: &FormCard, filled: &Filled) -> Result<String, Refusal> {
        match form.name {
            "house-rule" => {
                let key = filled.get("setting");
                self.set_one(key, filled.get(&format!("value/{key}")))
            }
            "tabletop" => {
                let remarks = match self.referee().tabletop_form(filled)?.1 {
                    Some(own) => self.set_profile(&own.file, &own.text)?.remarks,
                    None => self.set(&[format!("tabletop={}", filled.get("tabletop"))])?.remarks,
                };
                let done = format!("From now on, battles are fought with {}.", self.referee().profile()?.title);
                Ok([vec![done], remarks].concat().join(" "))
            }
            "add-army" | "remove-army" | "table" | "terrain" => self.change_collection(form.name, filled),
            _ => {
                self.edit(edit_from(form, filled)?)?;
                Ok(self.referee().confirmation())
            }
        }
    }

    fn set_one(&mut self, key: &str, value: &str) -> Result<String, Refusal> {
        let remarks = self.set(&[format!("{key}={value}")])?.remarks;
        let done = format!("From now on, {} is {value}.", words::quoted(&setting_in_words(key)));
        Ok([vec![done], remarks].concat().join(" "))
    }

    fn change_collection(&mut self, form: &str, filled: &Filled) -> Result<String, Refusal> {
        let mut collection = self.collection_to_change()?;
        match form {
            "add-army" => {
                let (_, list) = collection.new_army(filled);
                collection.add_army(filled.get("name"), &list.unwrap_or_default())?;
            }
            "remove-army" => _ = collection.remove_army(filled.get("name")),
            "table" => collection.table = Some(filled.get("table").parse()?),
            _ => collection.terrain = Some(Collection::read_terrain(filled.get("terrain"))?),
        }
        self.keep_collection(&collection)?;
        Ok("Your collection is saved, and every sheet is fitted to it.".to_owned())
    }
}
