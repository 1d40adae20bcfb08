//! Names the items whose headings were lost, from what the rest of the scenario calls them.

use std::collections::HashSet;

use itertools::Itertools;

use super::evidence::{self, Match, Words};
use crate::condition::{self, Test};
use crate::diagnostic::{Code, Report};
use crate::draft::{Amount, Choice, Connection, Draft, Name, Pairs, Value};
use crate::english;
use crate::names::{self, PLACEHOLDER, Vocabulary};

fn is_lost(name: &Name) -> bool {
    name.text == PLACEHOLDER
}

fn text_of(item: &impl Value) -> String {
    let mut all = Vec::new();
    item.proses(&mut all);
    all.iter().map(|prose| prose.plain()).join(" ")
}

/// The names that are referred to and belong to nothing, each once.
fn unclaimed<'a>(referred: impl Iterator<Item = &'a Name>, declared: impl Iterator<Item = &'a Name>) -> Vec<String> {
    let mut seen: HashSet<String> = declared.map(|name| names::fold(&name.text)).collect();
    referred
        .filter(|name| !name.is_empty() && seen.insert(names::fold(&name.text)))
        .map(|name| name.text.clone())
        .collect()
}

struct Namer<'a> {
    report: &'a mut Report,
    used: HashSet<String>,
}

impl Namer<'_> {
    fn give(&mut self, name: &mut Name, noun: &str, text: &str, is_sure: bool, reason: String) {
        let distinct = (1..)
            .map(|n| if n == 1 { text.to_owned() } else { format!("{text} {n}") })
            .find(|text| self.used.insert(format!("{noun} {text}")));
        let text = distinct.unwrap_or_default();
        name.text = if is_sure { text } else { format!("{text} {PLACEHOLDER}") };
        let message = format!("this {noun} has lost its heading, and is called “{name}”: {reason}");
        self.report.add(
            Code::GuessedName,
            name.span,
            message,
            "put its heading on a line above it, or correct the name in the output of `gmpress extract`",
        );
        name.guess = Some(reason);
    }

    /// Gives each lost name its match among `candidates`, which `origin` mentions.
    fn matched<'n>(
        &mut self,
        lost: impl Iterator<Item = &'n mut Name>,
        matches: Vec<Option<Match>>,
        candidates: &[String],
        noun: &str,
        origin: &str,
    ) {
        for (name, found) in lost.zip(matches) {
            let Some(Match { name: index, is_sure, words }) = found else {
                self.give(name, noun, &format!("Unnamed {noun}"), false, "nothing else names it".to_owned());
                continue;
            };
            let support = match (words.is_empty(), is_sure) {
                (false, _) => format!("its text has {}", english::listed(words.iter().map(|word| format!("“{word}”")))),
                (true, true) => "the other names fit elsewhere".to_owned(),
                (true, false) => "nothing tells it from the others".to_owned(),
            };
            self.give(
                name,
                noun,
                &candidates[index],
                is_sure && noun != "character",
                format!("{origin}, and {support}"),
            );
        }
    }
}

pub(in crate::read) fn names(draft: &mut Draft, report: &mut Report) {
    let mut namer = Namer { report, used: HashSet::new() };
    locations(draft, &mut namer);
    cards(draft, &mut namer);
    endings(draft, &mut namer);
    characters(draft, &mut namer);
    for choice in draft.choices_mut().filter(|choice| is_lost(&choice.title)) {
        let (text, reason) = describe(choice);
        namer.give(&mut choice.title, "choice", &text, false, format!("it is made from {reason}"));
    }
    for event in draft.events.iter_mut().filter(|event| is_lost(&event.title)) {
        let text = flag_set(&event.set).unwrap_or_else(|| opening_words(&event.text.plain()));
        namer.give(&mut event.title, "event", &text, false, "it is made from what the event does".to_owned());
    }
    if is_lost(&draft.title) {
        // Players see the title, so it cannot be made from the GM's text.
        namer.give(&mut draft.title, "scenario", "Untitled scenario", false, "nothing names it".to_owned());
    }
}

fn flag_set(set: &Pairs<Amount>) -> Option<String> {
    set.0.iter().rfind(|(_, value)| *value == Amount::Flag(true)).map(|(label, _)| label.text.clone())
}

