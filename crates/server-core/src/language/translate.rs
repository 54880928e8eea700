//! The wire types that hold the name of a scenario or a room.

use std::collections::BTreeMap;

use twister_protocol::{PastGame, ServerCatalog, TableInfo};
use twister_rules::{Catalog, Scenario};
use twister_text::Language;

/// A value that is made with names as their files give them, whoever will read it.
pub trait Translate: Sized {
    fn translated(self, language: &Language) -> Self;
}

impl Translate for TableInfo {
    fn translated(mut self, language: &Language) -> Self {
        translate_name(&self.scenario, &mut self.scenario_name, &self.scenario_names, language);
        self
    }
}

impl Translate for PastGame {
    fn translated(mut self, language: &Language) -> Self {
        translate_name(&self.scenario, &mut self.scenario_name, &self.scenario_names, language);
        self
    }
}

impl Translate for ServerCatalog {
    fn translated(mut self, language: &Language) -> Self {
        self.rules = Catalog::in_language(language);
        self.scenarios.iter_mut().for_each(|scenario| scenario.translate(language));
        self.pairs.iter_mut().for_each(|pair| pair.translate(language));
        self
    }
}

impl<T: Translate> Translate for Vec<T> {
    fn translated(self, language: &Language) -> Self {
        self.into_iter().map(|item| item.translated(language)).collect()
    }
}

fn translate_name(
    id: &str,
    name: &mut Option<String>,
    own: &BTreeMap<String, String>,
    language: &Language,
) {
    if let Some(name) = name {
        Scenario::translate_name(id, name, own, language);
    }
}
