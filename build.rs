//! Embeds `locales/`, and turns the English messages into items, so that the compiler checks each
//! use of a message and its arguments, and reports any that is never used.

use std::{
    env,
    fmt::Write,
    fs, io,
    path::{Path, PathBuf},
};

use fluent_syntax::{ast::Entry, parser::parse};

#[path = "src/words/arguments.rs"]
mod arguments;

/// These are found by a name in `config/presets.toml`, and not by the code.
const KEYED: &str = "preset-";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo:rerun-if-changed=migrations");
    println!("cargo:rerun-if-changed=locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut folders = entries(Path::new("locales"))?;
    folders.retain(|folder| folder.is_dir());
    folders.sort_by_key(|folder| !folder.ends_with("en"));

    let mut code = format!("pub(super) const LOCALES: [(&str, &str); {}] = [\n", folders.len());
    for folder in &folders {
        let name = folder.file_name().unwrap_or_default().display();
        let file = out.join(format!("{name}.ftl"));
        fs::write(&file, source(folder)?)?;
        writeln!(code, "(\"{name}\", include_str!({file:?})),")?;
    }
    code += "];\n";

    let (english, mut words, mut keyed) = (source(&folders[0])?, Vec::new(), Vec::new());
    let resource = parse(&*english).map_err(|(_, errors)| {
        format!("bad Fluent: {:?}", errors[0].slice.clone().map(|slice| &english[slice]))
    })?;
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let (id, name) = (message.id.name, message.id.name.replace('-', "_"));
        if let Some(word) = name.strip_prefix("word_") {
            let (word, index) = (word.to_uppercase(), words.len());
            writeln!(code, "pub(crate) const {word}: Word = Word({index});")?;
            words.push(id);
        } else if id.starts_with(KEYED) {
            keyed.push(id);
        } else {
            let arguments = message.value.iter().flat_map(arguments::of);
            let (fields, pairs): (String, String) = arguments
                .map(|name| (format!("pub {name}: Text,"), format!("({name:?}, self.{name}),")))
                .collect();
            writeln!(
                code,
                "pub(crate) struct {name} {{ {fields} }}
                 impl {name} {{ pub fn text(self) -> Text {{ Text::Message({id:?}, Box::new([{pairs}])) }} }}"
            )?;
        }
    }
    writeln!(code, "pub(super) const WORD_IDS: &[&str] = &{words:?};")?;
    writeln!(code, "pub(super) const KEYED_IDS: &[&str] = &{keyed:?};")?;
    Ok(fs::write(out.join("catalogue.rs"), code)?)
}

/// Every Fluent file at or below a path, as one.
fn source(path: &Path) -> io::Result<String> {
    match path.extension() {
        _ if path.is_dir() => entries(path)?.iter().map(|entry| source(entry)).collect(),
        Some(kind) if kind == "ftl" => {
            Ok(fs::read_to_string(path)?.trim_start_matches('\u{feff}').to_owned() + "\n")
        }
        _ => Ok(String::new()),
    }
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