/// The start of a text, cut where a title could end.
fn opening_words(text: &str) -> String {
    let clause = text.split(['.', ',', ';', ':', '?', '!', '\n']).next().unwrap_or_default();
    let mut words: Vec<&str> = clause
        .split(' ')
        .enumerate()
        .take_while(|(index, word)| *index < 3 || !english::among(word, "and but while before until"))
        .map(|(_, word)| word)
        .take(8)
        .collect();
    while words.len() > 1 && words.pop_if(|word| english::is_function_word(word)).is_some() {}
    Some(words.join(" ")).filter(|title| !title.is_empty()).unwrap_or_else(|| "Unnamed".to_owned())
}

fn describe(choice: &Choice) -> (String, &'static str) {
    match (flag_set(&choice.set), choice.reveal.first()) {
        _ if !choice.closure.is_empty() => (format!("Finish with {}", choice.closure), "its closure"),
        (Some(flag), _) => (flag, "the flag that it sets"),
        (None, Some(card)) => (format!("Find {card}"), "the card that it reveals"),
        (None, None) => (opening_words(&choice.ask.plain()), "its question"),
    }
}

/// The sentences of the whole scenario, which tie names to the words around them.
fn all_sentences(draft: &Draft) -> Vec<String> {
    let texts = draft.all_prose().into_iter().map(|prose| prose.plain());
    texts.flat_map(|text| english::sentences(&text).map(str::to_owned).collect::<Vec<_>>()).collect()
}

fn mentions(condition: &Name, flag: &Name) -> bool {
    !condition.is_empty() && names::fold(&condition.text).contains(&names::fold(&flag.text))
}

fn locations(draft: &mut Draft, namer: &mut Namer) {
    let lost: Vec<_> = draft.locations.iter().enumerate().filter(|(_, location)| is_lost(&location.name)).collect();
    if lost.is_empty() {
        return;
    }
    let ends = draft.connections.iter().flat_map(|connection| [&connection.from, &connection.to]);
    let candidates = unclaimed(ends, draft.locations.iter().map(|location| &location.name));
    let texts: Vec<String> = lost
        .iter()
        .map(|(_, location)| {
            let rules = location.choices.iter().flat_map(|choice| {
                choice.set.0.iter().map(|(label, _)| label).chain([&choice.title]).chain(&choice.reveal)
            });
            format!("{} {}", text_of(*location), rules.format(" "))
        })
        .collect();
    let passages: Vec<Words> = lost
        .iter()
        .zip(&texts)
        .map(|((_, location), text)| Words::of(text).with(&location.read_aloud.plain(), 1.3))
        .collect();
    let sentences = all_sentences(draft);
    let name_words: HashSet<String> =
        candidates.iter().flat_map(|name| english::words(name)).map(str::to_lowercase).collect();
    let evidence = candidates.iter().take(200).map(|name| {
        let folded = names::fold(name);
        let paths = draft
            .connections
            .iter()
            .filter(|connection| connection.to.text == *name)
            .map(|connection| &connection.label);
        let around = sentences.iter().filter(|sentence| names::fold(sentence).contains(&folded));
        let around = around
            .flat_map(|sentence| english::words(sentence))
            .filter(|word| !name_words.contains(&word.to_lowercase()))
            .join(" ");
        // In "Old stone bridge", the first word says least.
        let core = name.rsplit(' ').take(2).join(" ");
        Words::default().with(&around, 0.2).with(&paths.format(" ").to_string(), 0.15).with(name, 1.0).with(&core, 2.0)
    });
    let bonus = |passage: usize, name: usize| {
        let is_named_in_full = names::fold(&texts[passage]).contains(&names::fold(&candidates[name]));
        // Authors start the connection list where the party starts.
        let both_come_first = lost[passage].0 == 0 && name == 0;
        let paths = || {
            draft
                .connections
                .iter()
                .filter(|path| [&path.from, &path.to].iter().any(|end| end.text == candidates[name]))
        };
        let sets = || lost[passage].1.choices.iter().flat_map(|choice| &choice.set.0);
        let opens = |condition: &Name| sets().any(|(flag, _)| mentions(condition, flag));
        let leads_to_key = |path: &Connection| {
            let mut keys = draft
                .choices()
                .filter(|(_, choice)| choice.set.0.iter().any(|(flag, _)| mentions(&path.requires, flag)));
            opens(&path.requires) || keys.any(|(_, key)| opens(&key.requires))
        };
        // Nobody starts behind locked doors, or finds the key there. A key does tend to lie beside its door.
        let is_locked = paths().all(|path| !path.requires.is_empty());
        let structure = match (is_locked, paths().any(|path| opens(&path.requires))) {
            (true, _) if lost[passage].0 == 0 || paths().any(leads_to_key) => -3.0,
            (false, true) => 0.5,
            _ => 0.0,
        };
        structure + f64::from(u8::from(is_named_in_full)) + 0.6 * f64::from(u8::from(both_come_first))
    };
    let matches = evidence::assign(&passages, &evidence.collect::<Vec<_>>(), bonus);
    let lost = draft.locations.iter_mut().map(|location| &mut location.name).filter(|name| is_lost(name));
    namer.matched(lost, matches, &candidates, "location", "a connection names it");
}

