//! Makes a heading's section, or a block, into the item that the author says it is.

use super::blocks::{Editor, unframed};
use super::counters;
use super::loose::Loose;
use super::order::{Order, finding_of};
use super::stretch::Stretch;
use crate::base::diagnostic::Code;
use crate::base::finding::FindingKind;
use crate::base::source::Span;
use crate::base::statements::StatedKind;
use crate::base::words::words;
use crate::base::writing;
use crate::format::{Art, Name, Treatment};
use crate::read::notes;
use crate::text::{Aside, Block, Line, Prose};
use crate::vocabulary::Games;

/// A line of more words than this is no title.
const LONGEST_TITLE: usize = 8;
/// How many of its first words name a block that has no name.
const WORDS_OF_A_NAME: usize = 4;

fn is_title(line: &Line) -> bool {
    let text = line.words();
    words(&text).count() <= LONGEST_TITLE
        && !writing::ends_sentence(&text)
        && !line.plain().contains('\u{fffc}')
        && !notes::holds_stats(&[Block::Paragraph(line.clone())])
}

/// Takes the name with which some blocks open. If they have none, their first words stand in.
fn take_name(blocks: &mut Vec<Block>) -> Line {
    let Some(Block::Paragraph(line) | Block::Heading(_, line)) = blocks.first() else {
        let text = Prose(blocks.clone());
        return text
            .lines()
            .first()
            .map(|line| first_words(line))
            .unwrap_or_default();
    };
    let (name, rest) = match line.lead_in() {
        Some((name, _)) if Games::default().meaning(&name.words()).is_some() => {
            return first_words(line);
        }
        Some(parts) => parts,
        None if is_title(line) => (line.clone(), Line::default()),
        // In "**Jory**, the landlord" the name is part of the sentence.
        None if line.bold_opening() > 0 => return line.slice(0..line.bold_opening()).tidy(),
        None => return first_words(line),
    };
    blocks.splice(..1, Prose::paragraph(rest).0);
    name
}

fn first_words(line: &Line) -> Line {
    let text = line.plain();
    let last = words(&text).take(WORDS_OF_A_NAME).last();
    line.slice(0..last.map_or(0, |(at, word)| at + word.len()))
}

/// Takes in the blocks after a line that is only a name, up to the next heading.
fn extend_past_title(stretch: &mut Stretch) {
    let is_alone = matches!(stretch.blocks(), [Block::Paragraph(line)] if is_title(line));
    if is_alone && stretch.heading.is_none() {
        let after = stretch.siblings[stretch.body.end..].iter();
        stretch.body.end += after.take_while(|it| it.as_heading().is_none()).count();
    }
}

