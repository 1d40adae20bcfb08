//! How each part of a draft is laid out in Markdown, and in what order.

use itertools::Itertools;

use super::body::Body;
use crate::format::{
    Amount, Character, Choice, Connection, Location, Outcome, Pairs, Section, StateEntry,
};
use crate::text::markup::{self, write_line};

fn effects(set: &Pairs<Amount>, add: &Pairs<Amount>) -> String {
    let sets = set.0.iter().map(|(label, to)| match to {
        // After a colon, the sign would subtract.
        Amount::Number(..0) => format!("{label} = {to}"),
        _ => format!("{label}: {to}"),
    });
    let adds = add.0.iter().map(|(label, by)| match by {
        Amount::Number(by) => format!("{label}: {by:+}"),
        _ => format!("{label}: {by}"),
    });
    sets.chain(adds).join("; ")
}

fn costs(spend: &Pairs<Amount>) -> String {
    spend
        .0
        .iter()
        .map(|(label, cost)| format!("{cost} {label}"))
        .join("; ")
}

/// Indents some blocks as one item of a bullet list.
fn as_item(blocks: &str) -> String {
    let mut lines = blocks.trim().lines().map(|line| {
        if line.is_empty() {
            String::new()
        } else {
            format!("  {line}")
        }
    });
    format!("- {}", lines.join("\n").trim_start())
}

fn connection(path: &Connection) -> String {
    // In lower case, a condition would read as more of the label.
    let needs_label = !path.label.is_empty() && path.requires.text.starts_with(char::is_lowercase);
    let details = [
        Some(path.label.to_string()),
        needs_label.then(|| format!("Requires: {}", path.requires)),
        (!needs_label).then(|| path.requires.to_string()),
        (!path.spend.0.is_empty()).then(|| format!("Spend {}", costs(&path.spend))),
        path.secret.then(|| "Secret".to_owned()),
    ];
    let details = details.iter().flatten().filter(|detail| !detail.is_empty());
    let details = details.map(|detail| format!(" {detail}.")).join("");
    let (from, to) = (&path.from, &path.to);
    let arrow = if path.one_way { '→' } else { '↔' };
    let colon = if details.is_empty() { "" } else { ":" };
    write_line(&format!("{from} {arrow} {to}{colon}{details}"))
}

fn state_entry(entry: &StateEntry) -> String {
    let visibility = |public| if public { "public" } else { "secret" };
    let icon = &entry.icon;
    let details = [
        entry.kind.map(|kind| kind.to_string()),
        entry.min.map(|min| format!("minimum {min}")),
        entry.max.map(|max| format!("maximum {max}")),
        entry.counts.map(|way| format!("counts {way}")),
        entry.public.map(|public| visibility(public).to_owned()),
        icon.is_given().then(|| format!("icon {}", icon.0)),
    ];
    let details = details.iter().flatten().join(", ");
    let start = entry.start.iter().join("");
    write_line(&format!("{}: {start} ({details})", entry.label))
}

