//! What each of the viewer's questions gives. `web/viewer/questions.js` has the same shapes.

use std::borrow::Cow;
use std::str::FromStr;

use itertools::Itertools;
use kurbo::Point;
use serde::Serialize;
use serde_json::{Value, json};

use super::built_kit::{BuiltKit, EVERYTHING};
use super::locator::Locator;
use super::origin::origin;
use super::picture::picture;
use super::search::search;
use super::words::PageWords;
use crate::base::diagnostic::Diagnostic;
use crate::findings::Finding;
use crate::print;
use crate::render::{self, Line, Navigation};

/// The highest resolution of a thumbnail, in dots to the inch.
const THUMBNAIL_DPI: f64 = 150.0;

pub(crate) struct Answer {
    /// Its media type.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub kind: &'static str,
    pub body: Vec<u8>,
}

impl Answer {
    pub(crate) fn new(kind: &'static str, body: impl Into<Vec<u8>>) -> Option<Self> {
        let body = body.into();
        Some(Self { kind, body })
    }

    pub(crate) fn json(value: impl Serialize) -> Option<Self> {
        Self::new("application/json", serde_json::to_vec(&value).ok()?)
    }
}

/// A relative address, such as `search?file=gm/booklet.pdf&words=well`.
pub(crate) struct Question<'a> {
    pub path: Cow<'a, str>,
    query: &'a str,
}

fn decoded(text: &str) -> Cow<'_, str> {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy()
}

impl<'a> Question<'a> {
    pub(crate) fn new(address: &'a str) -> Self {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let path = decoded(path);
        Self { path, query }
    }

    pub(crate) fn get(&self, key: &str) -> Option<Cow<'_, str>> {
        self.query
            .split('&')
            .find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
            .map(decoded)
    }

    fn number<N: FromStr>(&self, key: &str) -> Option<N> {
        self.get(key)?.parse().ok()
    }

    /// `None` if the kit does not have what is asked for.
    pub(crate) fn answer(&self, kit: &BuiltKit) -> Option<Answer> {
        let pages = || kit.pages_of(&self.get("file")?);
        let page = || kit.page(&self.get("page")?);
        match &*self.path {
            // The links of several files in a row would lead to the wrong pages.
            "navigation" if self.get("file")? == EVERYTHING => Answer::json(Navigation::default()),
            "navigation" => Answer::json(Navigation::of(pages()?)),
            "search" => {
                let from = self.number("from").unwrap_or(0);
                Answer::json(search(pages()?, &self.get("words")?, from))
            }
            "picture" => Answer::new("image/svg+xml", picture(page()?)),
            "thumbnail" => {
                let dpi = self.number::<u8>("dpi")?.max(1);
                let png = print::png(page()?, THUMBNAIL_DPI.min(dpi.into()));
                Answer::new("image/png", png.ok()?)
            }
            "lines" => Answer::json(render::lines(page()?).iter().map(line_json).collect_vec()),
            "origin" => {
                let words = PageWords::of(page()?);
                let letter = words.letter_at(Point::new(self.number("x")?, self.number("y")?));
                Answer::json(letter.map(|letter| json!({ "origin": origin(&words, letter, kit) })))
            }
            "locate" => {
                let (source, line) = (self.get("source")?, self.number("line")?);
                Answer::json(Locator::new(pages()?, kit).line(&source, line))
            }
            "findings" => {
                let [found, near_misses] = kit.findings().each_ref().map(|all| findings_json(all));
                Answer::json(json!({ "found": found, "nearMisses": near_misses }))
            }
            "marks" => {
                let locator = Locator::new(pages()?, kit);
                let all = kit.findings().iter().flatten();
                Answer::json(all.map(|it| locator.span(it.span())).collect_vec())
            }
            path => Answer::new("application/pdf", &*kit.file(path)?.bytes),
        }
    }
}

fn findings_json(findings: &[Finding]) -> Value {
    let json = |finding: &Finding| {
        let mut json = finding.json();
        json["part"] = finding.part().into();
        json
    };
    findings.iter().map(json).collect()
}

pub(crate) fn problems_json(diagnostics: &[Diagnostic]) -> Value {
    let json = |found: &Diagnostic| {
        let mut json = found.json();
        json["excerpt"] = json!(found.excerpt());
        json["ownHelp"] = found.own_help().into();
        json
    };
    diagnostics.iter().map(json).collect()
}

fn line_json(line: &Line) -> Value {
    let starts = line
        .characters
        .iter()
        .map(|c| (c.start * 100.0).round() / 100.0);
    json!({
        "toPage": line.to_page.as_coeffs(),
        "size": line.size,
        "text": line.characters.iter().map(|c| c.value).collect::<String>(),
        "starts": starts.collect::<Value>(),
    })
}