fn cards(draft: &mut Draft, namer: &mut Namer) {
    let passages: Vec<Words> = draft
        .cards
        .iter()
        .filter(|card| is_lost(&card.title))
        .map(|card| {
            // A card says first what it is.
            let opening = english::sentences(&card.text.plain()).next().unwrap_or_default().to_owned();
            Words::of(&text_of(card)).with(&opening, 2.0)
        })
        .collect();
    if passages.is_empty() {
        return;
    }
    let reveals = draft
        .choices()
        .flat_map(|(_, choice)| &choice.reveal)
        .chain(draft.events.iter().flat_map(|event| &event.reveal));
    let reveals = reveals.collect::<Vec<_>>().into_iter();
    let declared = || draft.cards.iter().map(|card| &card.title);
    let mut candidates = unclaimed(reveals.clone(), declared());
    let starting = Name::new(&draft.starting_information.plain(), Default::default());
    if candidates.len() < passages.len() {
        candidates = unclaimed(reveals.chain([&starting]), declared());
    }
    let evidence = candidates.iter().take(200).map(|title| {
        let revealers = draft.choices().filter(|(_, choice)| choice.reveal.iter().any(|card| card.text == *title));
        Words::default().with(&revealers.map(|(_, choice)| text_of(choice)).join(" "), 0.3).with(title, 1.5)
    });
    // Authors write the card that players start with first.
    let starts_deck =
        |card: usize, title: usize| card == 0 && is_lost(&draft.cards[0].title) && candidates[title] == starting.text;
    let matches =
        evidence::assign(
            &passages,
            &evidence.collect::<Vec<_>>(),
            |card, title| if starts_deck(card, title) { 1.5 } else { 0.0 },
        );
    let lost = draft.cards.iter_mut().map(|card| &mut card.title).filter(|name| is_lost(name));
    namer.matched(lost, matches, &candidates, "card", "a reveal names it");
}

