//! Sorts what the notes say of someone into who they are, what they want and their secret. Each
//! sentence stays whole, and in the author's words.

use crate::aids::parts::{Part, Setting};
use crate::base::{pattern, writing};
use crate::format::Name;
use crate::text::{Block, Inline, Line};
use crate::vocabulary::word_set;

/// A verb of wanting is the person's own if it is among this many first words of its sentence.
const SUBJECT_WORDS: usize = 3;

#[derive(Clone, Copy)]
enum Field {
    Who,
    Wish,
    Secret,
}

#[derive(Default)]
pub(crate) struct Sketch {
    pub who: Vec<Line>,
    pub wish: Vec<Line>,
    pub secret: Vec<Line>,
    /// Some sentence begins with "he" or "she".
    pub(super) has_pronoun: bool,
}

fn field_of_label(label: &str) -> Option<Field> {
    let label = label.trim();
    let wish = word_set!("roster.wish-label").contains(label);
    let secret = word_set!("roster.secret-label").contains(label);
    (wish.then_some(Field::Wish)).or(secret.then_some(Field::Secret))
}

pub(super) fn is_label(words: &str) -> bool {
    field_of_label(words).is_some()
}

fn field_of_sentence(sentence: &Line) -> Field {
    let text = sentence.plain();
    let mut opening = writing::words(&text).take(SUBJECT_WORDS);
    if sentence.0.iter().any(Inline::is_secret)
        || pattern!(r"(?i)(?:^|[ (]){roster.secret-word}(?:[ ,.)]|$)").is_match(&text)
    {
        Field::Secret
    } else if opening.any(|word| word_set!("roster.wish-verb").contains(word)) {
        Field::Wish
    } else {
        Field::Who
    }
}

/// The sentences of a line. A line break also ends one.
fn sentences(line: &Line) -> Vec<Line> {
    let (text, mut at) = (line.plain(), 0);
    let each = text.split_inclusive('\n').flat_map(writing::sentences);
    let each = each.map(|sentence| {
        at += sentence.len();
        line.slice(at - sentence.len()..at).tidy()
    });
    each.filter(|it| !it.is_empty() && !it.plain().contains('\u{fffc}'))
        .collect()
}

impl Sketch {
    pub(super) fn of_role(role: &Name) -> Self {
        let mut sketch = Self::default();
        sketch.add_to(Field::Who, &Line::new(&*role.text, role.span));
        sketch
    }

    fn add_to(&mut self, field: Field, line: &Line) {
        let list = match field {
            Field::Who => &mut self.who,
            Field::Wish => &mut self.wish,
            Field::Secret => &mut self.secret,
        };
        list.extend(sentences(line));
    }

    /// Adds text that stands under a heading or a label.
    pub(super) fn add_labelled(&mut self, label: &str, line: &Line) {
        match field_of_label(label) {
            Some(field) => self.add_to(field, line),
            None => self.add_line(line),
        }
    }

    /// A label such as "Secret:" holds until the next label, or the end of the line.
    pub(super) fn add_line(&mut self, line: &Line) {
        let mut labelled = None;
        for mut sentence in sentences(line) {
            let text = sentence.plain();
            let first = writing::words(&text).next().unwrap_or_default();
            self.has_pronoun |= word_set!("roster.pronoun").contains(first);
            let is_bare_label =
                sentence.is_all(|style| style.bold) && is_label(text.trim_end_matches(['.', ':']));
            if is_bare_label {
                labelled = field_of_label(text.trim_end_matches(['.', ':']));
                continue;
            }
            if let Some((label, value)) = sentence.lead_in() {
                labelled = field_of_label(&label.plain());
                sentence = if labelled.is_some() { value } else { sentence };
            }
            let field = labelled.unwrap_or_else(|| field_of_sentence(&sentence));
            self.add_to(field, &sentence);
        }
    }

    /// Adds the text under a person's heading, and that under subheadings such as "Secret".
    pub(super) fn add_parts(&mut self, own: &Part, subparts: &[&Part]) {
        for part in [own].iter().chain(subparts) {
            for passage in part.passages() {
                let lines = match passage.block {
                    Block::Paragraph(line) => vec![line],
                    Block::List { items } => items.iter().flat_map(|it| it.lines()).collect(),
                    _ => Vec::new(),
                };
                let label = &passage.label.as_ref().unwrap_or(&part.title).text;
                for line in lines {
                    match passage.setting == Setting::Secret {
                        true => self.add_to(Field::Secret, line),
                        false => self.add_labelled(label, line),
                    }
                }
            }
        }
    }
}
