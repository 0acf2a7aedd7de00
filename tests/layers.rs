//! Holds the architecture's rules about what may use what, and about names.

#![allow(clippy::unwrap_used)]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use itertools::Itertools;

/// The layers up to this one are pure.
const LAST_PURE: &str = "view";
const IMPURE: [&str; 6] = ["tokio", "sqlx", "SystemTime", "Instant", "rand::rng", "std::fs"];
const CONFINED: [(&str, &str); 4] = [
    ("twilight_gateway", "discord"),
    ("sqlx", "store"),
    ("rusqlite", "store"),
    ("serenity::", "discord"),
];
/// Their types hold one another: a text holds a grid of texts, and a table is one of the families.
const RECURSIVE: [&str; 2] = ["words", "games"];

/// A module's or an item's path from the crate's root.
type Name = Vec<String>;

/// The text of each module.
struct Sources(BTreeMap<Name, String>);

impl Sources {
    fn read() -> Self {
        let mut sources = Self(BTreeMap::new());
        sources.add(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        sources
    }

    fn add(&mut self, folder: &Path, parent: &[String]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().to_str().unwrap();
            let own = (!["mod", "lib"].contains(&stem)).then(|| stem.to_owned());
            let name = parent.iter().cloned().chain(own).collect_vec();
            if path.is_dir() {
                self.add(&path, &name);
            } else if path.extension().is_some_and(|kind| kind == "rs") && !stem.starts_with('.') {
                self.0.insert(name, fs::read_to_string(&path).unwrap());
            }
        }
    }

    /// The items of this crate that a module's own `use` lines name, with its tests left out.
    fn imports(&self, module: &Name) -> Vec<Name> {
        let statements = self.0[module].split(";\n").filter_map(|text| {
            let start =
                text.lines().find(|line| !line.starts_with(['/', '#']) && !line.is_empty())?;
            let (visibility, _) = start.split_once("use ")?;
            (visibility.is_empty() || visibility.starts_with("pub"))
                .then(|| text.rsplit("use ").next())?
        });
        let absolute = |path: String| {
            let mut name = module.clone();
            for segment in path.split("::").filter(|segment| *segment != "self") {
                match segment {
                    "crate" => name.clear(),
                    "super" => drop(name.pop()),
                    _ => name.push(segment.to_owned()),
                }
            }
            name
        };
        statements.flat_map(paths).map(absolute).collect()
    }

    /// The module that defines an item, which may have been reached through a re-export.
    fn home(&self, item: &Name) -> Name {
        let depth = (0..=item.len()).rfind(|depth| self.0.contains_key(&item[..*depth])).unwrap();
        let module = item[..depth].to_vec();
        let is_source = |other: &Name| other.last() == item.get(depth) && other != item;
        self.imports(&module)
            .into_iter()
            .find(is_source)
            .map_or(module, |source| self.home(&source))
    }
}

/// Each path of a `use` tree.
fn paths(tree: &str) -> Vec<String> {
    let mut found = Vec::new();
    let mut prefixes = vec![String::new()];
    let mut path = String::new();
    for sign in tree.chars().filter(|sign| !sign.is_whitespace()).chain([',']) {
        let whole = format!("{}{path}", prefixes.last().unwrap());
        match sign {
            '{' => prefixes.push(whole),
            ',' | '}' => found.extend((!path.is_empty()).then_some(whole)),
            _ => {
                path.push(sign);
                continue;
            }
        }
        prefixes.truncate(prefixes.len() - usize::from(sign == '}'));
        path.clear();
    }
    found
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let Sources(sources) = Sources::read();
    let declared = sources[&Name::new()].lines();
    let layers =
        declared.filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';')).collect_vec();
    let place = |layer: &str| layers.iter().position(|known| *known == layer);
    for (module, text) in &sources {
        let Some(layer) = module.first().filter(|layer| place(layer).is_some()) else { continue };
        for rest in text.split("crate::").skip(1) {
            let tree = if rest.starts_with('{') {
                rest.split(';').next().unwrap()
            } else {
                rest.lines().next().unwrap().split([',', '{', '}']).next().unwrap()
            };
            for path in paths(tree) {
                let used = path.split(|sign: char| !sign.is_alphabetic()).next().unwrap();
                assert!(place(used) <= place(layer), "{module:?} uses {used}");
            }
        }
        for word in IMPURE.iter().filter(|_| place(layer) <= place(LAST_PURE)) {
            assert!(!text.contains(word), "{module:?} uses {word}");
        }
        for (word, home) in CONFINED {
            assert!(layer == home || !text.contains(word), "{module:?} uses {word}");
        }
    }
    assert!(place(LAST_PURE).is_some());
}

/// A folder's `mod.rs` may both use its files and be used by them.
#[test]
fn no_files_import_each_other_in_a_circle() {
    let sources = Sources::read();
    let is_checked = |module: &Name| module.first().is_some_and(|it| !RECURSIVE.contains(&&**it));
    let uses = |module: &Name| -> BTreeSet<Name> {
        let homes = sources.imports(module).into_iter().map(|item| sources.home(&item));
        homes.filter(|home| !module.starts_with(home)).collect()
    };
    let mut left: BTreeMap<Name, _> = (sources.0.keys().filter(|module| is_checked(module)))
        .map(|module| (module.clone(), uses(module)))
        .collect();
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > 1_000, "the imports were not found");
    // A file that uses no other that is left, or that no other uses, is in no circle.
    let is_outside = |module: &Name, left: &BTreeMap<Name, BTreeSet<Name>>| {
        left[module].iter().all(|used| !left.contains_key(used))
            || left.values().all(|uses| !uses.contains(module))
    };
    while let Some(module) = left.keys().find(|module| is_outside(module, &left)).cloned() {
        left.remove(&module);
    }
    assert_eq!(left.keys().map(|module| module.join("::")).collect_vec(), [""; 0]);
}

#[test]
fn no_two_shared_types_have_one_name() {
    let Sources(sources) = Sources::read();
    let shared =
        sources.values().flat_map(|text| text.lines()).filter(|line| line.starts_with("pub"));
    let names = shared.filter_map(|line| {
        let (_, rest) = [" struct ", " enum ", " trait ", " type "]
            .iter()
            .find_map(|kind| line.split_once(kind))?;
        rest.split(|sign: char| !sign.is_alphanumeric()).next()
    });
    let names = names.collect_vec();
    assert!(names.contains(&"Arena"));
    assert_eq!(names.iter().duplicates().collect_vec(), [&""; 0]);
}

#[test]
fn a_use_tree_gives_each_of_its_paths() {
    assert_eq!(
        paths("crate::{\n    a::{B, C},\n    d,\n}"),
        ["crate::a::B", "crate::a::C", "crate::d"]
    );
}

#[test]
fn files_that_a_desktop_leaves_behind_are_no_sources() {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in [(".DS_Store", b"\xff"), ("._ids.rs", b"\xff"), ("ids.rs", b";")] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut sources = Sources(BTreeMap::new());
    sources.add(folder.path(), &[]);
    assert_eq!(sources.0.into_keys().collect_vec(), [["ids"]]);
}