fn endings(draft: &mut Draft, namer: &mut Namer) {
    let lost: Vec<_> = draft.endings.iter().filter(|ending| is_lost(&ending.title)).collect();
    if lost.is_empty() {
        return;
    }
    let labels = Vocabulary::new(draft.state.iter().map(|entry| entry.label.text.as_str()));
    let needs = |condition: &Name| -> Vec<(String, Test)> {
        let (parsed, _) = condition::parse_prefix(&condition.text, &labels).unwrap_or_default();
        parsed.necessary_tests().map(|(bytes, test)| (names::fold(&condition.text[bytes.clone()]), test)).collect()
    };
    let candidates =
        unclaimed(draft.choices().map(|(_, choice)| &choice.closure), draft.endings.iter().map(|ending| &ending.title));
    let closers = |title: &str| {
        draft.choices().map(|(_, choice)| choice).filter(|choice| choice.closure.text == title).collect::<Vec<_>>()
    };
    // What a closing choice needs or sets is true at the end, and so is what the choices that led to it needed.
    let ensured_by = |choice: &Choice| {
        let sets = choice.set.0.iter().filter_map(|(label, value)| {
            if let Amount::Flag(on) = value { Some((names::fold(&label.text), Test::Is(*on))) } else { None }
        });
        needs(&choice.requires).into_iter().chain(sets).collect::<Vec<_>>()
    };
    let ensured: Vec<_> = candidates
        .iter()
        .take(200)
        .map(|title| {
            let direct: Vec<_> = closers(title).into_iter().flat_map(ensured_by).collect();
            let leads_here = |choice: &&Choice| {
                choice
                    .set
                    .0
                    .iter()
                    .any(|(label, _)| direct.iter().any(|(needed, _)| *needed == names::fold(&label.text)))
            };
            let earlier: Vec<_> =
                draft.choices().map(|(_, choice)| choice).filter(leads_here).flat_map(ensured_by).collect();
            [direct, earlier].concat()
        })
        .collect();
    let bonus = |ending: usize, name: usize| {
        let wanted = needs(&lost[ending].requires);
        let met = wanted.iter().filter(|test| ensured[name].contains(test)).count();
        match wanted.len() {
            // An ending that needs nothing is nearly always the fallback, which no closure names.
            0 => -0.5,
            all if met == all => 4.0 + met as f64,
            all => met as f64 / all as f64,
        }
    };
    let passages: Vec<Words> = lost.iter().map(|ending| Words::of(&text_of(*ending))).collect();
    let evidence = candidates
        .iter()
        .map(|title| Words::default().with(&closers(title).into_iter().map(text_of).join(" "), 0.2).with(title, 0.8));
    let mut matches = evidence::assign(&passages, &evidence.collect::<Vec<_>>(), bonus);
    for (ending, found) in matches.iter_mut().enumerate() {
        if let Some(found) = found.as_mut().filter(|found| bonus(ending, found.name) > 4.0) {
            found.words = vec![lost[ending].requires.text.clone()];
        }
    }
    let lost = draft.endings.iter_mut().map(|ending| &mut ending.title).filter(|name| is_lost(name));
    namer.matched(lost, matches, &candidates, "ending", "a closure names it");
}

/// People are the words that are always capitalised and no common words. The evidence is weak, so each stays marked.
fn characters(draft: &mut Draft, namer: &mut Namer) {
    let passages: Vec<Words> = draft
        .characters
        .iter()
        .filter(|person| is_lost(&person.name))
        .map(|person| Words::of(&text_of(person)))
        .collect();
    if passages.is_empty() {
        return;
    }
    let sentences = all_sentences(draft);
    let words: HashSet<&str> = sentences.iter().flat_map(|sentence| english::words(sentence)).collect();
    let mid_sentence: HashSet<&str> = sentences
        .iter()
        .flat_map(|sentence| sentence.split(": ").flat_map(|part| english::words(part).skip(1)))
        .collect();
    let is_person = |word: &&str| {
        let is_name_shaped = english::is_capitalised(word)
            && word.chars().skip(1).any(char::is_lowercase)
            && !word.contains(char::is_numeric);
        let is_taken = draft.characters.iter().any(|person| english::words(&person.name.text).any(|own| own == *word));
        is_name_shaped
            && !is_taken
            && !words.contains(word.to_lowercase().as_str())
            && (english::rarity(word).is_none() || mid_sentence.contains(word))
    };
    let candidates: Vec<String> = sentences
        .iter()
        .flat_map(|sentence| english::words(sentence))
        .unique()
        .filter(is_person)
        .take(100)
        .map(str::to_owned)
        .collect();
    let evidence = candidates.iter().map(|name| {
        Words::of(&sentences.iter().filter(|sentence| english::words(sentence).any(|word| word == name)).join(" "))
    });
    let mut matches = evidence::assign(&passages, &evidence.collect::<Vec<_>>(), |_, _| 0.0);
    matches.iter_mut().for_each(|found| _ = found.take_if(|found| !found.is_sure));
    let lost = draft.characters.iter_mut().map(|person| &mut person.name).filter(|name| is_lost(name));
    namer.matched(lost, matches, &candidates, "character", "other passages speak of someone so called");
}
