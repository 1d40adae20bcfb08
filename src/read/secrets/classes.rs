//! Judges the names of styles, which readers record on the text and do not interpret.

use std::collections::HashMap;

use itertools::Itertools;

use crate::base::cure::Cure;
use crate::base::diagnostic::{Code, Report};
use crate::base::source::Span;
use crate::base::{pattern, writing};
use crate::text::secrets::{GmLabels, Reason};
use crate::text::{Aside, Block, Inline, Line, Prose};
use crate::vocabulary::word_set;

/// Gives the GM all that has a style such as "GM Note", and clears the names of all styles.
pub(crate) fn judge_classes(text: &mut Prose, labels: &GmLabels, report: &mut Report) {
    let mut judge = Judge {
        labels,
        report,
        verdicts: HashMap::new(),
    };
    judge.box_blocks(text);
    clear(text, &mut |classes, span| judge.names_gm(classes, span));
}

struct Judge<'a> {
    labels: &'a GmLabels,
    report: &'a mut Report,
    verdicts: HashMap<String, bool>,
}

impl Judge<'_> {
    fn names_gm(&mut self, classes: &[String], span: Span) -> bool {
        classes.iter().any(|name| self.is_the_gms(name, span))
    }

    /// A guess is reported where the style is first used.
    fn is_the_gms(&mut self, name: &str, span: Span) -> bool {
        if let Some(verdict) = self.verdicts.get(name) {
            return *verdict;
        }
        let reason = reason_of(name, self.labels);
        if reason.is_some_and(Reason::is_guess) {
            let message = format!(
                "the style “{name}” is taken to mark text for the GM, which players will not see"
            );
            let help = format!("to confirm that, list “{name}” under `gm_labels`");
            self.report
                .add(Code::WithheldText, span, message, help)
                .cure("to show it,", Cure::release(name));
        }
        self.verdicts.insert(name.to_owned(), reason.is_some());
        reason.is_some()
    }

    /// Blocks that touch, and are wholly in a GM's style, become one secret box.
    fn box_blocks(&mut self, prose: &mut Prose) {
        let judged = std::mem::take(&mut prose.0)
            .into_iter()
            .map(|mut block| (self.is_wholly_gms(&mut block), block))
            .collect_vec();
        for (is_gms, group) in &judged.into_iter().chunk_by(|(is_gms, _)| *is_gms) {
            let blocks = group.map(|(_, block)| block);
            if is_gms {
                let mut body = Prose(blocks.flat_map(unboxed).collect());
                clear(&mut body, &mut |_, _| false);
                prose.0.push(Aside::secret(Line::default(), body));
            } else {
                prose.0.extend(blocks.map(|block| self.box_inside(block)));
            }
        }
    }

    fn box_inside(&mut self, mut block: Block) -> Block {
        if let Block::Quote(body) | Block::Aside(Aside { body, .. }) = &mut block {
            self.box_blocks(body);
        }
        match block {
            Block::Aside(aside) if aside.is_read_aloud() && self.is_styled_note(&aside.body) => {
                Block::Quote(aside.body)
            }
            other => other,
        }
    }

    /// Whether text that only its style sets apart opens with a label for the GM.
    fn is_styled_note(&self, body: &Prose) -> bool {
        body.lines().first().is_some_and(|line| {
            let opens_with_label = || {
                self.labels
                    .find(line, 0)
                    .is_some_and(|sign| sign.start == 0)
            };
            line.is_all(|style| !style.classes.is_empty()) && opens_with_label()
        })
    }

    /// A heading stays out of boxes, so that it covers what stands under it.
    fn is_wholly_gms(&mut self, block: &mut Block) -> bool {
        let (mut has_gms, mut has_other) = (false, block.as_heading().is_some());
        block.edit_own_lines(&mut |line| {
            for inline in &line.0 {
                let (classes, span) = match inline {
                    Inline::Text(run) if !run.text.trim().is_empty() => {
                        (&run.style.classes, run.span)
                    }
                    Inline::Picture(picture) => (&picture.classes, picture.span),
                    _ => continue,
                };
                match self.names_gm(classes, span) {
                    true => has_gms = true,
                    false => has_other = true,
                }
            }
        });
        has_gms && !has_other
    }
}

/// A style's name may run its words together, and say what form the text has, as "SecretBox2" does.
fn reason_of(name: &str, labels: &GmLabels) -> Option<Reason> {
    let parts = pattern!(r"(\p{L})(\p{Lu}\p{Ll})").replace_all(name, "$1 $2");
    let spaced = parts.replace(|c: char| c == '_' || c.is_ascii_digit(), " ");
    let subject = writing::words(&spaced)
        .filter(|word| !word_set!("styles.form").contains(word))
        .join(" ");
    if labels.releases(name) || labels.releases(&subject) {
        return None;
    }
    let as_label = labels.judge(&subject);
    let as_name = [name, &spaced, &subject].map(|form| labels.judge_name(form));
    as_name.into_iter().chain([as_label]).flatten().min()
}

fn unboxed(block: Block) -> Vec<Block> {
    match block {
        Block::Quote(body) => body.0,
        Block::Aside(aside) if aside.title.is_empty() => aside.body.0,
        other => vec![other],
    }
}

/// Takes the names off all runs and pictures, and conceals those whose names pass the test.
fn clear(prose: &mut Prose, names_gm: &mut dyn FnMut(&[String], Span) -> bool) {
    clear_code(prose, names_gm);
    prose.edit_lines(&mut |line| {
        let mut had_classes = false;
        for inline in &mut line.0 {
            let (classes, is_secret, span) = match inline {
                Inline::Text(run) => (&mut run.style.classes, &mut run.style.secret, run.span),
                Inline::Picture(picture) => {
                    (&mut picture.classes, &mut picture.is_secret, picture.span)
                }
                Inline::Footnote(note) => {
                    clear_code(note, names_gm);
                    continue;
                }
                Inline::Break => continue,
            };
            had_classes |= !classes.is_empty();
            *is_secret |= names_gm(&std::mem::take(classes), span);
        }
        // Runs that differed only in their names are one again.
        if had_classes {
            let runs = std::mem::take(line);
            line.append(runs);
        }
    });
}

fn clear_code(prose: &mut Prose, names_gm: &mut dyn FnMut(&[String], Span) -> bool) {
    for block in &mut prose.0 {
        if let Block::Code(code) = block {
            code.style.secret |= names_gm(&std::mem::take(&mut code.style.classes), code.span);
        }
        for body in block.bodies_mut() {
            clear_code(body, names_gm);
        }
    }
}
