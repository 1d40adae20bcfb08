//! What the heading or label of a handout says.

use super::style;
use crate::base::diagnostic::Report;
use crate::base::finding::FindingKind;
use crate::base::{pattern, writing};
use crate::read::outline::headings::{self, Topic};
use crate::text::Line;
use crate::text::secrets::GmLabels;
use crate::vocabulary::word_set;

/// The author's label in a title such as "Handout 3: The wire".
pub(in crate::read) struct HandoutLabel<'a> {
    /// The word with its number, if it has one.
    pub text: &'a str,
    pub number: Option<&'a str>,
    /// The title begins with it, and does not only mention it as "Vestry (Handout 1)" does.
    pub is_first: bool,
    /// The rest of the title.
    pub rest: &'a str,
}

pub(in crate::read) fn label_in(title: &str) -> Option<HandoutLabel<'_>> {
    let labels = pattern!(concat!(
        r"(?:(?<first>^[^\p{L}\p{N}]*(?:(?i:{handout.appendix}) [A-Z0-9]+ ?[:.–—-] *)?)|[(\[]|[–—:-] )",
        r"(?<label>(?i:{handout.word})(?: ?(?i:{handout.number-sign}))?",
        r"(?: ?(?<digits>[0-9]+(?:[.-][0-9]+)?[a-zA-Z]?)",
        r"| (?<letters>[A-Z][0-9]+(?:[.-][0-9]+)?[a-z]?|[IVX]+|[A-Z]|(?i:{handout.number-word})))?)",
        r#"\s*(?:$|[:.,)\]–—(\[“"]|- )"#,
    ));
    let found = labels.captures(title)?;
    let label = found.name("label")?;
    Some(HandoutLabel {
        text: label.as_str(),
        number: found
            .name("digits")
            .or(found.name("letters"))
            .map(|number| number.as_str()),
        is_first: found.name("first").is_some(),
        rest: &title[label.end()..],
    })
}

/// A title without its label.
pub(in crate::read) fn name_in(title: &str) -> &str {
    let name = label_in(title).map_or(title, |label| label.rest);
    name.trim_start_matches([' ', ':', '.', ',', '-', '–', '—'])
}

/// Records why the text under a title was handed over.
pub(super) fn record(title: &Line, report: &mut Report) {
    let words = title.words();
    let why = match label_in(&words) {
        Some(_) => "its title begins with the word for a handout",
        None => "it stands under a heading or in a box for handouts",
    };
    let why = format!("{why}, and its text is set apart");
    report
        .guessed(FindingKind::Handout, title.span(), why)
        .titled(name_in(&words));
}

/// Whether a heading gathers handouts.
pub(in crate::read) fn is_group(heading: &str) -> bool {
    let last_part = pattern!(r"^(?i:{handout.appendix}) .*[:–—-] *").replace(heading, "");
    headings::topic(&last_part) == Some(Topic::Handouts)
}

/// Whether a heading under "Handouts" is about them, and is not one of them.
pub(super) fn is_advice(title: &str) -> bool {
    let opens_with_advice =
        pattern!(r"^(?i:(?:{secret.article} )?{handout.advice})\b").is_match(title);
    // "Notes from the lab" and "List of the dead" are papers of the story.
    let goes_on =
        pattern!(r"^(?i:(?:{secret.article} )?{handout.advice-or-paper}) ").is_match(title);
    opens_with_advice && !goes_on
}

/// Whether a title calls its handout the GM's version, its solution, or something unknown.
pub(super) fn is_qualified(title: &str, labels: &GmLabels) -> bool {
    if labels.releases(title) {
        return false;
    }
    let name = name_in(title);
    let mut brackets = pattern!(r"[(\[]([^()\[\]]*)").captures_iter(name);
    let by_label = labels
        .judge_heading(name)
        .filter(|_| !labels.reads_as_a_name(name));
    by_label.is_some()
        || labels.unmark(title).is_some()
        || (has_qualifier(name) && !labels.releases(name))
        || brackets.any(|found| !is_plain_remark(&found[1]) && !labels.releases(&found[1]))
}

pub(super) fn has_qualifier(text: &str) -> bool {
    pattern!(r"(?i)\b(?:{handout.qualifier}|{secret.solution})\b").is_match(text)
}

/// A bracket is plain if it says where the handout is found, whom it is for, or what paper it is.
fn is_plain_remark(remark: &str) -> bool {
    let mut words =
        writing::words(remark).filter(|word| !word_set!("secret.article").contains(word));
    words.next().is_none_or(|first| {
        first.contains(|c: char| c.is_ascii_digit())
            || word_set!("handout.plain-remark").contains(first)
            || (word_set!("handout.date-word").contains(first) && remark.contains(char::is_numeric))
            || (words.next().is_none() && style::is_paper(first))
    })
}
