//! An item as only a name and a text, on its way to being another kind of item.

use crate::base::names;
use crate::base::source::Span;
use crate::format::{
    Card, Character, Creature, Draft, IconName, Location, Name, Pairs, Section, Treatment,
};
use crate::read::notes::{self, Context};
use crate::text::{Aside, Block, Line, Prose};

pub(super) struct Loose {
    pub name: Name,
    pub text: Prose,
    icon: IconName,
}

fn joined(texts: impl IntoIterator<Item = Prose>) -> Prose {
    Prose(texts.into_iter().flat_map(|text| text.0).collect())
}

/// Text from a key for the GM stays the GM's, whatever its item becomes.
fn concealed(mut text: Prose) -> Prose {
    text.conceal();
    text
}

fn stats_as_text(stats: Pairs<Name>) -> Prose {
    joined(stats.0.into_iter().map(|(label, value)| {
        Prose::paragraph(Line::new(value.text, value.span)).led_by(&label.text, label.span)
    }))
}

fn take_named<T>(list: &mut Vec<T>, is_it: impl Fn(&T) -> bool) -> Option<T> {
    Some(list.remove(list.iter().position(is_it)?))
}

impl Loose {
    pub(super) fn new(name: Name, text: Prose) -> Self {
        let icon = IconName::default();
        Self { name, text, icon }
    }

    /// What the item whose name is at `span` is now, unless it is a card.
    pub(super) fn kind_at(span: Span, draft: &Draft) -> Option<Treatment> {
        let has = |creatures: &[Creature]| creatures.iter().any(|it| it.name.span == span);
        let kinds = [
            (
                draft.sections.iter().any(|it| it.title.span == span),
                Treatment::Prose,
            ),
            (
                draft.locations.iter().any(|it| it.name.span == span),
                Treatment::Location,
            ),
            (
                draft.characters.iter().any(|it| it.name.span == span),
                Treatment::Character,
            ),
            (
                draft.pregens.iter().any(|it| it.name.span == span),
                Treatment::Pregen,
            ),
            (has(&draft.creatures), Treatment::Creature),
            (has(&draft.hazards), Treatment::Hazard),
        ];
        kinds
            .into_iter()
            .find_map(|(is_it, kind)| is_it.then_some(kind))
    }

    /// Takes the item whose name is at `span` out of a draft, unless rules hang on it.
    pub(super) fn take(span: Span, draft: &mut Draft) -> Option<Self> {
        let is_it = |name: &Name| name.span == span;
        let item = |name, icon, text| Self { name, text, icon };
        let section =
            |it: &Section| is_it(&it.title) && it.locations.len() + it.characters.len() == 0;
        let taken = if let Some(it) = take_named(&mut draft.sections, section) {
            let rows = it
                .rows
                .into_iter()
                .map(|row| row.text.led_by(&row.term.text, row.term.span));
            Self::new(it.title, joined([it.text, joined(rows), it.after]))
        } else if let Some(it) = take_named(&mut draft.locations, |it| {
            is_it(&it.name) && it.choices.is_empty()
        }) {
            let spoken = (!it.read_aloud.is_empty()).then(|| Aside::read_aloud(it.read_aloud));
            let mut name = it.name;
            if !it.key.is_empty() {
                name.text = format!("{}. {name}", it.key);
                name.span = it.key.span.to(name.span);
            }
            item(
                name,
                it.icon,
                joined([it.intro, Prose(Vec::from_iter(spoken)), concealed(it.gm)]),
            )
        } else if let Some(it) = take_named(&mut draft.characters, |it| is_it(&it.name)) {
            let role = Prose::paragraph(Line::new(it.role.text, it.role.span));
            item(
                it.name,
                it.icon,
                joined([
                    role,
                    it.text,
                    concealed(it.goal),
                    concealed(it.offers),
                    concealed(it.will_not_accept),
                    it.voice,
                ]),
            )
        } else if let Some(it) = take_named(&mut draft.pregens, |it| is_it(&it.name)) {
            Self::new(
                it.name,
                joined([stats_as_text(it.stats), it.text, concealed(it.secret)]),
            )
        } else if let Some(it) =
            take_named(&mut draft.cards, |it| is_it(&it.title) && it.art.is_none())
        {
            item(
                it.title,
                it.icon,
                joined([it.text, it.task, it.back, concealed(it.answer)]),
            )
        } else {
            let mut lists = [&mut draft.creatures, &mut draft.hazards].into_iter();
            let it = lists.find_map(|list| take_named(list, |it| is_it(&it.name)))?;
            item(it.name, it.icon, joined([stats_as_text(it.stats), it.text]))
        };
        let is_other = |name: &Name| names::fold(&name.text) != names::fold(&taken.name.text);
        for section in &mut draft.sections {
            section.locations.retain(is_other);
            section.characters.retain(is_other);
        }
        Some(taken)
    }

    /// Adds it to a draft as an item of this kind, and returns its placeholder if it has one.
    pub(super) fn put(
        self,
        kind: Treatment,
        draft: &mut Draft,
        context: &mut Context,
    ) -> Option<Block> {
        let Self { name, text, icon } = self;
        let span = name.span;
        match kind {
            Treatment::Creature | Treatment::Hazard => {
                let (list, kind) = match kind {
                    Treatment::Creature => (&mut draft.creatures, Aside::CREATURE),
                    _ => (&mut draft.hazards, Aside::HAZARD),
                };
                let name = notes::distinct(name, list.iter().map(|known| &known.name));
                let creature = Creature {
                    name,
                    icon,
                    text,
                    span,
                    ..Creature::default()
                };
                return Some(notes::placeholder(kind, &list.push_mut(creature).name));
            }
            Treatment::Pregen => {
                return Some(notes::stated_pregen(
                    name,
                    text.0,
                    &mut draft.pregens,
                    context,
                ));
            }
            Treatment::Location => draft.locations.push(Location {
                name,
                icon,
                gm: text,
                span,
                ..Location::default()
            }),
            Treatment::Character => draft.characters.push(Character {
                name,
                icon,
                text,
                span,
                ..Character::default()
            }),
            Treatment::Card | Treatment::Handout => draft.cards.push(Card {
                title: name,
                icon,
                text,
                span,
                full_page: kind == Treatment::Handout,
                is_stated: true,
                ..Card::default()
            }),
            _ => draft.sections.push(Self::new(name, text).into_section()),
        }
        None
    }

    pub(super) fn into_section(self) -> Section {
        Section {
            span: self.name.span,
            title: self.name,
            text: self.text,
            ..Section::default()
        }
    }
}
