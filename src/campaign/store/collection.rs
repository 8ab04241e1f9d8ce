//! The file that lists what the player owns.

use crate::campaign::{COLLECTION_FILE, Campaign};
use crate::model::Refusal;
use crate::reading::read_text;
use crate::storage::Location;
use crate::tabletop::Collection;

impl Campaign {
    /// In the campaign's folder or, to serve several campaigns, in the folder above.
    pub fn collection_file(&self) -> Location {
        let own = self.folder().join(COLLECTION_FILE);
        let shared = self.folder().join("..").join(COLLECTION_FILE);
        if !own.is_there() && shared.is_there() { shared } else { own }
    }

    pub fn collection(&self) -> Result<Option<Collection>, Refusal> {
        Ok(self.collection_as_written()?.map(|(collection, _)| collection))
    }

    fn collection_as_written(&self) -> Result<Option<(Collection, String)>, Refusal> {
        let file = self.collection_file();
        if !file.is_there() {
            return Ok(None);
        }
        let text = read_text(&file, Collection::LIMIT)?;
        Ok(Some((Collection::read(&file.to_string(), &text, self.charter.troops()?)?, text)))
    }

    /// The collection, or an empty one to add to.
    pub fn collection_to_change(&self) -> Result<Collection, Refusal> {
        Ok(self.collection()?.unwrap_or(Collection::in_terms_of(self.charter.troops()?)))
    }

    /// Changes only those lines of the file that it must. Gives the file.
    pub fn keep_collection(&self, collection: &Collection) -> Result<Location, Refusal> {
        let text = match self.collection_as_written()? {
            Some((before, text)) => collection.write_over(&text, &before),
            None => collection.write(),
        };
        let file = self.collection_file();
        if text.len() as u64 > Collection::LIMIT {
            return Err(Refusal::new(format!("{file} would pass the limit of {} KB.", Collection::LIMIT >> 10)));
        }
        file.write(text.as_bytes()).map_err(|error| Refusal::new(format!("{file} cannot be written: {error}.")))?;
        Ok(file)
    }
}
