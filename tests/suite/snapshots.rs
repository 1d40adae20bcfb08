//! What scripts and templates see of a few small sources. Each snapshot is short enough to read
//! when it changes.

use serde_json::Value;

use crate::support::*;

/// The sources are copied to a folder of their own, so that messages hold no path of this computer.
fn desk() -> Desk {
    let desk = Desk::new();
    for (name, bytes) in files_in(in_repository("tests/fixtures/sources").as_ref()) {
        desk.write(&name, bytes);
    }
    desk
}

fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

/// JSON with each short value on one line.
fn compact(value: &Value, depth: usize) -> String {
    let (open, close, members): (_, _, Vec<String>) = match value {
        _ if value.to_string().len() <= 160 => return value.to_string(),
        Value::Array(items) => (
            '[',
            ']',
            items.iter().map(|item| compact(item, depth + 1)).collect(),
        ),
        Value::Object(keys) => (
            '{',
            '}',
            keys.iter()
                .map(|(key, value)| format!("{key:?}: {}", compact(value, depth + 1)))
                .collect(),
        ),
        _ => return value.to_string(),
    };
    let indent = " ".repeat(depth);
    format!(
        "{open}\n{indent} {}\n{indent}{close}",
        members.join(&format!(",\n{indent} "))
    )
}

/// Runs each command, and compares its status and all that it wrote with a snapshot.
fn assert_transcript(name: &str, commands: &[&str]) {
    let desk = desk();
    let mut transcript = String::new();
    for command in commands {
        let run = desk.run(&command.split(' ').collect::<Vec<_>>());
        let out = if command.ends_with("--format json") {
            compact(&run.json(), 0) + "\n"
        } else {
            run.out
        };
        transcript += &format!(
            "$ gmpress {command} (status {})\n{out}{}\n",
            run.status, run.err
        );
    }
    assert_snapshot(name, &transcript);
}

#[test]
fn extract_writes_what_it_did() {
    assert_transcript(
        "extract",
        &[
            "extract barrow.md --format yaml",
            "extract toll.yaml --format markdown",
            "extract toll.yaml --format json",
        ],
    );
}

#[test]
fn check_finds_what_it_did() {
    assert_transcript(
        "check",
        &[
            "check doubts.yaml",
            "check faults.yaml",
            "check barrow.md --format json",
        ],
    );
}

#[test]
fn routes_shows_what_it_did() {
    assert_transcript(
        "routes",
        &[
            "routes toll.yaml",
            "routes toll.yaml --format json",
            "routes doubts.yaml --variant Short",
        ],
    );
}

#[test]
fn templates_receive_what_they_did() {
    let desk = desk();
    for (name, source) in [("barrow", "barrow.md"), ("toll", "toll.yaml")] {
        desk.ok(&["templates", name, "--source", source]);
        let mut files = String::new();
        for (file, bytes) in desk.snapshot(&format!("{name}/data")) {
            let mut data: Value = serde_json::from_slice(&bytes).unwrap();
            // The labels only repeat `vocabulary/en.yaml`, and every page is much the same.
            let keys = data.as_object_mut().unwrap();
            keys.retain(|key, _| key != "labels" && (key != "page" || file == "booklet.json"));
            files += &format!("{file}: {}\n", compact(&data, 0));
        }
        assert_snapshot(&format!("{name}-data"), &files);
    }
}
