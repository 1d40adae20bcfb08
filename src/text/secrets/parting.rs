//! Parts a text that is meant for players where it turns to the GM.
//!
//! A mark withholds what it marks and no more. A label in a bracket, bullet, cell or footnote
//! reaches to the end of that. A label in a paragraph has no end, so it takes the rest of the text.

use super::labels::{GmLabels, Reason};
use super::shown::PlayerProse;
use super::signs::Sign;
use super::spoilers::{self, Doubtful};
use super::table_talk::is_table_of_checks;
use super::text_kind::TextKind;
use crate::base::source::Span;
use crate::base::writing;
use crate::text::{Aside, Block, Inline, Line, Picture, Prose, Run, Table};
use crate::vocabulary::word_set;

/// Why text was withheld on a guess.
#[derive(Clone)]
pub(crate) enum Doubt {
    Label(String),
    /// It begins with these words.
    TableTalk(String),
    UnknownLanguage(String),
    Subheading,
    Callout,
    Checks,
    /// Spoiler marks that are loosely typed, or never closed.
    Marks,
    /// A label that is followed by more than its own paragraph.
    Extent,
}

impl Doubt {
    pub(crate) fn of(reason: Reason, label: String) -> Self {
        match reason {
            Reason::TableTalk => Self::TableTalk(label),
            Reason::UnknownLanguage => Self::UnknownLanguage(label),
            _ => Self::Label(label),
        }
    }
}

#[derive(Default)]
pub(crate) struct Parted {
    /// What comes before the turn. It may still have GM spans in it, in their places.
    pub before: Prose,
    pub withheld: Prose,
    pub doubts: Vec<(Span, Doubt)>,
}

pub(crate) fn part(mut prose: Prose, labels: &GmLabels, kind: TextKind) -> Parted {
    let loose = spoilers::mark_all(&mut prose, Doubtful::Hidden);
    let mut parting = Parting {
        labels,
        kind,
        doubts: loose.into_iter().map(|span| (span, Doubt::Marks)).collect(),
    };
    let withheld = parting.cut(&mut prose, true);
    Parted {
        before: prose,
        withheld,
        doubts: parting.doubts,
    }
}

/// Where a block turns to the GM for good.
enum Turn {
    /// Within it. This is its second part.
    Within(Block),
    /// At the start of the block before it, to which it refers.
    Earlier(Block),
    /// Just after it, because it ends in a label.
    After,
}

struct Parting<'a> {
    labels: &'a GmLabels,
    kind: TextKind,
    doubts: Vec<(Span, Doubt)>,
}

