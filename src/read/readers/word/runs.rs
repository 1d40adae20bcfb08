//! The words of one paragraph, with their links and notes.

use super::fields::{self, BLANK, Kind};
use super::ground::Sight;
use super::looks::{Inherited, Look};
use super::{Content, Surroundings, Walker, Xml, symbols};
use crate::base::diagnostic::Code;
use crate::base::pattern;
use crate::base::source::Span;
use crate::read::readers::archive::Element;
use crate::text::{Inline, Prose, Run};

/// Stands for a symbol that is not known, so that the text on its two sides is not run together.
const UNKNOWN_SYMBOL: char = '□';

impl<'a> Walker<'a, '_, '_> {
    pub(super) fn runs(
        &mut self,
        parent: Xml<'a>,
        inherited: &Inherited<'a>,
        content: &mut Content,
    ) {
        for child in parent.children().filter(Xml::is_element) {
            match child.name() {
                name if name.ends_with("Pr") => {}
                "r" => self.run(child, inherited, content),
                "del" | "moveFrom" => self.skip("deleted text"),
                "bookmarkStart" => self.note_bookmark(child),
                "AlternateContent" if let Some(choice) = child.first_element_child() => {
                    self.runs(choice, inherited, content)
                }
                "fldSimple" => {
                    let look = self.look(child.child("r").unwrap_or(child), inherited);
                    self.begin_field(child, &look, content);
                    self.runs(child, inherited, content);
                }
                "hyperlink" => {
                    let relations = self.surroundings.relations;
                    let page = child.value("id").and_then(|id| relations.get(id));
                    let mut link = page.map_or("", |page| &page.target).to_owned();
                    link.extend(child.value("anchor").map(|anchor| format!("#{anchor}")));
                    let linked = Inherited {
                        link: Some(link).filter(|link| !link.is_empty()),
                        ..inherited.clone()
                    };
                    self.runs(child, &linked, content);
                }
                _ if self.equation(child, inherited, content) => {}
                _ => self.runs(child, inherited, content),
            }
        }
    }

    fn run(&mut self, run: Xml<'a>, inherited: &Inherited<'a>, content: &mut Content) {
        let look = self.look(run, inherited);
        if let Some(control) = fields::unfilled_control(run) {
            if self.blank.replace(control) != Some(control) {
                self.skip("the prompt of a form's empty field");
                self.words(BLANK, &look, content);
            }
            return;
        }
        for child in run.children() {
            match child.name() {
                "ruby" => self.ruby(child, inherited, &look, content),
                _ => self.in_run(child, &look, content),
            }
        }
    }

    /// A reading that is set over some words follows them in brackets.
    fn ruby(
        &mut self,
        ruby: Xml<'a>,
        inherited: &Inherited<'a>,
        look: &Look<'a>,
        content: &mut Content,
    ) {
        for (name, after) in [("rubyBase", " ("), ("rt", ")")] {
            if let Some(part) = ruby.child(name) {
                self.runs(part, inherited, content);
            }
            self.words(after, look, content);
        }
    }

    fn in_run(&mut self, child: Xml<'a>, look: &Look<'a>, content: &mut Content) {
        self.fields.close_before(child);
        match child.name() {
            "t" => {
                let text = symbols::decoded(child.text().unwrap_or_default(), &look.format);
                self.text(&text, look, content);
            }
            "tab" | "ptab" => self.words(" ", look, content),
            "noBreakHyphen" => self.words("-", look, content),
            "br" if matches!(child.value("type"), Some("page" | "column")) => {
                self.skip("a page or column break that was fitted to Word's layout");
                self.words(" ", look, content);
            }
            "br" | "cr" => {
                self.transcript.write(" ");
                content.line.0.push(Inline::Break);
            }
            "sym" | "symEx" => self.symbol(child, look, content),
            "pgNum" => self.own_page_number(look, content),
            "commentReference" => self.skip("a comment"),
            "delText" => self.skip("deleted text"),
            "fldChar" => self.begin_field(child, look, content),
            "footnoteReference" | "endnoteReference" => {
                content.line.0.extend(self.note(child, look))
            }
            "drawing" | "pict" | "object" => {
                let surroundings = Surroundings {
                    classes: look.style.classes.clone(),
                    sight: if look.style.secret {
                        Sight::Hidden
                    } else {
                        Sight::Plain
                    },
                    ..self.surroundings.clone()
                };
                self.inside(surroundings, |walker| walker.drawing(child, content));
            }
            // The first choice is the newest form, and the fallback repeats it.
            "AlternateContent" => {
                let chosen = child
                    .first_element_child()
                    .into_iter()
                    .flat_map(|choice| choice.children());
                chosen.for_each(|inner| self.in_run(inner, look, content));
            }
            _ => {}
        }
    }

