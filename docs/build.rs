//! Makes a module of each page. Links are led to those modules, and pictures are embedded, since rustdoc copies no files.

use std::error::Error;
use std::fmt::Write;
use std::ops::Range;
use std::path::PathBuf;
use std::{env, fs};

use base64::prelude::*;
use pulldown_cmark::{Event, Options, Parser, Tag};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let (out, mut modules) = (PathBuf::from(env::var("OUT_DIR")?), String::new());
    let mut files =
        fs::read_dir(".")?.map(|file| Ok(file?.file_name())).collect::<Outcome<Vec<_>>>()?;
    files.sort();
    let pages = files.iter().filter_map(|file| file.to_str()?.strip_suffix(".md"));
    for page in pages.filter(|&page| page != "README") {
        let text = for_rustdoc(&fs::read_to_string(format!("{page}.md"))?)?;
        fs::write(out.join(format!("{page}.md")), text)?;
        writeln!(modules, "#[doc = include_str!(\"{page}.md\")]\npub mod {} {{}}", module(page))?;
    }
    Ok(fs::write(out.join("pages.rs"), modules)?)
}

fn module(page: &str) -> String {
    page.replace('-', "_")
}

fn for_rustdoc(page: &str) -> Outcome<String> {
    let mut changes: Vec<(Range<usize>, String)> = Vec::new();
    for (event, place) in Parser::new_ext(page, Options::ENABLE_TABLES).into_offset_iter() {
        let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event else {
            continue;
        };
        let whole = &page[place.clone()];
        let label = whole
            .strip_suffix(&format!("({dest_url})"))
            .ok_or(format!("{whole} is no plain link"))?;
        let (path, anchor) = dest_url.split_at(dest_url.find('#').unwrap_or(dest_url.len()));
        let new = match path.rsplit_once('.') {
            _ if path.is_empty() || path.contains("://") => continue,
            // The rest of the repository is not in the package.
            _ if path.starts_with("../") => label[1..label.len() - 1].to_owned(),
            Some((page, "md")) => format!("{label}(../{}/index.html{anchor})", module(page)),
            Some((_, "png")) => format!("{label}(data:image/png;base64,{})", encoded(path)?),
            Some((_, "svg")) => format!("{label}(data:image/svg+xml;base64,{})", encoded(path)?),
            _ => return Err(format!("{whole} leads to no page or picture").into()),
        };
        changes.push((place, new));
    }
    let mut page = page.to_owned();
    changes.into_iter().rev().for_each(|(place, new)| page.replace_range(place, &new));
    Ok(page)
}

fn encoded(path: &str) -> Outcome<String> {
    Ok(BASE64_STANDARD.encode(fs::read(path).map_err(|error| format!("{path}: {error}"))?))
}
