//! Decides which documents a kit has, and gathers the data for each.

use std::collections::HashSet;
use std::ops::Range;

use serde::Serialize;
use serde_json::json;

use super::options::Options;
use super::press::{Deck, Finish, Form, Order, Recipe};
use crate::diagnostic::Code;
use crate::draft::{Audience, CardLayout, Flip, Part, Theme};
use crate::names;
use crate::pictures::Gallery;
use crate::print::{BLEED, Export, Sheet};
use crate::render::Job;
use crate::source::Span;
use crate::view::{self, Face, Measure, PageSize, Public, PublicCard, Setter, Table};

/// Cards laid out at a time. Thousands at once would take gigabytes.
const BATCH: usize = 90;

pub(super) struct Planner<'a, 'g> {
    pub table: &'a Table<'a>,
    pub public: &'a Public<'a>,
    pub options: &'a Options,
    pub gallery: &'a mut Gallery<'g>,
    pub orders: Vec<Order>,
}

impl Planner<'_, '_> {
    /// Makes a job of whatever `content` gives, if anything.
    fn job<T: Serialize>(
        &mut self,
        template: &str,
        page: PageSize,
        measure: Measure,
        content: impl FnOnce(&mut Setter) -> Option<T>,
    ) -> Option<Job> {
        let mut setter = Setter::new(self.gallery, &self.options.lang, measure);
        let data = serde_json::to_string(&self.public.data(page, content(&mut setter)?)).ok()?;
        Some(Job { template: format!("{template}.typ"), data, pictures: setter.pictures })
    }

    fn sheet<T: Serialize>(
        &mut self,
        path: &str,
        part: Part,
        template: &str,
        page: PageSize,
        content: impl FnOnce(&mut Setter) -> Option<T>,
    ) {
        let job = self.job(template, page, Measure::of_page(page, self.options.theme), content);
        let export = if part == Part::Tokens || part == Part::Cards {
            Export::Exact((part == Part::Cards).then(|| self.flip()))
        } else {
            Export::Pages
        };
        self.orders.extend(job.map(|job| Order::new(path, part, Recipe::Pages { job, finish: Finish::AsIs, export })));
    }

    fn flip(&self) -> Flip {
        self.options.flip.unwrap_or(Flip::Long)
    }

