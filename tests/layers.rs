//! Holds the architecture's two rules about what may use what.
#![allow(clippy::unwrap_used)]

use std::{fs, path::Path};

/// The layers up to this one are pure.
const LAST_PURE: &str = "view";
const IMPURE: [&str; 6] = ["tokio", "sqlx", "SystemTime", "Instant", "rand::rng", "std::fs"];
const CONFINED: [(&str, &str); 4] = [
    ("twilight_gateway", "discord"),
    ("sqlx", "store"),
    ("rusqlite", "store"),
    ("serenity::", "discord"),
];

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap_or_default(),
    }
}

/// The first segment of every path that starts with `crate::`, within braces too.
fn imports(source: &str) -> Vec<&str> {
    let mut found = Vec::new();
    for rest in source.split("crate::").skip(1) {
        let mut starts = vec![0];
        let mut depth = 0;
        for (at, sign) in
            rest.char_indices().take_while(|(_, sign)| rest.starts_with('{') && *sign != ';')
        {
            depth += i32::from(sign == '{') - i32::from(sign == '}');
            starts.extend((depth == 1 && "{,".contains(sign)).then_some(at + 1));
        }
        let first_word =
            |at: usize| rest[at..].trim_start().split(|sign: char| !sign.is_alphabetic()).next();
        found.extend(starts.into_iter().filter_map(first_word).filter(|word| !word.is_empty()));
    }
    found
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = source(&root.join("lib"));
    let layers: Vec<&str> =
        lib.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';')).collect();
    let last_pure = layers.iter().position(|layer| *layer == LAST_PURE).unwrap();
    for (place, layer) in layers.iter().enumerate() {
        let source = source(&root.join(layer));
        assert!(!source.is_empty(), "{layer} has no source");
        for import in imports(&source) {
            assert!(layers[..=place].contains(&import), "{layer} uses {import}");
        }
        for word in IMPURE.iter().filter(|_| place <= last_pure) {
            assert!(!source.contains(word), "{layer} uses {word}");
        }
        for (word, home) in CONFINED {
            assert!(*layer == home || !source.contains(word), "{layer} uses {word}");
        }
    }
}

#[test]
fn imports_are_found_in_every_form() {
    assert_eq!(
        imports("use crate::{\n    a::{B, C},\n    d,\n};\ncrate::e::f(g, h);"),
        ["a", "d", "e"]
    );
}
