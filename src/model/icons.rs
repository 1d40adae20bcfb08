//! The things in a scenario that have an icon.

use super::scenario::Scenario;
use crate::format::{IconName, Name};
use crate::icons::Sort;

impl Scenario {
    /// Each item's `icon`, with the name and sort from which its default is chosen.
    pub(crate) fn icon_bearers(&self) -> impl Iterator<Item = (&IconName, &Name, Sort)> {
        let cards = self.cards.iter().map(|card| &card.written);
        let state = self.state.iter().map(|entry| &entry.written);
        let locations = self.locations.iter().map(|place| &place.written);
        let (creatures, characters) = (self.creatures.iter(), self.characters.iter());
        let roles = self.briefing.roles.iter();
        itertools::chain!(
            cards.map(|card| (&card.icon, &card.title, Sort::Thing)),
            state.map(|entry| (&entry.icon, &entry.label, Sort::Count)),
            locations.map(|place| (&place.icon, &place.name, Sort::Place)),
            creatures.map(|creature| (&creature.icon, &creature.name, Sort::Creature)),
            characters.map(|person| (&person.icon, &person.role, Sort::Role)),
            roles.map(|role| (&role.icon, &role.name, Sort::Role)),
        )
    }

    /// Leaves only the icons that the author chose.
    pub(super) fn drop_guessed_icons(&mut self) {
        let icons = itertools::chain!(
            [&mut self.about.icon],
            self.cards.iter_mut().map(|card| &mut card.written.icon),
            self.suggested.iter_mut().map(|card| &mut card.icon),
            self.state.iter_mut().map(|entry| &mut entry.written.icon),
            self.locations
                .iter_mut()
                .map(|place| &mut place.written.icon),
            self.creatures
                .iter_mut()
                .chain(&mut self.hazards)
                .map(|it| &mut it.icon),
            self.characters.iter_mut().map(|person| &mut person.icon),
            self.briefing.roles.iter_mut().map(|role| &mut role.icon),
        );
        for icon in icons.filter(|icon| !icon.is_given()) {
            *icon = IconName(Name::new("none", Default::default()));
        }
    }

    pub(crate) fn icon_names(&self) -> impl Iterator<Item = &IconName> {
        [&self.about.icon]
            .into_iter()
            .chain(self.icon_bearers().map(|(icon, ..)| icon))
            .chain(self.hazards.iter().map(|hazard| &hazard.icon))
    }
}
