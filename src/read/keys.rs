//! Decodes the keys of a YAML source, or of front matter, into a draft.

use super::key_layers::laid_over;
use super::{Loader, evidence, notes};
use crate::base::diagnostic::{Code, Report};
use crate::base::source::FileId;
use crate::format::{self, Decoder, Draft, Record, Settings, Value, Yaml};
use crate::text::markup::Dialect;
use crate::text::secrets::GmLabels;

/// All that is written as keys for one file.
#[derive(Default)]
pub(super) struct Keys {
    pub own: Option<Yaml>,
    pub is_front_matter: bool,
    /// Those of its settings file.
    pub settings: Option<Yaml>,
}

impl Loader<'_> {
    /// Decodes the keys of the file `id`. `inherited` is the dialect of the file that includes it.
    pub(super) fn decode(&mut self, id: FileId, keys: Keys, inherited: Dialect) -> Draft {
        let Keys {
            own,
            is_front_matter,
            settings,
        } = keys;
        if !own
            .iter()
            .chain(&settings)
            .all(|node| check_version(node, self.report))
        {
            return Draft::default();
        }
        own.iter()
            .for_each(|node| evidence::record_keys(node, self.report));
        let node = laid_over(own, settings);
        let expressions = inherited.expressions || node.as_ref().is_some_and(has_expressions);
        node.iter().for_each(|node| self.take_labels(node));
        let labels = self.adopt_language(node.iter().flat_map(Yaml::scalars));
        let mut decoder = Decoder {
            labels: &labels,
            sources: self.sources,
            report: self.report,
            dialect: Dialect::with_expressions(expressions),
            front_matter: is_front_matter.then_some(id),
            settings: Settings::keys().iter().map(|key| key.name).collect(),
            path: Vec::new(),
        };
        let mut draft = node
            .as_ref()
            .and_then(|node| Draft::decode(node, &mut decoder))
            .unwrap_or_default();
        evidence::record_stated_kind(&draft, id, self.report);
        self.corrections.take_entries(&mut draft, id, self.report);
        self.read_vocabulary(&draft);
        if let Some(cards_from) = &draft.cards_from {
            self.keys
                .cards_from
                .get_or_insert_default()
                .extend(cards_from);
        }
        draft.games = self.games.clone();
        self.correct_records(&mut draft, &labels);
        Draft {
            expressions,
            ..draft
        }
    }

    pub(super) fn correct_records(&mut self, draft: &mut Draft, labels: &GmLabels) {
        let context = notes::Context {
            labels,
            sections: &mut self.gm_sections,
            report: self.report,
        };
        self.corrections.correct_records(draft, context);
    }

    /// Reads `gm_labels`, `player_labels` and `lang` ahead of the other keys, because they decide
    /// who may see those keys' text. They also hold for the files that are read later.
    pub(super) fn take_labels(&mut self, node: &Yaml) {
        let listed = |key: &str| {
            let value = node.get(key).or(node.get(&key.replace('_', "-")));
            let scalars = value.map(Yaml::scalars).unwrap_or_default();
            Vec::from_iter(scalars.into_iter().map(str::to_owned))
        };
        self.keys.gm_labels.extend(listed("gm_labels"));
        self.keys.player_labels.extend(listed("player_labels"));
        if let Some(tag) = listed("lang").first() {
            self.language.state(tag);
        }
    }
}

/// `expressions` is read ahead of the other keys, because it changes how their text is parsed.
fn has_expressions(node: &Yaml) -> bool {
    let value = node.get("expressions").and_then(Yaml::scalar);
    value.is_some_and(|value| matches!(&*value.to_lowercase(), "true" | "yes" | "on"))
}

/// Reports a `format` that this gmpress does not know, and then returns false.
fn check_version(node: &Yaml, report: &mut Report) -> bool {
    let Some(version) = node.get("format") else {
        return true;
    };
    let written = version.scalar().unwrap_or_default();
    let is_known =
        format::whole(written).is_none_or(|number| (1..=format::FORMAT).contains(&number));
    if !is_known {
        let message = format!(
            "this gmpress reads format {}, not format {written}",
            format::FORMAT
        );
        let help = "update gmpress, or correct `format`";
        report.add(Code::UnknownFormat, version.span, message, help);
    }
    is_known
}
