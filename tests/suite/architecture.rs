//! The shape of the code, as `docs/contributing/architecture.md` describes it.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;

use crate::support::*;

type Path = Vec<String>;

/// Each module's code, without comments and unit tests.
fn modules() -> BTreeMap<Path, String> {
    let comment = Regex::new(r"(?m)^\s*//.*").unwrap();
    let files = files_in(in_repository("src").as_ref())
        .into_iter()
        .filter(|(name, _)| name.ends_with(".rs"));
    let modules = files
        .filter(|(name, _)| name.contains('/'))
        .map(|(name, bytes)| {
            let path = name
                .trim_end_matches(".rs")
                .trim_end_matches("/mod")
                .split('/')
                .map(str::to_owned)
                .collect();
            let code = String::from_utf8(bytes).unwrap();
            (
                path,
                comment
                    .replace_all(code.split("#[cfg(test)]\nmod").next().unwrap(), "")
                    .into_owned(),
            )
        });
    modules.collect()
}

/// The paths in a tree such as `a::{b, c::d}`. rustfmt does not nest braces here.
fn spelt_out(tree: &str) -> Vec<Path> {
    let (stem, leaves) = tree.split_once('{').unwrap_or(("", tree));
    let leaves = leaves
        .trim_end_matches('}')
        .split(',')
        .map(str::trim)
        .filter(|leaf| !leaf.is_empty());
    leaves
        .map(|leaf| {
            format!("{stem}{leaf}")
                .split("::")
                .map(str::to_owned)
                .collect()
        })
        .collect()
}

/// What a module names through `crate` and `super`, each from the crate's root.
fn imports(module: &Path, code: &str) -> Vec<Path> {
    let tree = Regex::new(r"(?:^|[^$\w])((?:crate|super)(?:::\w+)*(?:::\{[^}]*\})?)").unwrap();
    let paths = tree
        .captures_iter(code)
        .flat_map(|found| spelt_out(&found[1]))
        .filter(|path| path.len() > 1);
    let from_root = paths.map(|path| {
        let ups = path.iter().take_while(|part| *part == "super").count();
        if ups == 0 {
            path[1..].to_vec()
        } else {
            [&module[..module.len() - ups], &path[ups..]].concat()
        }
    });
    from_root.collect()
}

/// The module in which a path's item is written, through any re-export.
fn home(path: &Path, modules: &BTreeMap<Path, String>) -> Path {
    let length = (0..=path.len())
        .rfind(|&length| modules.contains_key(&path[..length]))
        .unwrap_or(0);
    let (module, item) = (path[..length].to_vec(), path.get(length));
    let uses = Regex::new(r"(?m)^(?:pub\S* )?use ([^;]*);").unwrap();
    let mut used = uses
        .captures_iter(modules.get(&module).map_or("", String::as_str))
        .flat_map(|found| spelt_out(&found[1]));
    let child = used
        .find(|used| used.last() == item)
        .map(|used| [module.clone(), used].concat());
    child
        .filter(|child| modules.contains_key(&child[..=length]))
        .map_or(module, |child| home(&child, modules))
}

/// Which file or folder uses which of its siblings, at every depth.
fn uses_among_siblings() -> BTreeSet<(Path, Path)> {
    let modules = modules();
    let pairs = modules.iter().flat_map(|(module, code)| {
        let homes = imports(module, code)
            .into_iter()
            .map(|path| home(&path, &modules));
        homes.filter_map(|used| {
            let fork = module
                .iter()
                .zip(&used)
                .position(|(own, other)| own != other)?;
            Some((module[..=fork].to_vec(), used[..=fork].to_vec()))
        })
    });
    pairs.collect()
}

#[test]
fn no_imports_go_round_in_a_circle() {
    let mut uses = uses_among_siblings();
    assert!(uses.len() > 200, "the imports were not understood");
    // What uses nothing, or is used by nothing, is in no circle. Only circles are left once all
    // that is gone.
    loop {
        let (users, used): (BTreeSet<Path>, BTreeSet<Path>) = uses.iter().cloned().unzip();
        if uses
            .extract_if(.., |(from, to)| !users.contains(to) || !used.contains(from))
            .count()
            == 0
        {
            break;
        }
    }
    assert_eq!(uses, BTreeSet::new());
}

#[test]
fn each_folder_imports_only_those_above_it_in_the_manual() {
    let manual =
        std::fs::read_to_string(in_repository("docs/contributing/architecture.md")).unwrap();
    let row = Regex::new(r"(?m)^\| `(\w+)/` \|").unwrap();
    let order: Vec<String> = row
        .captures_iter(&manual)
        .map(|found| found[1].to_owned())
        .collect();
    let place = |folder: &Path| {
        order
            .iter()
            .position(|listed| *listed == folder[0])
            .unwrap_or_else(|| panic!("{folder:?}"))
    };
    for (from, to) in uses_among_siblings()
        .iter()
        .filter(|(from, _)| from.len() == 1)
    {
        assert!(place(to) < place(from), "{from:?} imports {to:?}");
    }
    let loose = files_in(in_repository("src").as_ref())
        .into_iter()
        .map(|(name, _)| name)
        .filter(|name| !name.contains('/'));
    assert_eq!(loose.collect::<Vec<_>>(), ["lib.rs", "main.rs"]);
}

/// Each module that is not `allowed` to match `pattern` and does, with what it matched.
fn offenders(pattern: &str, allowed: &[&str]) -> Vec<String> {
    let pattern = Regex::new(pattern).unwrap();
    let found = modules().into_iter().filter_map(|(module, code)| {
        Some(format!(
            "{}: {}",
            module.join("/"),
            pattern.find(&code)?.as_str()
        ))
    });
    let (expected, others): (Vec<_>, Vec<_>) =
        found.partition(|found| allowed.iter().any(|start| found.starts_with(start)));
    assert!(
        !expected.is_empty(),
        "the pattern misses even what is allowed"
    );
    others
}

#[test]
fn the_library_reaches_the_disk_only_through_its_trait() {
    let touches = concat!(
        r"\b(?:fs|env|process|walkdir|dunce|tempfile)::|stdin\(",
        r"|load_(?:system_fonts|fonts_dir|font_file)",
        r"|\.(?:exists|is_dir|is_file|metadata|canonicalize|read_dir)\(\)"
    );
    assert_eq!(
        offenders(
            touches,
            &["files/disk:", "pipeline/today: env::", "out_dir", "cli"]
        ),
        [""; 0]
    );
}

/// Reading a clock panics in a browser, and makes output differ from run to run.
#[test]
fn the_library_reads_a_clock_only_to_date_a_publication() {
    let clocks = r"\b(?:Instant|SystemTime|UNIX_EPOCH|now(?:_utc|_local)?\(|sleep\(|Rng::new\()";
    assert_eq!(
        offenders(clocks, &["pipeline/today:", "out_dir", "cli"]),
        [""; 0]
    );
}

#[test]
fn the_players_views_cannot_name_the_gms_side() {
    let gm_side = Regex::new(r"\b(?:Scenario|Survey|GmSide|gm::)").unwrap();
    let modules = modules();
    let views: Vec<_> = modules
        .iter()
        .filter(|(module, _)| module.starts_with(&["view".into(), "players".into()]))
        .collect();
    assert!(!views.is_empty() && views.iter().all(|(_, code)| !gm_side.is_match(code)));
}