impl Body<'_> {
    pub(super) fn write(&mut self) {
        let draft = self.draft;
        if self.has("title") {
            self.heading(1, &draft.about.title.text, &draft.about.title);
        }
        self.briefing();
        let mut locations = self.all("locations", &draft.locations).iter();
        let mut characters = self.all("characters", &draft.characters).iter();
        let sections = self.all("sections", &draft.sections);
        for section in sections.iter().filter(|section| !section.appendix) {
            self.section(section);
            let level = section.depth() + 1 + u8::from(!section.title.is_empty());
            for location in locations.by_ref().take(section.locations.len()) {
                self.location(location, level);
            }
            for character in characters.by_ref().take(section.characters.len()) {
                self.character(character, level);
            }
        }
        locations.for_each(|location| self.location(location, 2));
        self.connections();
        characters.for_each(|character| self.character(character, 2));
        self.cards();
        self.conclusions();
        self.game();
        for section in sections.iter().filter(|section| section.appendix) {
            self.section(section);
        }
    }

    fn briefing(&mut self) {
        let draft = self.draft;
        self.if_in_body("pitch", |body| {
            body.prose_field("Pitch", &draft.about.pitch)
        });
        self.if_in_body("content_notice", |body| {
            body.prose_field("Content notice", &draft.about.content_notice)
        });
        for (key, title, prose) in [
            ("overview", "GM overview", &draft.briefing.overview),
            ("truth", "What is really happening", &draft.briefing.truth),
        ] {
            self.topic(title, &[key]);
            self.if_in_body(key, |body| body.prose(prose));
        }
        self.topic("Opening", &["opening", "read_aloud"]);
        self.if_in_body("opening", |body| body.prose(&draft.briefing.opening));
        self.if_in_body("read_aloud", |body| {
            body.read_aloud(&draft.briefing.read_aloud)
        });
        self.topic(
            "Time and preparation",
            &[
                "focus",
                "agenda",
                "preparation",
                "starting_information",
                "roles",
            ],
        );
        self.if_in_body("focus", |body| {
            let minutes = draft.about.minutes.unwrap_or(0);
            let focus = format!("{minutes} minutes: {}", draft.briefing.focus);
            body.block(&write_line(&focus));
        });
        self.bullets(
            self.all("agenda", &draft.briefing.agenda)
                .iter()
                .map(|part| {
                    let minutes = part.minutes.unwrap_or(0);
                    write_line(&format!("{}: {minutes} minutes", part.title))
                }),
        );
        self.if_in_body("preparation", |body| {
            body.prose(&draft.briefing.preparation)
        });
        self.if_in_body("starting_information", |body| {
            body.prose_field("Starting information", &draft.briefing.starting_information)
        });
        match self.all("roles", &draft.briefing.roles) {
            roles if roles.iter().all(|role| role.text.is_empty()) => {
                self.field("Roles", &roles.iter().map(|role| &role.name).join(", "))
            }
            roles => {
                self.block("**Roles:**");
                self.terms(roles.iter().map(|role| (&role.name, &role.text)));
            }
        }
        self.topic("If the group gets stuck", &["stuck"]);
        self.if_in_body("stuck", |body| body.prose(&draft.briefing.stuck));
    }

    fn section(&mut self, section: &Section) {
        if !section.title.is_empty() {
            self.heading(section.depth() + 1, &section.title.text, &section.title);
        }
        self.prose(&section.text);
        self.terms(section.rows.iter().map(|row| (&row.term, &row.text)));
        self.prose(&section.after);
    }

    fn location(&mut self, location: &Location, level: u8) {
        let Location { name, key, .. } = location;
        let is_recognised = !location.read_aloud.is_empty()
            || !location.choices.is_empty()
            || !self.draft.has_rules();
        let title = match key.is_empty() {
            true if is_recognised => name.text.clone(),
            true => format!("Location: {name}"),
            false if key.text.contains(char::is_numeric) => format!("{key}. {name}"),
            false => format!("{name} [{key}]"),
        };
        self.heading(level, &title, name);
        self.field("Icon", &location.icon.0.text);
        self.field("Terrain", &location.terrain.text);
        self.field("Hex", &location.hex.text);
        self.prose(&location.intro);
        self.read_aloud(&location.read_aloud);
        self.prose_field("GM", &location.gm);
        self.field("Secret", if location.secret { "yes" } else { "" });
        location
            .choices
            .iter()
            .for_each(|choice| self.choice("Choice", choice, level + 1));
    }

    fn choice(&mut self, prefix: &str, choice: &Choice, level: u8) {
        self.heading(level, &format!("{prefix}: {}", choice.title), &choice.title);
        self.prose_field("Ask", &choice.ask);
        self.field("Requires", &choice.requires.text);
        self.field("Spend", &costs(&choice.spend));
        self.field("Effects", &effects(&choice.set, &choice.add));
        self.field("Reveal", &choice.reveal.iter().join(", "));
        self.field("Once", if choice.once { "yes" } else { "" });
        self.prose_field("Result", &choice.result);
        self.field("Closure", &choice.closure.text);
        self.field("Roll", &choice.roll.text);
        let outcomes: Vec<String> = choice
            .outcomes
            .iter()
            .map(|outcome| self.outcome(outcome))
            .collect();
        self.block(&outcomes.iter().map(|text| as_item(text)).join("\n"));
        self.prose_field("GM", &choice.gm);
    }

    fn outcome(&self, outcome: &Outcome) -> String {
        let (name, range, result) = (&outcome.name, &outcome.range, &outcome.result);
        let key = if name.is_empty() || range.is_empty() {
            format!("{name}{range}")
        } else {
            format!("{name} ({range})")
        };
        let mut body = Body {
            text: String::new(),
            ..*self
        };
        match result.is_empty() {
            true => body.block(&format!("**{}:**", write_line(&key))),
            false => body.prose_field(&write_line(&key), result),
        }
        body.field("Effects", &effects(&outcome.set, &outcome.add));
        body.field("Reveal", &outcome.reveal.iter().join(", "));
        body.field("Closure", &outcome.closure.text);
        body.text
    }

    fn conclusions(&mut self) {
        let dialect = self.draft.dialect();
        for conclusion in self.all("conclusions", &self.draft.conclusions) {
            let title = &conclusion.title;
            self.heading(2, &format!("Conclusion: {title}"), title);
            self.prose(&conclusion.text);
            self.field("Needs", &conclusion.needs.iter().join(""));
            self.block("**Clues:**");
            let clues = conclusion.clues.iter();
            let mut clues = clues.map(|clue| as_item(&markup::write(clue, dialect)));
            self.block(&clues.join("\n"));
        }
    }

    fn connections(&mut self) {
        self.topic("Connections", &["connections"]);
        let connections = self.all("connections", &self.draft.connections);
        self.bullets(connections.iter().map(connection));
    }

    fn character(&mut self, character: &Character, level: u8) {
        let prefix = if character.role.is_empty() || character.goal.is_empty() {
            "Character: "
        } else {
            ""
        };
        let role = if character.role.is_empty() {
            String::new()
        } else {
            format!(" — {}", character.role)
        };
        let name = &character.name;
        self.heading(level, &format!("{prefix}{name}{role}"), name);
        self.field("Icon", &character.icon.0.text);
        self.prose(&character.text);
        self.prose_field("Goal", &character.goal);
        self.prose_field("Offers", &character.offers);
        self.prose_field("Will not accept", &character.will_not_accept);
        self.prose_field("Voice", &character.voice);
    }

    fn cards(&mut self) {
        for card in self.all("cards", &self.draft.cards) {
            self.heading(2, &format!("Discovery card: {}", card.title), &card.title);
            if let Some(art) = &card.art {
                self.block(&format!("![{}](<{}>)", art.alt, art.file));
            }
            self.prose(&card.text);
            self.prose_field("Player task", &card.task);
            self.prose_field("Back", &card.back);
            self.field("Icon", &card.icon.0.text);
            self.declared_fields(card);
            self.prose_field("GM answer", &card.answer);
        }
    }

    fn game(&mut self) {
        let draft = self.draft;
        self.topic("State sheet", &["state"]);
        self.bullets(self.all("state", &draft.state).iter().map(state_entry));
        for event in self.all("events", &draft.events) {
            self.heading(2, &format!("Event: {}", event.title), &event.title);
            self.field("Trigger", &event.trigger.text);
            self.prose(&event.text);
            self.field("Effects", &effects(&event.set, &event.add));
            self.field("Reveal", &event.reveal.iter().join(", "));
        }
        self.all("anywhere", &draft.anywhere)
            .iter()
            .for_each(|choice| self.choice("At any place", choice, 2));
        for ending in self.all("endings", &draft.endings) {
            self.heading(2, &format!("Ending: {}", ending.title), &ending.title);
            self.field("Requires", &ending.requires.text);
            self.prose(&ending.text);
            self.prose_field("Next", &ending.next);
        }
        for variant in self.all("variants", &draft.variants) {
            self.heading(2, &format!("Variant: {}", variant.name), &variant.name);
            self.prose(&variant.text);
            self.field("Effects", &effects(&variant.set, &variant.add));
            self.field("Reveal", &variant.reveal.iter().join(", "));
        }
    }
}
