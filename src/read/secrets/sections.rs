//! The one pass over a source's headings that decides which parts of it are the GM's.
//!
//! It runs before anything is found in the text. Whatever is found later in a part that it has
//! covered stays with the GM, so no finder has to look at the headings above its own.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::base::cure::Cure;
use crate::base::diagnostic::{Code, Report};
use crate::base::finding::FindingKind;
use crate::base::source::{FileId, Span};
use crate::base::writing;
use crate::format::{Name, Section};
use crate::read::outline::headings::{self, Item, Topic};
use crate::read::outline::places;
use crate::text::secrets::{GmLabels, Reason};
use crate::text::{Block, Line, Prose};

/// What made a part of the source the GM's.
#[derive(Debug)]
pub(crate) struct Cover {
    /// The heading or the line that did.
    mark: String,
    /// The author knows that the part is withheld, by saying so or from a warning.
    is_known: bool,
    /// A heading such as "Hidden rooms" keeps its places off the map, and withholds nothing else.
    is_for_places: bool,
}

impl Cover {
    /// Tells the author that something stays with the GM because of where it stands.
    pub(crate) fn report(&self, item: &Name, report: &mut Report) {
        let mark = &self.mark;
        if self.is_known {
            // A cover with no mark is a finder's doubt, which that finder has reported.
            if !mark.is_empty() {
                report.stated(
                    FindingKind::Gm,
                    item.span,
                    format!("it stands under “{mark}”"),
                );
            }
            return;
        }
        let message = format!("“{item}” stands under “{mark}”, so players will not see it");
        let help = "to hand it over, move it out from there";
        report
            .add(Code::WithheldText, item.span, message, help)
            .or_add(Cure::release(mark));
    }
}

/// A cover that is in force.
struct Open {
    cover: Rc<Cover>,
    /// A heading of this level, or of a higher one, ends it.
    level: u8,
    /// A label in a line of its own began it, so the next such line ends it.
    is_label: bool,
}

/// The stretches of source text that are the GM's because of where they stand.
#[derive(Default)]
pub(crate) struct GmSections {
    /// Each line by its start, with its end.
    lines: BTreeMap<(FileId, usize), (usize, Rc<Cover>)>,
}

impl GmSections {
    /// Covers all that stands under a GM's heading, or after a line that is only a GM's label.
    /// With `has_title`, the first heading may be the title of the whole source.
    pub(crate) fn judge(&mut self, blocks: &[Block], labels: &GmLabels, has_title: bool) {
        let title = title_index(blocks).filter(|_| has_title);
        let mut open: Vec<Open> = Vec::new();
        // The level of the heading above, unless that is the title.
        let mut section_level = None;
        for (index, block) in blocks.iter().enumerate() {
            match block {
                Block::Heading(level, _) => open.retain(|open| open.level < *level),
                Block::Paragraph(line)
                    if line.is_all(|style| style.bold) && !line.plain().ends_with(':') =>
                {
                    open.retain(|open| !open.is_label);
                }
                _ => {}
            }
            if let Some(outer) = open.iter().min_by_key(|open| open.cover.is_for_places) {
                self.cover(block, &outer.cover);
            }
            open.extend(match block {
                Block::Heading(level, heading) => {
                    section_level = Some(*level).filter(|_| title != Some(index));
                    of_heading(*level, heading, title == Some(index), labels)
                }
                Block::Paragraph(line) => of_line(line, section_level, labels),
                _ => None,
            });
        }
    }

    /// The same for sections that were written as keys, and so never were a run of blocks.
    pub(crate) fn judge_sections(&mut self, sections: &[Section], labels: &GmLabels) {
        let blocks = sections.iter().flat_map(|section| {
            let title = Line::new(&section.title.text, section.title.span);
            let rows = section
                .rows
                .iter()
                .map(|row| Block::Quote(row.text.clone().led_by(&row.term.text, row.term.span)));
            let heading = (!title.is_empty()).then(|| Block::Heading(section.depth(), title));
            let text = section.text.0.iter().cloned().chain(rows);
            heading
                .into_iter()
                .chain(text)
                .chain(section.after.0.iter().cloned())
        });
        self.judge(&blocks.collect::<Vec<_>>(), labels, false);
    }

