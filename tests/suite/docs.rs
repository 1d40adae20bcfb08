//! The manual's examples run, and its lists are current.

use itertools::Itertools;
use serde_json::Value;

use crate::support::*;

fn pages() -> Vec<String> {
    let files = files_in(in_repository("docs").as_ref()).into_iter();
    let pages = files.filter_map(|(name, _)| Some(format!("docs/{}", name.strip_suffix(".md")?)));
    ["README".to_owned()]
        .into_iter()
        .chain(pages.sorted())
        .collect()
}

pub(crate) fn page(name: &str) -> String {
    std::fs::read_to_string(in_repository(&format!("{name}.md"))).unwrap()
}

pub(crate) fn fenced(page: &str, language: &str) -> Vec<String> {
    page.split(&format!("```{language}\n"))
        .skip(1)
        .map(|rest| rest.split_once("```").unwrap().0.to_owned())
        .collect()
}

#[test]
fn every_command_in_the_manual_runs() {
    let desk = Desk::with(
        "mill.md",
        &fenced(&page("docs/guide/tutorial"), "markdown")[0],
    );
    desk.write(
        "notes.md",
        &fenced(&page("docs/guide/notes"), "markdown")[0],
    );
    desk.write(
        "loot.csv",
        &fenced(&page("docs/guide/spreadsheets"), "csv")[0],
    );
    for (name, bytes) in files_in(in_repository("scenarios").as_ref()) {
        desk.write(&format!("scenarios/{name}"), bytes);
    }
    let argument = regex::Regex::new(r"'([^']*)'|(\S+)").unwrap();
    let blocks: String = pages()
        .iter()
        .flat_map(|name| fenced(&page(name), "sh"))
        .collect();
    let commands: Vec<&str> = blocks
        .lines()
        .filter_map(|line| {
            line.strip_prefix("gmpress ")
                .or(line.strip_prefix("cargo run -- "))
        })
        .collect();
    assert!(commands.len() > 10);
    for command in commands {
        desk.ok(&argument
            .captures_iter(command.split(" #").next().unwrap())
            .map(|found| found.extract::<1>().1[0])
            .collect::<Vec<_>>());
    }
}

#[test]
fn the_manuals_sources_behave_as_it_says() {
    // The YAML on one page is a game's file, which `stat_blocks.rs` tries, and the other's needs
    // its sheet.
    let mut with_sources = pages();
    with_sources
        .retain(|name| name != "docs/guide/stat-blocks" && name != "docs/guide/spreadsheets");
    let sheets = page("docs/guide/spreadsheets");
    let desk = Desk::with("a.yaml", &fenced(&sheets, "yaml")[0]);
    desk.write("loot.csv", &fenced(&sheets, "csv")[0]);
    assert_has(&desk.ok(&["check", "a.yaml"]).err, &["0 warnings"], &[]);
    for source in with_sources
        .iter()
        .flat_map(|name| fenced(&page(name), "yaml"))
    {
        assert_eq!(problems("a.yaml", &source), [""; 0]);
    }
    for name in ["notes", "secrets", "obsidian", "homebrewery"] {
        assert_eq!(
            problems(
                "a.md",
                &fenced(&page(&format!("docs/guide/{name}")), "markdown")[0]
            ),
            [""; 0],
            "{name}"
        );
    }
    let mill = &fenced(&page("docs/guide/tutorial"), "markdown")[0];
    assert!(
        check("mill.md", mill)
            .iter()
            .any(|found| found.code() == "unreachable-ending"
                && found.message().ends_with("a start with 5 hours"))
    );
    let claim = &fenced(&page("docs/guide/tutorial"), "text")[0];
    assert!(problems("mill.md", &format!("{claim}{mill}")).contains(&"failed-expect".to_owned()));
    assert_eq!(
        problems(
            "mill.md",
            &format!("{claim}{}", replaced(mill, "Spend: 3", "Spend: 2"))
        ),
        [""; 0]
    );
}

fn keys_of(schema: &Value, keys: &mut Vec<String>) {
    for (key, inner) in schema["properties"].as_object().into_iter().flatten() {
        assert!(
            inner["description"]
                .as_str()
                .is_some_and(|text| !text.is_empty()),
            "{key}"
        );
        keys.push(key.clone());
        keys_of(inner.get("items").unwrap_or(inner), keys);
    }
}

#[test]
fn the_schema_is_current_and_the_manual_names_every_key() {
    let schema = Desk::new().ok(&["schema"]);
    assert!(
        schema.out == include_str!("../../docs/schema.json"),
        "run: cargo run -- schema > docs/schema.json"
    );
    let mut keys = Vec::new();
    keys_of(&schema.json(), &mut keys);
    let manual = page("docs/reference/format") + &page("docs/guide/printing");
    keys.retain(|key| {
        ![
            format!("`{key}`"),
            format!("{key}: "),
            format!("{{ {key}, "),
            format!(", {key} }}"),
        ]
        .iter()
        .any(|mention| manual.contains(mention))
    });
    assert_eq!(keys, [""; 0]);
}

/// Every key at any depth, but for those of maps whose keys are names.
fn data_keys(data: &Value) -> Vec<String> {
    match data {
        Value::Array(items) => items.iter().flat_map(data_keys).collect(),
        Value::Object(keys) => {
            let inner = keys
                .iter()
                .filter(|(key, _)| *key != "labels")
                .flat_map(|(_, value)| data_keys(value));
            keys.keys().cloned().chain(inner).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn the_manual_names_every_key_that_templates_receive() {
    let (desk, manual) = (Desk::new(), page("docs/reference/template-data"));
    for (name, _) in files_in(in_repository("scenarios").as_ref()) {
        desk.ok(&[
            "templates",
            "t",
            "--force",
            "--source",
            &in_repository(&format!("scenarios/{name}")),
        ]);
        for (name, bytes) in desk.snapshot("t/data") {
            let keys = data_keys(&serde_json::from_slice(&bytes).unwrap());
            let unnamed = keys
                .iter()
                .filter(|key| !manual.contains(&format!("`{key}`")))
                .unique()
                .collect_vec();
            assert!(unnamed.is_empty(), "{name}: {unnamed:?}");
        }
    }
}

/// The names by which links reach a page's headings.
fn anchors(page: &str) -> Vec<String> {
    let headings = page.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase();
        let kept = words.replace(|it: char| !it.is_alphanumeric() && !" -".contains(it), "");
        kept.replace(' ', "-")
    };
    headings.map(anchor).collect()
}

#[test]
fn the_manuals_links_lead_somewhere() {
    let link = regex::Regex::new(r"\]\(([^):#]*)(?:#([^)]+))?\)").unwrap();
    for name in pages().iter().chain([&"CHANGELOG".to_owned()]) {
        let own = std::path::PathBuf::from(in_repository(&format!("{name}.md")));
        let outside_examples: String = page(name).split("```").step_by(2).collect();
        for found in link.captures_iter(&outside_examples) {
            let target = match &found[1] {
                "" => own.clone(),
                path => own.with_file_name(path),
            };
            assert!(target.exists(), "{name}: {}", &found[0]);
            if let Some(anchor) = found.get(2) {
                let anchors = anchors(&std::fs::read_to_string(target).unwrap());
                assert!(
                    anchors.iter().any(|it| it == anchor.as_str()),
                    "{name}: {}",
                    &found[0]
                );
            }
        }
    }
}

#[test]
fn the_readme_leads_to_every_page() {
    let readme = page("README");
    let mut unlisted = pages().split_off(1);
    unlisted.retain(|name| !readme.contains(&format!("]({name}.md)")));
    assert_eq!(unlisted, [""; 0]);
}
