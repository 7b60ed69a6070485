use std::borrow::Cow;

use roxmltree::{Document, Node, ParsingOptions};

use super::element::{Element, LayerKind, Tiles};
use crate::file::json::too_deep;
use crate::file::lines::keyword;
use crate::file::message::quoted;
use crate::limits::MAX_NESTING;
use crate::{Place, ReadError};

pub(super) fn parse(file: &str) -> Result<Document<'_>, ReadError> {
    check_structure(file)?;
    // Old versions of Tiled write a DOCTYPE. Nothing that it names is opened.
    let (body, options) =
        (file.trim_start(), ParsingOptions { allow_dtd: true, ..Default::default() });
    Document::parse_with_options(body, options).map_err(|error| {
        let (cause, at) = (error.to_string(), error.pos());
        let start: usize = body.split_inclusive('\n').take(at.row as usize - 1).map(str::len).sum();
        let rest = body[start..]
            .char_indices()
            .nth(at.col as usize - 1)
            .map_or(&body[body.len()..], |(at, _)| &body[start + at..]);
        let place = if cause.contains(&at.to_string()) {
            Place::of(rest, file)
        } else {
            Place::after(file)
        };
        ReadError::invalid(
            place,
            format_args!("not valid XML: {}", cause.replace(&format!(" at {at}"), "")),
        )
    })
}

/// Refuses deep nesting and entity definitions, before the parser spends stack or memory on them.
fn check_structure(file: &str) -> Result<(), ReadError> {
    let (mut rest, mut depth) = (file, 0usize);
    while let Some(start) = rest.find('<') {
        let tag = &rest[start..];
        let before = &file[..file.len() - tag.len()];
        let skipped = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")]
            .into_iter()
            .find(|(open, _)| tag.starts_with(open));
        rest = if let Some((open, close)) = skipped {
            tag[open.len()..].split_once(close).map_or("", |(_, rest)| rest)
        } else if tag.starts_with("<!ENTITY") {
            return Err(ReadError::invalid(
                Place::after(before),
                "a Tiled map defines no XML entities",
            ));
        } else {
            let mut quote = None;
            let end = tag.find(|c| {
                quote = if quote == Some(c) {
                    None
                } else {
                    quote.or(Some(c).filter(|c| matches!(c, '"' | '\'')))
                };
                quote.is_none() && matches!(c, '>' | '[')
            });
            let (inside, rest) = tag.split_at(end.unwrap_or(tag.len()));
            match inside.as_bytes().get(1) {
                Some(b'/') => depth = depth.saturating_sub(1),
                Some(b'!') => {}
                _ if depth == MAX_NESTING => return Err(too_deep(before)),
                _ => depth += usize::from(!inside.ends_with('/')),
            }
            rest
        };
    }
    Ok(())
}

pub(super) struct Xml<'a> {
    node: Node<'a, 'a>,
    file: &'a str,
}

impl<'a> Xml<'a> {
    pub(super) fn root(document: &'a Document<'a>, file: &'a str) -> Result<Self, ReadError> {
        let root = Self { node: document.root_element(), file };
        let name = root.node.tag_name().name();
        if !name.eq_ignore_ascii_case("map") {
            return Err(ReadError::invalid(
                root.place(),
                format_args!("expected a `map` element, but found {}", quoted(name)),
            ));
        }
        Ok(root)
    }

    fn children(&self, name: &str) -> impl Iterator<Item = Self> {
        let named =
            self.node.children().filter(|child| child.tag_name().name().eq_ignore_ascii_case(name));
        named.map(|node| Self { node, file: self.file })
    }

    fn slice(&self, start: usize) -> &'a str {
        &self.node.document().input_text()[start..]
    }
}

impl<'a> Element<'a> for Xml<'a> {
    fn file(&self) -> &'a str {
        self.file
    }

    fn raw(&self) -> &'a str {
        self.slice(self.node.range().start)
    }

    fn attribute(&self, name: &str) -> Result<Option<(Cow<'a, str>, &'a str)>, ReadError> {
        let found =
            self.node.attributes().find(|attribute| attribute.name().eq_ignore_ascii_case(name));
        Ok(found.map(|attribute| (attribute.value().into(), self.slice(attribute.range().start))))
    }

    fn layers(&self) -> Result<Vec<(LayerKind, Self)>, ReadError> {
        let kind = |node: Node<'_, '_>| {
            keyword(
                node.tag_name().name(),
                &[("layer", LayerKind::Tiles), ("group", LayerKind::Group)],
            )
        };
        Ok(self
            .node
            .children()
            .filter_map(|node| Some((kind(node)?, Self { node, file: self.file })))
            .collect())
    }

    fn data(&self) -> Result<Option<Self>, ReadError> {
        let mut all = self.children("data");
        match (all.next(), all.next()) {
            (_, Some(second)) => {
                Err(ReadError::invalid(second.place(), "the layer has a second `data` element"))
            }
            (first, None) => Ok(first),
        }
    }

    fn chunks(&self) -> Result<Vec<Self>, ReadError> {
        Ok(self.children("chunk").collect())
    }

    fn tiles(&self) -> Result<Tiles<'a>, ReadError> {
        if self.children("tile").next().is_some() {
            return self
                .children("tile")
                .map(|tile| tile.whole("gid", Some(0)))
                .collect::<Result<_, _>>()
                .map(Tiles::Listed);
        }
        // A comment splits the text in two.
        let parts: Vec<Node<'a, 'a>> = self.node.children().filter(Node::is_text).collect();
        // Plain text is taken from the file itself, so that a fault in it has a place.
        let plain = parts.first().and_then(|first| self.slice(first.range().start).split_once('<'));
        let text = match plain {
            Some((plain, rest))
                if parts.len() == 1 && rest.starts_with('/') && !plain.contains('&') =>
            {
                plain.into()
            }
            _ => parts.iter().filter_map(Node::text).collect::<String>().into(),
        };
        Ok(Tiles::Text { text, raw: self.raw() })
    }
}
