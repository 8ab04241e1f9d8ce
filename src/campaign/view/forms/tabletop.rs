//! The form for the rules that battles are fought with.

use crate::campaign::{SCENARIO_FILE, View};
use crate::model::{Refusal, name};
use crate::reading::form::{Filled, FormCard, Pick};
use crate::reading::read_text;
use crate::scenario;
use crate::scenario::generator::{RuleSet, questions};
use crate::storage::Location;
use crate::tabletop::Profile;

/// A profile of the player's own, which need not be written yet.
pub(in crate::campaign) struct ProfileFile {
    pub file: Location,
    pub text: String,
}

impl View<'_> {
    /// Also gives the player's own profile, once one is chosen or described.
    pub(in crate::campaign) fn tabletop_form(
        &self,
        filled: &Filled,
    ) -> Result<(FormCard, Option<ProfileFile>), Refusal> {
        let profile = self.profile()?;
        let mut form = FormCard::new("tabletop", format!("The rules that I fight with ({})", profile.title), []);
        let own = self.profiles_in_folder();
        let picks = own.iter().map(|(own, title)| Pick::new(own.file.name(), title).detail(own.file.name())).collect();
        let mut question = questions::another_tabletop(self.setup(), &profile, picks);
        if self.own_profile_in_use().is_some() {
            question = question.help("To change your answers about these rules, choose “Other rules”.");
        }
        let chosen = match form.ask(filled, question) {
            Some(questions::OTHER_RULES) => self.describe_rules(&mut form, filled),
            chosen => own.into_iter().map(|(own, _)| own).find(|own| Some(&*own.file.name()) == chosen),
        };
        Ok((form, chosen))
    }

    /// Asks the six questions, which begin with the answers of the player's own profile if one is in use.
    fn describe_rules(&self, form: &mut FormCard, filled: &Filled) -> Option<ProfileFile> {
        let afresh = |rules: &RuleSet| ProfileFile { file: rules.new_file_in(self.folder()), text: rules.to_string() };
        let Some(ProfileFile { file, text }) = self.own_profile_in_use() else {
            return questions::rule_set(form, filled, &RuleSet::default()).as_ref().map(afresh);
        };
        let period = self.setup().period();
        let before = RuleSet::of(&Profile::read(&file.name(), &text, period).or_else(|_| self.profile()).ok()?);
        let rules = questions::rule_set(form, filled, &before)?;
        if !name::same(&rules.title, &before.title) {
            return Some(afresh(&rules));
        }
        let text = form.check(rules.write_over(&file.name(), &text, period))?;
        Some(ProfileFile { file, text })
    }

    /// As it now is in the folder. If it is not there, the campaign's own copy, for a new file.
    fn own_profile_in_use(&self) -> Option<ProfileFile> {
        let name = &self.setup().tabletop;
        let kept = self.setup().files.get(name)?;
        self.yaml_files().find(|own| own.file.name() == *name).or_else(|| {
            let file = self.folder().free_name(&self.folder().join(name).stem(), ".yaml");
            Some(ProfileFile { file, text: kept.clone() })
        })
    }

    /// Each with its title.
    fn profiles_in_folder(&self) -> Vec<(ProfileFile, String)> {
        let titled = |own: ProfileFile| {
            let profile = Profile::read(&own.file.name(), &own.text, self.setup().period()).ok()?;
            Some((own, profile.title))
        };
        self.yaml_files().filter_map(titled).collect()
    }

    fn yaml_files(&self) -> impl Iterator<Item = ProfileFile> {
        let may_be_one =
            |file: &Location| ["yaml", "yml"].contains(&&*file.extension()) && file.name() != SCENARIO_FILE;
        let read = |file: Location| read_text(&file, scenario::LIMIT).ok().map(|text| ProfileFile { file, text });
        self.folder().children().into_iter().filter(may_be_one).filter_map(read)
    }
}
