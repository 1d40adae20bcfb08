//! The library, as the browser edition's worker calls it.

use gmpress::{Error, Files, Kit, Options, Preview, Source, SourceForm};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// A panic ends the worker with no message of its own.
#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

/// One adventure's files, and its last good kit.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    files: Files,
    path: String,
    options: Options,
    preview: Preview,
}

/// The files that a call made, and what it has to say.
#[wasm_bindgen]
#[derive(Default)]
pub struct Made {
    files: Vec<(String, Vec<u8>)>,
    messages: Vec<Message>,
}

#[derive(Serialize)]
struct Message {
    severity: String,
    message: String,
    help: String,
}

#[derive(Serialize)]
struct Icon {
    name: &'static str,
    path: String,
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

impl Made {
    fn new<'a>(
        files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
        diagnostics: &[gmpress::Diagnostic],
    ) -> Self {
        let file = |(path, bytes): (&str, &[u8])| (path.to_owned(), bytes.to_vec());
        let message = |it: &gmpress::Diagnostic| Message {
            severity: it.severity().to_string(),
            message: it.message().to_owned(),
            help: it.help().to_owned(),
        };
        Self {
            files: files.into_iter().map(file).collect(),
            messages: diagnostics.iter().map(message).collect(),
        }
    }

    fn of_kit(kit: &Kit) -> Self {
        let record = kit.card_record().map(|bytes| ("printed-cards.json", bytes));
        Self::new(kit.files().chain(record), kit.diagnostics())
    }

    fn of_error(error: Error) -> Self {
        Self::new([], error.diagnostics())
    }
}

#[wasm_bindgen]
impl Made {
    pub fn paths(&self) -> Vec<String> {
        self.files.iter().map(|(path, _)| path.clone()).collect()
    }

    pub fn bytes(&self, index: usize) -> Option<Vec<u8>> {
        Some(self.files.get(index)?.1.clone())
    }

    /// The diagnostics, as JSON.
    pub fn messages(&self) -> String {
        json(&self.messages)
    }
}

impl Engine {
    fn source(&self, options: Options) -> Result<Source, Error> {
        Ok(Source::from_files(self.files.clone(), &self.path)?.with_options(options))
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn insert(&mut self, path: &str, bytes: &[u8]) {
        self.files.insert(path, bytes);
    }

    pub fn remove(&mut self, path: &str) {
        self.files.remove(path);
    }

    /// Names the source among the files, and its card record.
    pub fn choose(&mut self, path: &str, card_record: &str) -> Result<(), JsError> {
        // A source's own templates may run, since the page ends a worker that takes too long.
        let options = Options::new().with("trust-templates", "true")?;
        self.options = options.with("card-record", card_record)?;
        path.clone_into(&mut self.path);
        Ok(())
    }

    /// Builds the kit, and returns the viewer's state as JSON.
    pub fn update(&mut self, first: Option<String>) -> String {
        let source = self.source(self.options.clone());
        self.preview.update(source.as_ref(), first.as_deref());
        self.preview.state()
    }

    pub fn answer(&self, question: &str) -> Option<Vec<u8>> {
        self.preview.answer(question)
    }

    /// The files of the last update, with the card record that holds once they are on paper.
    pub fn kit(&self) -> Made {
        self.preview
            .kit()
            .as_ref()
            .map(Made::of_kit)
            .unwrap_or_default()
    }

    /// The one file that has all that tonight needs, with the card record.
    pub fn print_me(&self) -> Result<Made, JsError> {
        let options = self.options.clone().with("only", "print-me")?;
        let kit = self.source(options).and_then(|source| source.build());
        Ok(kit.map_or_else(Made::of_error, |kit| Made::of_kit(&kit)))
    }

    pub fn publish(&self, today: &str, printer: Option<String>) -> Result<Made, JsError> {
        let dated = self.options.clone().with("today", today)?;
        let options = match printer {
            Some(printer) => dated.with("for", &printer)?,
            None => dated,
        };
        let kit = self.source(options).and_then(|source| source.publish());
        Ok(kit.map_or_else(Made::of_error, |kit| Made::of_kit(&kit)))
    }

    /// The source as Markdown, under `path`, and the pictures that were inside it.
    pub fn markdown(&self, path: &str) -> Made {
        let source = self.source(self.options.clone());
        let extract = source.and_then(|source| source.extract(SourceForm::Markdown));
        extract.map_or_else(Made::of_error, |extract| {
            let text = [(path, extract.text().as_bytes())];
            Made::new(
                text.into_iter().chain(extract.pictures()),
                extract.diagnostics(),
            )
        })
    }
}

/// The first `count` icons for a word, as JSON.
#[wasm_bindgen]
pub fn icons(word: &str, count: usize) -> String {
    let found = gmpress::find_icons(word).take(count);
    json(&Vec::from_iter(
        found.map(|(name, path)| Icon { name, path }),
    ))
}