    /// Covers blocks that a finder has doubted and reported, so that no later finder hands them
    /// over.
    pub(crate) fn cover_doubted(&mut self, blocks: &[Block]) {
        let cover = Rc::new(Cover {
            mark: String::new(),
            is_known: true,
            is_for_places: false,
        });
        blocks.iter().for_each(|block| self.cover(block, &cover));
    }

    fn cover(&mut self, block: &Block, cover: &Rc<Cover>) {
        let prose = Prose(vec![block.clone()]);
        for (span, _) in prose
            .pieces()
            .into_iter()
            .filter(|(span, _)| !span.is_empty())
        {
            let entry = self.lines.entry((span.file, span.start));
            let (end, earlier) = entry.or_insert((span.end, cover.clone()));
            *end = span.end.max(*end);
            if earlier.is_for_places {
                *earlier = cover.clone();
            }
        }
    }

    /// What keeps the text at `span` from the players.
    pub(crate) fn covering(&self, span: Span) -> Option<&Cover> {
        self.covering_place(span)
            .filter(|cover| !cover.is_for_places)
    }

    /// What keeps the location at `span` off the players' map.
    pub(crate) fn covering_place(&self, span: Span) -> Option<&Cover> {
        let mut before_end = self.lines.range((span.file, 0)..(span.file, span.end));
        let (_, (end, cover)) = before_end.next_back()?;
        (*end > span.start).then_some(cover)
    }

    /// What keeps the first words of some prose from the players.
    pub(crate) fn covering_start(&self, prose: &Prose) -> Option<&Cover> {
        self.covering(
            prose
                .pieces()
                .iter()
                .map(|(span, _)| *span)
                .min_by_key(|span| span.start)?,
        )
    }
}

/// The first heading is the title if it stands above all the others.
fn title_index(blocks: &[Block]) -> Option<usize> {
    let mut levels = blocks
        .iter()
        .enumerate()
        .filter_map(|(index, block)| match block {
            Block::Heading(level, _) => Some((index, *level)),
            _ => None,
        });
    let (index, level) = levels.next()?;
    (level == 1 && levels.all(|(_, other)| other > level)).then_some(index)
}

fn of_heading(level: u8, heading: &Line, is_title: bool, labels: &GmLabels) -> Option<Open> {
    let words = heading.words();
    let is_exclusive = heading.is_all(|style| style.secret)
        || words
            .split(['(', ')', '[', ']', ':', '–', '—'])
            .any(|part| labels.excludes_players(part));
    let reason = labels
        .judge_heading(&words)
        .filter(|_| !labels.reads_as_a_name(&words));
    // "Vault (secret)" marks a place, and the cards that are found there are still for players.
    // "Secrets and clues" gathers what the players are to find.
    let is_place = places::has_key(heading)
        || matches!(headings::prefixed(heading), Some((Item::Location, _)));
    let is_giveaway = matches!(reason, Some(Reason::Giveaway | Reason::LikelyGiveaway));
    let only_describes = is_giveaway
        && ((is_place && labels.unmark(&words).is_some())
            || headings::topic(&words) == Some(Topic::Clues));
    // The whole source is the GM's in any case, so a title such as "GM notes" says nothing new.
    let covers = is_exclusive || (reason.is_some() && !is_title && !only_describes);
    let is_for_places = !covers && !is_title && labels.is_mark(&words);
    let cover = Cover {
        mark: words,
        is_known: is_exclusive || is_for_places,
        is_for_places,
    };
    (covers || is_for_places).then(|| Open {
        cover: Rc::new(cover),
        level,
        is_label: false,
    })
}

/// A line such as "GM only." covers the rest of its section, and one such as "**GM notes**" the
/// text up to the next heading.
fn of_line(line: &Line, section_level: Option<u8>, labels: &GmLabels) -> Option<Open> {
    const LONGEST_MARK: usize = 160;
    let words = Some(line.words()).filter(|words| words.len() <= LONGEST_MARK)?;
    let is_exclusive = writing::sentences(&words).count() == 1 && labels.excludes_players(&words);
    let is_label = || {
        labels
            .find(line, 0)
            .is_some_and(|sign| sign.start == 0 && sign.ends_line(line))
    };
    (is_exclusive || is_label()).then(|| Open {
        level: section_level.filter(|_| is_exclusive).unwrap_or(u8::MAX),
        is_label: !is_exclusive,
        cover: Rc::new(Cover {
            mark: words.trim_end_matches([':', '.']).to_owned(),
            is_known: false,
            is_for_places: false,
        }),
    })
}