impl Parting<'_> {
    /// The first sign of the GM in a line, from byte `from` on. In a line that the author has given
    /// to the players, only a sure mark after its start still counts.
    fn find(&self, line: &Line, from: usize) -> Option<Sign> {
        let mut sign = self.find_any(line, from)?;
        let text = line.plain();
        let is_waived = |sign: &Sign| sign.reason.is_guess() || sign.looks_back || sign.start == 0;
        let mut from = from;
        while is_waived(&sign) && self.labels.shows(line.after(sign.start).span()) {
            from = text.ceil_char_boundary(from.max(sign.start) + sign.label.len().max(1));
            sign = self.labels.find(line, from).filter(|_| from < text.len())?;
        }
        Some(sign)
    }

    fn find_any(&self, line: &Line, from: usize) -> Option<Sign> {
        let is_item = matches!(
            self.kind,
            TextKind::Card | TextKind::Handout | TextKind::Pregen
        );
        let signs = [
            self.labels.find(line, from),
            is_item
                .then(|| self.labels.find_unreadable(line, from))
                .flatten(),
        ];
        let label = signs.into_iter().flatten().min_by_key(|sign| sign.start);
        // The text after a label is the GM's in any case, and may well speak of the players.
        let before_label = label
            .as_ref()
            .map_or(line.clone(), |sign| line.slice(0..sign.start));
        self.labels
            .find_table_talk(&before_label, from, self.kind)
            .or(label)
    }

    fn doubt_sign(&mut self, sign: &Sign, line: &Line) {
        if sign.reason.is_guess() || sign.looks_back {
            let doubt = Doubt::of(sign.reason, sign.label.clone());
            self.doubts.push((line.after(sign.start).span(), doubt));
        }
    }

    /// Whether a title has a reason to be the GM's. A guess is noted.
    fn accept(&mut self, title: &Line, reason: Option<Reason>) -> bool {
        let reason = reason.filter(|_| !self.labels.shows(title.span()));
        if let Some(guess) = reason.filter(|reason| reason.is_guess()) {
            self.doubts
                .push((title.span(), Doubt::of(guess, title.words())));
        }
        reason.is_some()
    }

    fn ends_players_text(&mut self, heading: &Line) -> bool {
        let words = heading.words();
        let in_pregen = || {
            self.labels
                .judge_in_item(&words)
                .filter(|_| self.kind == TextKind::Pregen)
        };
        let reason = self.labels.judge_heading(&words).or_else(in_pregen);
        if self.kind == TextKind::Card
            && reason.is_none_or(Reason::is_guess)
            && !self.labels.releases(&words)
            && !self.labels.shows(heading.span())
        {
            self.doubts.push((heading.span(), Doubt::Subheading));
            return true;
        }
        self.accept(heading, reason) || heading.is_all(|style| style.secret)
    }

    /// Conceals what is closed in itself, and takes out all that follows the first open-ended
    /// label. With `is_last`, no text follows this prose.
    fn cut(&mut self, prose: &mut Prose, is_last: bool) -> Prose {
        for at in 0..prose.0.len() {
            let is_last = is_last && at + 1 == prose.0.len();
            let Some(turn) = self.cut_block(&mut prose.0[at], is_last) else {
                continue;
            };
            let after = prose.0.split_off(at + 1);
            prose.0.pop_if(|left| left.is_hollow());
            let taken = match turn {
                Turn::Within(tail) => vec![tail],
                Turn::Earlier(tail) => prose.0.pop().into_iter().chain([tail]).collect(),
                Turn::After => Vec::new(),
            };
            return Prose([taken, after].concat());
        }
        Prose::default()
    }

    fn cut_block(&mut self, block: &mut Block, is_last: bool) -> Option<Turn> {
        match block {
            Block::Paragraph(line) => {
                let (rest, reason) = self.cut_line(line, is_last)?;
                let refers_back = reason == Reason::TableTalk
                    && line.is_empty()
                    && self.labels.refers_back(&rest);
                let tail = Block::Paragraph(rest);
                Some(if refers_back {
                    Turn::Earlier(tail)
                } else {
                    Turn::Within(tail)
                })
            }
            Block::Heading(level, title) if self.ends_players_text(title) => {
                Some(Turn::Within(Block::Heading(*level, std::mem::take(title))))
            }
            Block::Heading(_, title) => {
                self.conceal_in(title);
                None
            }
            Block::List { items, .. } => self.conceal_items(items, is_last).then_some(Turn::After),
            Block::Quote(body) => self.conceal_rest(body, is_last).then_some(Turn::After),
            Block::Aside(aside) => {
                self.conceal_aside(aside);
                None
            }
            Block::Code(code) => {
                let line = Line::new(code.text.clone(), code.span);
                let sign = self.find(&line, 0).filter(|_| !code.style.secret)?;
                self.doubt_sign(&sign, &line);
                let text = code.text.split_off(sign.start);
                code.text.truncate(code.text.trim_end().len());
                Some(Turn::Within(Block::Code(Run {
                    text,
                    ..code.clone()
                })))
            }
            Block::Table(table) => {
                self.conceal_cells(table);
                None
            }
            Block::Stats(_)
            | Block::Anchor(_)
            | Block::Rule
            | Block::PageBreak
            | Block::ColumnBreak => None,
        }
    }

    /// A bullet that is only a label takes the bullets after it. True if the last one is such.
    fn conceal_items(&mut self, items: &mut [crate::text::ListItem], is_last: bool) -> bool {
        for at in 0..items.len() {
            let is_last_item = at + 1 == items.len();
            if self.conceal_rest(&mut items[at], is_last && is_last_item) {
                items[at + 1..].iter_mut().for_each(|item| item.conceal());
                return is_last_item;
            }
        }
        false
    }

    /// Conceals a bullet, a quote or a footnote from its label to its end. True if nothing in it
    /// follows that label.
    fn conceal_rest(&mut self, prose: &mut Prose, is_last: bool) -> bool {
        let mut rest = self.cut(prose, is_last);
        let is_only_label = match rest.0.as_slice() {
            [Block::Paragraph(line) | Block::Heading(_, line)] => self
                .labels
                .find(line, 0)
                .is_some_and(|sign| sign.ends_line(line)),
            _ => false,
        };
        rest.conceal();
        prose.append(rest);
        is_only_label
    }

    fn conceal_aside(&mut self, aside: &mut Aside) {
        if aside.is_secret() {
            return;
        }
        let first_line = aside.body.lines().first().map(|line| line.span());
        if self
            .labels
            .shows(aside.title.span().to(first_line.unwrap_or_default()))
        {
            self.conceal_rest(&mut aside.body, true);
            return;
        }
        let by_title = self.labels.judge_heading(&aside.title.words());
        let is_sure = self.labels.judge_name(&aside.kind).is_some()
            || by_title.is_some_and(|reason| !reason.is_guess());
        let is_plain_box = aside.kind != Aside::FOLDED
            && (self.kind == TextKind::Rules
                || aside.is_read_aloud()
                || aside.kind == Aside::SIDE_BY_SIDE
                || crate::text::stats::game_of_item(aside, &Default::default()).is_some()
                || word_set!("handout.box").contains(&aside.kind)
                || self.labels.releases(&aside.kind));
        if !is_sure && !is_plain_box {
            self.doubts
                .push((aside.title.span().to(aside.body.span()), Doubt::Callout));
        } else if !is_sure && !self.accept(&aside.title, by_title) {
            if self.conceal_in(&mut aside.title) {
                aside.body.conceal();
            } else {
                self.conceal_rest(&mut aside.body, true);
            }
            return;
        }
        Aside::SECRET.clone_into(&mut aside.kind);
    }

    /// A label at the head of a column or a row takes all of it, and a merged one all that it
    /// spans.
    fn conceal_cells(&mut self, table: &mut Table) {
        self.find_gm_header(table);
        let first_rows = self.gm_columns(table);
        let mut rows = self.gm_rows(table);
        let is_open = |cell: &Line| !cell.is_empty() && !cell.is_all(|style| style.secret);
        let is_found = matches!(self.kind, TextKind::Card | TextKind::Handout);
        let is_released = table.header.first().is_some_and(|cell| {
            self.labels.releases(&cell.words()) || self.labels.shows(cell.span())
        });
        if is_found
            && !is_released
            && is_table_of_checks(table)
            && table.all_rows().flatten().any(is_open)
        {
            let span = table
                .all_rows()
                .flatten()
                .fold(Span::default(), |span, cell| span.to(cell.span()));
            self.doubts.push((span, Doubt::Checks));
            rows.fill(true);
        }
        let header = std::iter::once(&mut table.header).filter(|header| !header.is_empty());
        for (index, row) in header.chain(&mut table.rows).enumerate() {
            for (column, cell) in row.iter_mut().enumerate() {
                let first_row = first_rows.get(column).copied().flatten();
                if rows[index] || first_row.is_some_and(|first| first <= index) {
                    *cell = std::mem::take(cell).concealed();
                } else {
                    self.conceal_in(cell);
                }
            }
        }
    }

    /// Makes a header of an unmarked first row that has a cell such as "GM notes".
    fn find_gm_header(&self, table: &mut Table) {
        let names_gm = |cell: &Line| self.labels.judge_name(&cell.words()).is_some();
        if table.header.is_empty()
            && let [first, _, ..] = table.rows.as_slice()
            && first.iter().skip(1).any(names_gm)
        {
            table.header = table.rows.remove(0);
            let leaving = table
                .merges
                .iter_mut()
                .filter(|merge| merge.rows.start == 0);
            leaving.for_each(|merge| merge.rows.end = 1);
        }
    }

    /// For each column, the row of the heading from which it is the GM's.
    fn gm_columns(&mut self, table: &Table) -> Vec<Option<usize>> {
        let mut first_rows = vec![None; table.align.len()];
        let headers = table
            .all_rows()
            .zip(table.merge_map())
            .take(table.header_rows());
        for (index, (row, merges)) in headers.enumerate() {
            for (column, heading) in row.iter().enumerate() {
                let reason = match self.kind {
                    _ if heading.is_all(|style| style.secret) => None,
                    TextKind::Rules => self.labels.judge_heading(&heading.words()),
                    _ => self.labels.judge_in_item(&heading.words()),
                };
                if self.accept(heading, reason) {
                    let spanned =
                        merges[column].map_or(column..column + 1, |merge| merge.columns.clone());
                    for first_row in first_rows.get_mut(spanned).unwrap_or_default() {
                        first_row.get_or_insert(index);
                    }
                }
            }
        }
        first_rows
    }

    /// For each row, whether its first cell makes it the GM's.
    fn gm_rows(&mut self, table: &Table) -> Vec<bool> {
        let mut rows = vec![false; table.all_rows().count()];
        let all = table.all_rows().zip(table.merge_map()).enumerate();
        for (index, (row, merges)) in all.skip(table.header_rows()) {
            let Some(first) = row
                .first()
                .filter(|cell| !cell.is_all(|style| style.secret))
            else {
                continue;
            };
            // In a table of people, "Warden" heads a row like any other.
            let words = first.words();
            let is_a_person =
                |reason: &Reason| *reason == Reason::MayNameGm && !words.trim().contains(' ');
            let reason = self
                .labels
                .judge_heading(&words)
                .filter(|reason| !is_a_person(reason));
            // A label with text of its own takes only its cell.
            let has_own_text = self
                .labels
                .find(first, 0)
                .is_some_and(|sign| !sign.looks_back && !sign.ends_line(first));
            if !has_own_text && self.accept(first, reason) {
                let end = merges[0].map_or(index + 1, |merge| merge.rows.end);
                rows.get_mut(index..end).unwrap_or_default().fill(true);
            }
        }
        rows
    }

    /// Conceals a line from its first open-ended label on. True if it has one.
    fn conceal_in(&mut self, line: &mut Line) -> bool {
        let Some((rest, _)) = self.cut_line(line, true) else {
            return false;
        };
        line.append(Line::new(if line.is_empty() { "" } else { " " }, rest.span()).concealed());
        line.append(rest.concealed());
        true
    }

    /// With `is_last`, no text follows the line, so a label that ends it has nothing to withhold.
    /// It may be a blank for the players to fill in.
    fn cut_line(&mut self, line: &mut Line, is_last: bool) -> Option<(Line, Reason)> {
        self.conceal_in_attachments(line);
        let mut from = 0;
        while let Some(sign) = self.find(line, from) {
            let may_be_blank = !matches!(sign.reason, Reason::NamesGm | Reason::TableTalk);
            let is_statement = || writing::ends_sentence(line.plain().trim_end());
            if is_last && may_be_blank && sign.ends_line(line) && !is_statement() {
                return None;
            }
            self.doubt_sign(&sign, line);
            let Some(end) = sign.end else {
                let rest = line.after(sign.start).tidy();
                *line = line.slice(0..sign.start).tidy();
                return Some((rest, sign.reason));
            };
            let mut marked = line.slice(0..sign.start);
            marked.append(line.slice(sign.start..end).concealed());
            marked.append(line.after(end));
            (*line, from) = (marked, end);
        }
        None
    }

    /// What a picture's alt text or caption tells the GM is set after the picture.
    fn conceal_in_attachments(&mut self, line: &mut Line) {
        for mut inline in std::mem::take(&mut line.0) {
            let mut asides = Vec::new();
            match &mut inline {
                Inline::Footnote(note) => _ = self.conceal_rest(note, true),
                Inline::Picture(Picture {
                    alt,
                    caption,
                    span,
                    is_secret: false,
                    ..
                }) => {
                    for text in [alt, caption] {
                        let prose = Prose::paragraph(Line::new(text.clone(), *span));
                        let parted = part(prose, self.labels, self.kind);
                        self.doubts.extend(parted.doubts.iter().cloned());
                        if let Some((shown, aside)) = parted.into_plain() {
                            *text = shown;
                            asides.push(Line::new(format!(" {aside}"), *span).concealed());
                        }
                    }
                }
                _ => {}
            }
            line.0.push(inline);
            asides.into_iter().for_each(|aside| line.append(aside));
        }
    }
}

impl Parted {
    /// For text that can have no spans: the players' words and the GM's, if there are any of the
    /// latter.
    pub(crate) fn into_plain(self) -> Option<(String, String)> {
        let lines = self.before.lines();
        let spans = lines
            .iter()
            .flat_map(|line| line.runs())
            .filter(|run| run.style.secret)
            .map(|run| run.text.clone());
        let asides: Vec<String> = spans
            .chain(self.withheld.lines().into_iter().map(Line::plain))
            .collect();
        let shown = PlayerProse::of(&self.before).plain();
        let shown = shown
            .trim_end_matches([' ', '.', ',', ';', ':', '-', '–', '—', '|', '/'])
            .to_owned();
        (!asides.is_empty()).then(|| (shown, asides.join(" ")))
    }
}
