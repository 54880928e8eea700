//! Replacing someone's names in a text, without touching anyone else's.

use twister_protocol::FORMER_PLAYER;

/// For the title of something that `owner` gives up, since no later deletion would find it.
pub fn remove_from_title(title: &mut String, owner: &str) {
    NameReplacer::new(vec![owner.into()], FORMER_PLAYER, Vec::new()).replace_in(title);
}

pub struct NameReplacer {
    old: Vec<String>,
    new: String,
    /// The names that stay, although they hold one of `old`.
    kept: Vec<String>,
}

impl NameReplacer {
    pub fn new(mut old: Vec<String>, new: &str, mut kept: Vec<String>) -> Self {
        old.retain(|name| !name.is_empty());
        kept.push(new.into());
        kept.retain(|other| old.iter().any(|name| other.contains(name)));
        Self { old, new: new.into(), kept }
    }

    /// Replaces whole words only. Where names overlap, the longest counts. Returns whether `text`
    /// has changed.
    pub fn replace_in(&self, text: &mut String) -> bool {
        let (mut replaced, mut rest) = (String::new(), text.as_str());
        while let Some(first) = rest.chars().next() {
            let starts_word = !replaced.ends_with(char::is_alphanumeric);
            let comes_next = |name: &&String| {
                let after = rest.strip_prefix(name.as_str()).filter(|_| starts_word);
                after.is_some_and(|after| !after.starts_with(char::is_alphanumeric))
            };
            let names = self.old.iter().chain(&self.kept).filter(comes_next);
            let name = names.max_by_key(|name| name.len());
            let (passed, after) = rest.split_at(name.map_or(first.len_utf8(), String::len));
            let is_old = name.is_some_and(|name| !self.kept.contains(name));
            replaced += if is_old { &self.new } else { passed };
            rest = after;
        }
        std::mem::replace(text, replaced) != *text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_persons_own_names_are_replaced_and_only_once() {
        let names = |names: &[&str]| Vec::from_iter(names.iter().map(|&name| name.into()));
        let others = names(&["Zoé King", "Zoé (2)", "Bo"]);
        let replacer = NameReplacer::new(names(&["Zoé", "Z."]), "Zoé B", others);
        let mut text = "Zoé v Zoé King, Zoé (2) & Zoéa, aZoé; Z. (Zoé's)".to_owned();
        assert!(replacer.replace_in(&mut text));
        assert_eq!(text, "Zoé B v Zoé King, Zoé (2) & Zoéa, aZoé; Zoé B (Zoé B's)");
        assert!(!replacer.replace_in(&mut text));
    }
}
