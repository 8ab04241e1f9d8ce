//! The forms that list what the player owns, and which rules they fight with.

use crate::campaign::View;
use crate::model::Refusal;
use crate::reading::form::{Field, Filled, FormCard, Pick};
use crate::tabletop::Collection;

impl View<'_> {
    pub(crate) fn collection_forms(&self, filled: &Filled) -> Result<Vec<FormCard>, Refusal> {
        let mut collection = self.campaign.collection_to_change()?;
        let pieces = collection.terrain.iter().flatten().map(|(feature, count)| format!("{count} {}", feature.name()));
        let terrain = Field::line("terrain", "What do you own?").help("Such as: 2 woods, 2 hills, a village, a river");
        let terrain = terrain.usual(pieces.collect::<Vec<_>>().join(", "));
        let table = Field::line("table", "How big is it?").help("Such as 600 mm, 120 x 90 cm or 6x4 ft");
        let table = table.usual(collection.table.map(|size| size.to_string()).unwrap_or_default());
        let owned: Vec<Pick> = collection.armies().iter().map(|army| Pick::named(&army.name)).collect();
        let removal = (!owned.is_empty())
            .then(|| FormCard::new("remove-army", "Remove an army", [Field::one("name", "Which?", owned)]));
        let forms = [
            collection.new_army(filled).0,
            FormCard::new("table", "My table's size", [table]),
            FormCard::new("terrain", "My terrain", [terrain]),
            self.tabletop_form(filled)?.0,
        ];
        Ok(forms.into_iter().chain(removal).collect())
    }

    /// What the player owns, as a heading and a line each.
    pub(crate) fn owned(&self) -> Result<Vec<(&'static str, String)>, Refusal> {
        Ok(self.campaign.collection_to_change()?.in_words())
    }
}

impl Collection {
    /// The form for a new army and, once that is filled in, its list. Any new troop type is learnt.
    pub(in crate::campaign) fn new_army(&mut self, filled: &Filled) -> (FormCard, Option<String>) {
        let mut form = FormCard::new("add-army", "Add an army", []);
        if let Some(name) = form.ask(filled, Field::line("name", "What is it called?").help("Such as Gauls")) {
            form.check(self.check_new_name(name));
        }
        let typed = form.ask(filled, Field::lines("list", "What is in it?").help("Such as 1xCv, 2xLCh, 8xWb, 1xPs"));
        let list = typed.and_then(|typed| form.settle_list(filled, "list", typed, &mut self.troops));
        (form, list)
    }
}