impl Editor<'_> {
    /// With `is_top`, the stretch stands in no quote, box or list.
    pub(super) fn make(&mut self, order: &Order, stretch: &mut Stretch, is_top: bool) {
        let Some(kind) = order.kind_to_make() else {
            return;
        };
        match kind {
            Treatment::Gm | Treatment::Players => {}
            Treatment::Prose => {
                if matches!(stretch.whole(), [Block::Aside(it)] if it.is_insert() || it.kind == "card")
                {
                    stretch.replace(unframed(stretch.blocks()));
                }
            }
            Treatment::ReadAloud => self.read_aloud(order, stretch),
            Treatment::Location | Treatment::Character if is_top && self.has_outline => {
                self.give_heading(order, stretch);
            }
            Treatment::Handout | Treatment::Card => self.card(kind, order, stretch),
            Treatment::Map => self.map(order, stretch),
            Treatment::Clock | Treatment::Supply => {
                self.count(order, stretch.title(), stretch.blocks())
            }
            Treatment::Location
            | Treatment::Character
            | Treatment::Creature
            | Treatment::Hazard
            | Treatment::Pregen => self.named_item(kind, order, stretch),
        }
    }

    fn record(&mut self, order: &Order, span: Span) {
        if let Some(kind) = order.kind.and_then(finding_of) {
            let report = &mut *self.context.report;
            report
                .statements
                .kinds
                .insert(span, StatedKind::Finding(kind));
            report.stated(kind, span, order.why());
        }
    }

    fn read_aloud(&mut self, order: &Order, stretch: &mut Stretch) {
        let is_boxed = matches!(stretch.blocks(), [Block::Aside(it)] if it.is_read_aloud());
        if !is_boxed && !stretch.blocks().is_empty() {
            stretch.replace(vec![Aside::read_aloud(Prose(unframed(stretch.blocks())))]);
        }
        self.record(order, Prose(stretch.blocks().to_vec()).span());
    }

    /// The outline makes locations and characters of headings, so a block gets one.
    fn give_heading(&mut self, order: &Order, stretch: &mut Stretch) {
        if let Some(title) = stretch.title() {
            return self.record(order, title.span());
        }
        extend_past_title(stretch);
        let above = stretch
            .headings_above()
            .first()
            .map_or(1, |(level, _)| *level);
        let level = above.saturating_add(1);
        let mut blocks = unframed(stretch.blocks());
        let mut title = take_name(&mut blocks);
        title.runs_mut().for_each(|run| run.style.bold = false);
        self.record(order, title.span());
        blocks.insert(0, Block::Heading(level, title));
        // A heading with no words ends the item, and the text around it goes on.
        let next = stretch.siblings.get(stretch.body.end);
        if next.is_some_and(|next| next.as_heading().is_none()) {
            blocks.push(Block::Heading(level, Line::default()));
        }
        stretch.replace(blocks);
    }

    fn named_item(&mut self, kind: Treatment, order: &Order, stretch: &mut Stretch) {
        if stretch.heading.is_none() {
            stretch.body.end += notes::more_stats(&stretch.siblings[stretch.body.end..]);
            extend_past_title(stretch);
        }
        let mut blocks = unframed(stretch.blocks());
        let title = match stretch.title() {
            Some(title) => title.clone(),
            None => take_name(&mut blocks),
        };
        let name = match kind {
            Treatment::Creature | Treatment::Hazard => {
                notes::creature_name(&title, &mut blocks, &self.draft.games)
            }
            _ => Name::of(&title),
        };
        self.record(order, name.span);
        let item = Loose::new(name, Prose(blocks));
        let placeholder = item.put(kind, self.draft, &mut self.context);
        stretch.replace(Vec::from_iter(placeholder));
    }

    fn card(&mut self, kind: Treatment, order: &Order, stretch: &mut Stretch) {
        let mut blocks = unframed(stretch.blocks());
        let start = Prose(blocks.clone()).span();
        if blocks.is_empty() {
            return self.refuse(order, "there is no text under this heading to hand over");
        }
        let above = stretch.headings_above();
        let own_heading = || notes::heading_of_handout(stretch.earlier(), &above);
        let (title, span) = match stretch.title().or_else(own_heading) {
            Some(title) => (Some(title.clone()), title.span()),
            None if kind == Treatment::Card => (Some(take_name(&mut blocks)), start),
            None => (None, start),
        };
        let mut context = notes::Context {
            labels: &self
                .context
                .labels
                .with_audiences(&self.context.report.statements.audiences),
            sections: self.context.sections,
            report: self.context.report,
        };
        let is_whole_page = kind == Treatment::Handout;
        let cards = &mut self.draft.cards;
        let left = notes::stated_card(
            title.as_ref(),
            span,
            blocks,
            is_whole_page,
            cards,
            &mut context,
        );
        stretch.replace(left);
        self.record(order, span);
        if let (Some(title), true) = (title, is_whole_page) {
            let evidence = self
                .context
                .report
                .stated(FindingKind::Handout, span, order.why());
            evidence.titled(notes::handout_name(&title.words()));
        }
    }

    /// The GM's map moves to the front of the book. The players' stays in its place as well.
    fn map(&mut self, order: &Order, stretch: &mut Stretch) {
        let mut text = Prose(stretch.blocks().to_vec());
        let Some(picture) = text.pictures().next().cloned() else {
            return self.refuse(order, "a map has to be a picture, and this text has none");
        };
        self.record(order, picture.span);
        let art = Some(Art {
            file: Name::new(&picture.path, picture.span),
            alt: Name::new(&picture.alt, picture.span),
            span: picture.span,
            is_found: false,
        });
        if order.is_for_players() {
            self.draft.map.players = art.map(|art| Art {
                alt: Name::default(),
                ..art
            });
        } else if self.draft.map.gm.is_none() {
            self.draft.map.gm = art;
            text.remove_picture(picture.span);
            stretch.replace(text.0);
        }
    }

    /// Adds a clock or a supply, if the order asks for one. Its text stays as it is.
    pub(super) fn count(&mut self, order: &Order, title: Option<&Line>, blocks: &[Block]) {
        let Some(kind @ (Treatment::Clock | Treatment::Supply)) = order.kind else {
            return;
        };
        let Some(entry) = counters::read(kind, title, blocks, order.is_for_players()) else {
            return self.refuse(order, "this text has no number, boxes or list to count");
        };
        if let Some(kind) = finding_of(kind) {
            self.context
                .report
                .stated(kind, entry.label.span, order.why());
        }
        self.draft.state.push(entry);
    }

    pub(super) fn refuse(&mut self, order: &Order, why: &str) {
        let message = format!("{why}, so this correction does nothing");
        let help = "name the heading or block that you mean, or remove the correction";
        self.context
            .report
            .add(Code::StaleCorrection, order.span, message, help);
    }
}
