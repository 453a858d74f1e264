//! The files of `src/records` do not import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each module's path, such as `records::plain::line`, with its source.
type Sources = BTreeMap<String, String>;

fn collect(path: &Path, module: &str, sources: &mut Sources) {
    if path.is_file() {
        sources.insert(
            module.trim_end_matches("::mod").trim_end_matches("::lib").into(),
            fs::read_to_string(path).unwrap(),
        );
        return;
    }
    for entry in fs::read_dir(path).unwrap() {
        let path = entry.unwrap().path();
        collect(&path, &format!("{module}::{}", path.file_stem().unwrap().display()), sources);
    }
}

/// The path in each `use` and `mod` statement of `source`, with lists in braces spread out.
fn imported_paths(source: &str) -> Vec<String> {
    let code: Vec<_> = source.lines().filter(|it| !it.trim().starts_with(['/', '#'])).collect();
    let mut paths = Vec::new();
    for statement in code.join(" ").split(';') {
        let words: Vec<_> =
            statement.split_whitespace().skip_while(|it| it.starts_with("pub")).collect();
        if let ["use" | "mod", path @ ..] = &words[..] {
            let path = path.concat().replace('}', "");
            let (stem, list) = path.split_once('{').unwrap_or(("", &path));
            paths.extend(list.split_terminator(',').map(|name| format!("{stem}{name}")));
        }
    }
    paths
}

/// The module among `sources` in which `path`, as written in `module`, ends.
fn resolve<'a>(module: &str, path: &str, sources: &'a Sources) -> Option<&'a String> {
    let mut parts: Vec<_> = module.split("::").collect();
    for part in path.split("::") {
        match part {
            "crate" => parts.truncate(1),
            "super" => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    (1..=parts.len()).rev().find_map(|end| Some(sources.get_key_value(&parts[..end].join("::"))?.0))
}

/// The modules that are in a circle of imports, or that import one.
fn tangled(sources: &Sources) -> Vec<&str> {
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for (module, source) in sources {
        let paths = imported_paths(source);
        let found = paths.iter().filter_map(|path| resolve(module, path, sources));
        imports.insert(module, found.filter(|it| *it != module).collect());
    }
    while let Some((&leaf, _)) =
        imports.iter().find(|(_, it)| it.iter().all(|it| !imports.contains_key(it)))
    {
        imports.remove(leaf);
    }
    imports.into_keys().map(String::as_str).collect()
}

#[test]
fn no_circle_of_imports() {
    let mut sources = Sources::new();
    collect(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/records"), "records", &mut sources);
    // The files of `tree` implement one type together, so they count as one module.
    sources.retain(|module, _| !module.starts_with("records::tree::"));
    assert_eq!(tangled(&sources), [""; 0]);
    for import in ["use super::{Entry};", "use crate::plain::line::Line;"] {
        let mut sources = sources.clone();
        sources.get_mut("records::text").unwrap().insert_str(0, import);
        assert!(tangled(&sources).contains(&"records::text"), "{import}");
    }
}