    /// `gm`, unless this is a rules text that says it is for players.
    fn audience(&self) -> &'static str {
        let draft = &self.table.document.draft;
        if draft.audience == Some(Audience::Players) && !draft.has_story() { "players" } else { "gm" }
    }

    /// The booklet or, for a rules text, its sheet, as an edition at `path`.
    pub(super) fn edition(&mut self, path: &str, page: PageSize, theme: Theme, finish: Finish, export: Export) {
        let (table, needs_alt) = (self.table, matches!(export, Export::Accessible(..)));
        let is_sheet = table.document.is_rules_text
            && !self.options.only.contains(&Part::Booklet)
            && finish != Finish::Padded
            && !matches!(finish, Finish::Folded(..));
        let measure = Measure::of_page(page, theme);
        let job = match is_sheet {
            true => {
                self.job("reference", page, measure, |setter| view::reference(table, setter.needing_alt(needs_alt)))
            }
            false => self.job("booklet", page, measure, |setter| {
                Some(view::booklet(table, page, theme, setter.needing_alt(needs_alt)))
            }),
        };
        self.orders.extend(job.map(|job| Order {
            theme: Some(theme),
            ..Order::new(path, Part::Booklet, Recipe::Pages { job, finish, export })
        }));
    }

    pub(super) fn folded(&mut self, path: &str) {
        let Options { paper, half, theme, flip, .. } = *self.options;
        let flip = flip.unwrap_or(Flip::Short);
        self.edition(path, half, theme, Finish::Folded((paper.width, paper.height), flip), Export::Exact(Some(flip)));
    }

    fn deck(
        &mut self,
        items: Vec<(String, Span, usize)>,
        form: Form,
        mut faces: impl FnMut(Range<usize>, &mut Setter) -> Vec<Face>,
    ) -> Deck {
        let Options { card, theme, .. } = *self.options;
        let page = PageSize {
            bleed: if matches!(form, Form::Sheets(..)) { 0.0 } else { BLEED },
            ..PageSize::new(card.width, card.height)
        };
        let measure = Measure::of_card(page, theme);
        let (mut fronts, mut backs) = (Vec::new(), Vec::new());
        for start in (0..items.len()).step_by(BATCH) {
            let mut numbers = Vec::new();
            fronts.extend(self.job("cards", page, measure, |setter| {
                let cards = faces(start..items.len().min(start + BATCH), setter);
                numbers = cards.iter().map(|face| face.number).collect();
                Some(json!({ "cards": cards }))
            }));
            backs.extend(
                self.job("card-backs", page, measure, |_| form.has_backs().then(|| json!({ "numbers": numbers }))),
            );
        }
        let guides = match form {
            Form::Sheets(sheet, _) => {
                self.job("sheet", PageSize::new(sheet.width, sheet.height), measure, |_| Some(sheet))
            }
            Form::Pictures => self.job("card-backs", page, measure, |_| Some(json!({ "numbers": [null] }))),
            _ => None,
        };
        Deck { fronts, backs, extra: guides, items, form }
    }

    fn form(&self) -> Form {
        self.options.sheet.map_or(Form::Singles, |sheet| {
            Form::Sheets(sheet, (self.options.layout == CardLayout::Duplex).then(|| self.flip()))
        })
    }

    /// The discovery cards with these indices, each with its number of copies.
    pub(super) fn cards(&mut self, path: &str, picked: &[(usize, usize)], form: Option<Form>) {
        let (cards, printed) = (&self.public.cards, self.table.printed);
        let items =
            picked.iter().map(|&(index, copies)| (cards[index].title.to_owned(), cards[index].span, copies)).collect();
        let faces = |range: Range<usize>, setter: &mut Setter| {
            picked[range].iter().map(|&(index, _)| cards[index].face(&printed[index], setter)).collect()
        };
        if !picked.is_empty() {
            let deck = self.deck(items, form.unwrap_or(self.form()), faces);
            self.orders.push(Order::new(path, Part::Cards, Recipe::Deck(deck)));
        }
    }

    /// Role and character cards need no backs.
    fn plain_cards(
        &mut self,
        path: &str,
        part: Part,
        items: Vec<(String, Span, usize)>,
        faces: impl FnMut(Range<usize>, &mut Setter) -> Vec<Face>,
    ) {
        let Options { paper, card, sheet, .. } = *self.options;
        let sheet = sheet
            .and_then(|_| Sheet::new((paper.width, paper.height), card, CardLayout::Sheet, Flip::Long, [0.0; 2]).ok());
        if !items.is_empty() {
            let deck = self.deck(items, sheet.map_or(Form::Singles, |sheet| Form::Sheets(sheet, None)), faces);
            self.orders.push(Order::new(path, part, Recipe::Deck(deck)));
        }
    }

    /// The cards that `--cards` picks, or all, in the order of their numbers.
    pub(super) fn picked(&mut self) -> Vec<(usize, usize)> {
        let (cards, printed) = (&self.public.cards, self.table.printed);
        let titles = names::Vocabulary::new(cards.iter().map(|card| card.title));
        let mut wanted = HashSet::new();
        for name in &self.options.cards {
            let parts = if titles.find(&name.text).is_some() {
                vec![name.text.as_str()]
            } else {
                name.text.split(',').map(str::trim).collect()
            };
            for part in parts {
                let (first, last) = part.split_once('-').unwrap_or((part, part));
                let numbers = first.trim().parse::<u32>().and_then(|first| Ok(first..=last.trim().parse()?)).ok();
                let numbered = (0..cards.len())
                    .filter(|&index| numbers.as_ref().is_some_and(|numbers| numbers.contains(&printed[index].0)));
                let found: Vec<usize> = titles.find(part).map_or_else(|| numbered.collect(), |index| vec![index]);
                if found.is_empty() {
                    let help = titles.advice(part, "give a card's title, or its number from the card key");
                    self.gallery.report.add(
                        Code::UnknownCard,
                        name.span,
                        format!("there is no card “{part}” to print"),
                        help,
                    );
                }
                wanted.extend(found);
            }
        }
        let mut picked: Vec<_> = (0..cards.len())
            .filter(|index| wanted.is_empty() || wanted.contains(index))
            .map(|index| (index, cards[index].copies))
            .collect();
        picked.sort_by_key(|&(index, _)| printed[index].0);
        picked
    }

    fn handouts(&mut self, path: &str, part: Part, picked: &[(usize, usize)]) {
        let (cards, printed, paper) = (&self.public.cards, self.table.printed, self.options.paper);
        let measure = Measure { column: paper.width - 60.0, ..Measure::of_page(paper, self.options.theme) };
        let faces = |setter: &mut Setter| {
            let faces = picked
                .iter()
                .flat_map(|&(index, copies)| vec![PublicCard::face(&cards[index], &printed[index], setter); copies]);
            Some(json!({ "cards": faces.collect::<Vec<_>>() })).filter(|_| !picked.is_empty())
        };
        let job = self.job("handouts", paper, Measure { page: measure.column, ..measure }, faces);
        self.orders.extend(
            job.map(|job| Order::new(path, part, Recipe::Pages { job, finish: Finish::AsIs, export: Export::Pages })),
        );
    }

    fn state_sheets(&mut self) {
        let (table, public, paper) = (self.table, self.public, self.options.paper);
        let mut used = HashSet::new();
        let variants = table.document.draft.variants.iter().zip(1..).map(|(variant, game)| {
            let slug: String = names::slug(&variant.name.text).chars().take(40).collect();
            (
                game,
                if !slug.is_empty() && used.insert(slug.clone()) {
                    format!("-{slug}")
                } else {
                    format!("-{slug}_{game}")
                },
            )
        });
        for (game, suffix) in std::iter::once((table.game, String::new())).chain(variants) {
            let table = Table::new(table.document, table.survey, game, table.printed);
            self.sheet(&format!("gm/state-sheet{suffix}.pdf"), Part::State, "state-sheet", paper, |setter| {
                Some(view::state_sheet(&table, setter))
            });
            self.sheet(&format!("players/state-sheet{suffix}.pdf"), Part::State, "player-state-sheet", paper, |_| {
                public.state_sheet(game)
            });
        }
    }

    /// Orders the whole kit. `changed` holds the cards that differ from those on paper, with the copies to print.
    pub(super) fn kit(&mut self, changed: &[(usize, usize)]) {
        let (table, public, options, audience) = (self.table, self.public, self.options, self.audience());
        let (document, paper) = (table.document, options.paper);
        if options.wants(Part::Booklet) && (!document.is_rules_text || !options.only.is_empty()) {
            self.edition(
                &format!("{audience}/booklet.pdf"),
                options.booklet,
                options.theme,
                Finish::AsIs,
                Export::Pages,
            );
        }
        if options.wants(Part::Booklet) && options.impose {
            self.folded(&format!("{audience}/booklet-folded.pdf"));
        }
        if options.wants(Part::Reference) {
            self.sheet(&format!("{audience}/reference.pdf"), Part::Reference, "reference", paper, |setter| {
                view::reference(table, setter)
            });
        }
        if options.wants(Part::State) && !document.rules.state.is_empty() {
            self.state_sheets();
        }
        let by_size = |picked: Vec<(usize, usize)>| {
            picked.into_iter().partition::<Vec<_>, _>(|&(index, _)| public.cards[index].full_page)
        };
        let ((handouts, cards), (changed_handouts, changed)) = (by_size(self.picked()), by_size(changed.to_vec()));
        if options.wants(Part::Cards) {
            self.cards("players/cards.pdf", &cards, None);
            self.cards("players/cards-changed.pdf", &changed, None);
            self.handouts("players/handouts-changed.pdf", Part::Cards, &changed_handouts);
            match (options.layout, options.sheet) {
                (CardLayout::Single, _) => self.cards("players/card-backs.pdf", &cards, Some(Form::Backs)),
                (CardLayout::Duplex, Some(sheet)) if !cards.is_empty() => {
                    self.sheet(
                        "gm/calibration.pdf",
                        Part::Cards,
                        "calibration",
                        PageSize::new(sheet.width, sheet.height),
                        |_| Some(sheet),
                    );
                }
                _ => {}
            }
        }
        if options.wants(Part::Handouts) {
            self.handouts("players/handouts.pdf", Part::Handouts, &handouts);
        }
        if options.wants(Part::Map) {
            self.sheet("players/map.pdf", Part::Map, "map", paper.turned(), |_| {
                public.map(paper.turned(), options.theme)
            });
        }
        if options.wants(Part::Tokens) {
            self.sheet("players/tokens.pdf", Part::Tokens, "tokens", paper, |_| public.tokens());
        }
        if options.wants(Part::Roles) {
            let roles = public.roles.iter().map(|role| (role.name.text.clone(), role.span, 1)).collect();
            self.plain_cards("players/role-cards.pdf", Part::Roles, roles, |range, setter| {
                public.role_faces(range, setter)
            });
        }
        if options.wants(Part::Characters) {
            let characters = document
                .draft
                .characters
                .iter()
                .map(|character| (character.name.text.clone(), character.name.span, 1))
                .collect();
            self.plain_cards("gm/character-cards.pdf", Part::Characters, characters, |range, setter| {
                view::character_faces(document, range, setter)
            });
        }
    }
}