    fn symbol(&mut self, element: Xml<'a>, look: &Look<'a>, content: &mut Content) {
        let font = element.value("font").unwrap_or_default();
        let code = element
            .value("char")
            .and_then(|code| u32::from_str_radix(code, 16).ok());
        let symbol = code.and_then(|code| symbols::symbol(font, code));
        self.words(&symbol.unwrap_or(UNKNOWN_SYMBOL).to_string(), look, content);
        if symbol.is_none() {
            let message = format!("a symbol of the font “{font}” prints as {UNKNOWN_SYMBOL}");
            self.warn_of_skipped(&message, "type it as a Unicode character, or in words");
        }
    }

    fn begin_field(&mut self, start: Xml<'a>, look: &Look<'a>, content: &mut Content) {
        let Some(field) = self.fields.begin(start) else {
            return;
        };
        if let Some(text) = field.drawn_text() {
            self.words(&text, look, content);
        }
        match field.kind() {
            Kind::PageNumber => self.own_page_number(look, content),
            Kind::Formula => {
                self.words(&UNKNOWN_SYMBOL.to_string(), look, content);
                let message = format!("an EQ field prints as {UNKNOWN_SYMBOL}");
                self.warn_of_skipped(&message, "write it again with Insert, Equation");
            }
            _ => {}
        }
    }

    fn own_page_number(&mut self, look: &Look<'a>, content: &mut Content) {
        content.has_page_number = true;
        self.words(Run::PAGE_NUMBER, look, content);
        self.skip("the number of a page in Word");
    }

    /// Typed text, or a field's result. Word's page numbers are not those of the booklet.
    fn text(&mut self, text: &str, look: &Look<'a>, content: &mut Content) {
        let Some(field) = self.fields.open.last_mut() else {
            return self.words(text, look, content);
        };
        content.is_in_contents |= field.is_in_contents;
        let number = match field.kind {
            Kind::PageNumber => return,
            Kind::PageReference if field.is_relative => pattern!("[0-9]+").find(text),
            Kind::PageReference => pattern!(r"\S(?:.*\S)?").find(text),
            _ => None,
        };
        let Some(number) = number else {
            return self.words(text, look, content);
        };
        let is_first = !std::mem::replace(&mut field.is_replaced, true);
        let stand_in = if is_first { Run::PAGE_NUMBER } else { "" };
        for part in [&text[..number.start()], stand_in, &text[number.end()..]] {
            self.words(part, look, content);
        }
    }

    pub(super) fn words(&mut self, words: &str, look: &Look<'a>, content: &mut Content) {
        let spelt = look.script.map(|script| script.spell(words));
        // Raised or lowered digits are no part of the number before them.
        if (look.style.superscript || look.style.subscript) && words.starts_with(char::is_numeric) {
            self.transcript.write(" ");
        }
        let (words, span) = self.transcript.write(spelt.as_deref().unwrap_or(words));
        if words.contains(char::is_alphanumeric) && look.sight != Sight::Minute {
            self.transcript
                .note_size((2.0 * look.format.size()).min(4000.0) as usize);
            let language = look.format.run_value("lang").unwrap_or_default();
            *self.languages.entry(language).or_default() += words.len();
        }
        let mut style = look.style.clone();
        let field = self.fields.open.last();
        let is_linked = field
            .is_some_and(|field| field.kind != Kind::PageReference || words == Run::PAGE_NUMBER);
        style.link = style
            .link
            .or_else(|| field.filter(|_| is_linked)?.link.clone());
        // Spaces are invisible in any colour, so their sight does not matter.
        if !words.trim().is_empty() {
            style.secret |= look.sight != Sight::Plain;
            self.report_sight(look.sight, span);
        }
        content
            .line
            .push_text(&words.replace('\n', " "), &style, span);
    }

    /// One warning serves for a stretch of text that is withheld for one reason.
    fn report_sight(&mut self, sight: Sight, span: Span) {
        let is_new = std::mem::replace(&mut self.last_sight, sight) != sight;
        if let Some((cause, cure)) = sight.doubt().filter(|_| is_new) {
            let message = format!("in Word this text {cause}, so players will not see it");
            let help = format!("to confirm that, make it hidden text; to show it, {cure}");
            self.report.add(Code::WithheldText, span, message, help);
        }
    }

    /// Reads a footnote or an endnote. One note cannot refer to another.
    fn note(&mut self, reference: Xml<'a>, look: &Look<'a>) -> Option<Inline> {
        let part = if reference.name() == "footnoteReference" {
            self.footnotes
        } else {
            self.endnotes
        };
        let is_allowed = self.surroundings.place.is_some() && self.transcript.check_size().is_ok();
        let note = *part
            .notes
            .get(reference.value("id")?)
            .filter(|_| is_allowed)?;
        self.transcript.write(" [");
        let surroundings = Surroundings {
            relations: &part.relations,
            place: None,
            sight: if look.sight == Sight::Plain {
                Sight::Plain
            } else {
                Sight::Hidden
            },
            classes: look.style.classes.clone(),
            ..self.on_paper.clone()
        };
        let open_fields = std::mem::take(&mut self.fields.open);
        let blocks = self.inside(surroundings, |walker| walker.blocks(note));
        self.fields.open = open_fields;
        self.transcript.write("] ");
        (!blocks.is_empty()).then_some(Inline::Footnote(Prose(blocks)))
    }
}
