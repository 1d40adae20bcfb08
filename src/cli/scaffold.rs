//! `new` and `templates`: files for an author to start from.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::args::{self, New, Starter, form_of};
use super::terminal::{self, GOOD, Status};
use crate::base::{names, writing};
use crate::files::{Disk, FileSystem};
use crate::format::CardLayout;
use crate::out_dir;
use crate::output::Document;
use crate::pipeline::{Flags, Input, Project, SourceForm};
use crate::render::Templates;
use crate::text::markup;

const SCHEMA_FILE: &str = "gmpress.schema.json";

fn starter(kind: Starter, form: SourceForm, title: &str) -> tera::TeraResult<String> {
    let template = match (kind, form) {
        (Starter::Scenario, SourceForm::Markdown) => include_str!("starters/scenario.md"),
        (Starter::Rules, SourceForm::Markdown) => include_str!("starters/rules.md"),
        (Starter::Mystery, SourceForm::Markdown) => include_str!("starters/mystery.md"),
        (Starter::Mystery, _) => include_str!("starters/mystery.yaml"),
        (Starter::Scenario, _) => include_str!("starters/scenario.yaml"),
        (Starter::Rules, _) => include_str!("starters/rules.yaml"),
    };
    let mut context = tera::Context::new();
    context.insert(
        "title",
        &if form == SourceForm::Markdown {
            markup::write_line(title)
        } else {
            serde_json::Value::from(title).to_string()
        },
    );
    context.insert("schema", SCHEMA_FILE);
    tera::Tera::one_off(template, &context, false)
}

/// Writes files, unless one is there already with something else in it.
fn write_new(files: &[(PathBuf, &[u8])], advice: &str) -> Status {
    let is_in_the_way = |(path, bytes): &&(PathBuf, &[u8])| {
        path.symlink_metadata().is_ok() && !std::fs::read(path).is_ok_and(|old| old == *bytes)
    };
    match files.iter().find(is_in_the_way) {
        Some((path, _)) => terminal::fail(
            format_args!("{} exists already; {advice}", path.display()),
            Status::Failed,
        ),
        None => write(files),
    }
}

fn write(files: &[(PathBuf, &[u8])]) -> Status {
    out_dir::write_all(files).map_or_else(|problem| terminal::show(&[problem]), |_| Status::Done)
}

pub(super) fn new(args: &New) -> Status {
    let named = form_of(&args.name);
    let form = args.format.or(named).unwrap_or(SourceForm::Markdown);
    if form == SourceForm::Json
        || named.is_some_and(|named| named != form)
        || args.name.file_name().is_none()
    {
        return terminal::fail(
            "a starter is a file named NAME.md or NAME.yaml",
            Status::WrongUsage,
        );
    }
    let extension = if form == SourceForm::Yaml {
        "yaml"
    } else {
        "md"
    };
    let path = if named.is_some() {
        args.name.clone()
    } else {
        args.name.with_added_extension(extension)
    };
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    if names::unreserved(&file_name) != file_name {
        return terminal::fail(
            format_args!("Windows keeps the name {file_name} for a device; choose another"),
            Status::WrongUsage,
        );
    }
    if path.symlink_metadata().is_ok() {
        return terminal::fail(
            format_args!("{} exists already; choose another name", path.display()),
            Status::Failed,
        );
    }
    let title = writing::capitalise(Disk.source_name(&path).replace(['-', '_'], " ").trim());
    let text = match starter(
        args.kind,
        form,
        if title.is_empty() { "Untitled" } else { &title },
    ) {
        Ok(text) => text,
        Err(error) => return terminal::fail(error, Status::Failed),
    };
    let schema = super::schema();
    let beside = Some(path.with_file_name(SCHEMA_FILE))
        .filter(|schema| form == SourceForm::Yaml && !schema.exists());
    let files: Vec<_> = [(path.clone(), text.as_bytes())]
        .into_iter()
        .chain(beside.map(|path| (path, schema.as_bytes())))
        .collect();
    let status = write(&files);
    if status == Status::Done {
        terminal::say(format_args!(
            "{GOOD}Wrote{GOOD:#} {0}. Next: gmpress build {0} --open",
            path.display()
        ));
    }
    status
}

/// What each template receives for this source, by a file name for it. Returns `None` after
/// reporting an error.
fn template_data(project: &mut Project) -> Option<Vec<(String, String)>> {
    project.options.print.indents_json = true;
    let mut builder = super::builder();
    // The print list's data describes the other files, so they have to be made.
    let kit = project.kit(None, &mut builder)?;
    let outputs = crate::output::needed(&project.options.print);
    let documents = builder.plan(project, &kit.reprint, |sides, context| {
        let mut documents = Vec::new();
        for output in outputs {
            documents.extend(output.plan(sides, context));
            documents.extend(output.summarise(sides, &kit.files, context));
        }
        documents
    })?;
    let jobs = documents
        .iter()
        .flat_map(Document::jobs)
        .unique_by(|job| &job.template);
    let data = jobs.map(|job| (job.template.replace(".typ", ".json"), job.data.clone()));
    let look = (
        "look.json".to_owned(),
        project.look(&project.main, project.options.print.theme, false),
    );
    Some(
        data.chain([look])
            .map(|(name, json)| (name, json + "\n"))
            .collect(),
    )
}

pub(super) fn templates(args: &args::Templates) -> Status {
    let folder = args
        .folder
        .as_deref()
        .or(args.out.as_deref())
        .unwrap_or(Path::new("templates"));
    let sample = || {
        Input::from_text(
            "starter.yaml",
            &starter(Starter::Scenario, SourceForm::Yaml, "Starter").unwrap_or_default(),
        )
    };
    // Two-sided cards call on every card template.
    let flags = Flags {
        card_layout: Some(CardLayout::Duplex),
        ..Flags::default()
    };
    let mut project = match args.source.as_deref().map_or_else(
        || Ok(sample()),
        |source| super::inputs::open(source, &flags),
    ) {
        Ok(input) => Project::load(&input, &flags),
        Err(problem) => return terminal::show(&[problem]),
    };
    let Some(data) = template_data(&mut project) else {
        return terminal::show(&project.diagnostics());
    };
    let templates: Vec<_> = Templates::built_in()
        .into_iter()
        .map(|(path, bytes)| (folder.join(path), bytes))
        .collect();
    let data: Vec<_> = data
        .iter()
        .map(|(name, bytes)| {
            (
                folder.join(Templates::DATA_FOLDER).join(name),
                bytes.as_bytes(),
            )
        })
        .collect();
    let all = [templates, data].concat();
    let status = if args.force {
        write(&all)
    } else {
        write_new(
            &all,
            "choose another folder, or pass --force to overwrite it",
        )
    };
    if status == Status::Done {
        terminal::say(format_args!(
            "{GOOD}Wrote{GOOD:#} {0}. Keep the files that you change, and build with \
             --templates {0}",
            folder.display()
        ));
    }
    status
}
