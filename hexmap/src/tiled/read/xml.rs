use std::borrow::Cow;

use roxmltree::{Document, Error, Node, ParsingOptions};

use super::element::{Element, LayerKind, Syntax, Tiles};
use crate::ReadError;
use crate::files::Place;
use crate::files::format::json::Object;
use crate::files::format::lines::keyword;
use crate::files::format::message::quoted;
use crate::limits::{MAX_NESTING, MAX_XML_ATTRIBUTES};

pub(in crate::tiled) fn parse(file: &str) -> Result<Document<'_>, ReadError> {
    check_attributes(file)?;
    let body = file.trim_start();
    let place = |error: &Error| match error {
        Error::NoRootNode | Error::UnclosedRootNode | Error::UnexpectedEndOfStream => {
            Place::after(file)
        }
        _ => {
            let line = Place::line_of(body, error.pos().row as usize);
            let start = line.char_indices().nth(error.pos().col as usize - 1);
            Place::of(&line[start.map_or(line.len(), |(at, _)| at)..], file)
        }
    };
    let invalid =
        |error: Error| ReadError::invalid(place(&error), format_args!("not valid XML: {error}"));

    // Entities can expand to gigabytes. Misspelled, their keyword is an error where it would define one, and
    // still harmless in a comment.
    if body.contains("<!ENTITY") {
        document(&body.replace("<!ENTITY", "<!ENTITX")).map_err(|error| match error {
            Error::UnknownToken(_) => {
                ReadError::invalid(place(&error), "a Tiled map defines no XML entities")
            }
            _ => invalid(error),
        })?;
    }
    let document = document(body).map_err(invalid)?;
    check_nesting(&document, file)?;
    Ok(document)
}

/// Old versions of Tiled write a DOCTYPE. Nothing that it names is opened.
fn document(text: &str) -> Result<Document<'_>, Error> {
    Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..Default::default() })
}

/// The parser takes time by the square of an element's attributes, and of a file's namespaces.
///
/// A tag holds no `<`, so it has at most as many attributes as there are quotes after an `=` before the next one.
fn check_attributes(file: &str) -> Result<(), ReadError> {
    let has_too_many = |tag: &&str| {
        tag.len() > MAX_XML_ATTRIBUTES
            && tag
                .split('=')
                .filter(|rest| rest.trim_start().starts_with(['"', '\'']))
                .nth(MAX_XML_ATTRIBUTES)
                .is_some()
    };
    let crowded = file.split('<').find(has_too_many).map(|tag| (tag, "attributes on an element"));
    let crowded =
        crowded.or_else(|| Some((namespaces(file).nth(MAX_XML_ATTRIBUTES)?, "namespaces")));
    crowded.map_or(Ok(()), |(part, what)| {
        Err(ReadError::limit(
            Place::of(part, file),
            format_args!("there are more {what} than the limit of {MAX_XML_ATTRIBUTES}"),
        ))
    })
}

/// The places that may declare a namespace: a name with `xmlns` in it, then `=` and a quote. In text, a quote is escaped.
fn namespaces(file: &str) -> impl Iterator<Item = &str> {
    let pieces = file.contains("xmlns").then(|| file.split('=').zip(file.split('=').skip(1)));
    pieces.into_iter().flatten().filter_map(|(before, after)| {
        let name = before.split_ascii_whitespace().next_back()?;
        (name.contains("xmlns") && after.trim_start().starts_with(['"', '\''])).then_some(name)
    })
}

fn check_nesting(document: &Document<'_>, file: &str) -> Result<(), ReadError> {
    // Where each of the elements that are open ends.
    let mut ends = Vec::new();
    for range in document.descendants().filter(Node::is_element).map(|element| element.range()) {
        ends.truncate(ends.partition_point(|&end| end > range.start));
        if ends.len() == MAX_NESTING {
            return Err(ReadError::too_deep(Place::of(&document.input_text()[range], file)));
        }
        ends.push(range.end);
    }
    Ok(())
}

pub(in crate::tiled) struct Xml<'a> {
    node: Node<'a, 'a>,
    file: &'a str,
}

impl<'a> Xml<'a> {
    pub(in crate::tiled) fn root(
        document: &'a Document<'a>,
        file: &'a str,
        tag: &str,
    ) -> Result<Self, ReadError> {
        let root = Self { node: document.root_element(), file };
        let name = root.node.tag_name().name();
        if !name.eq_ignore_ascii_case(tag) {
            return Err(ReadError::invalid(
                root.place(),
                format_args!("expected a `{tag}` element, but found {}", quoted(name)),
            ));
        }
        Ok(root)
    }

    pub(super) const fn node(&self) -> Node<'a, 'a> {
        self.node
    }

    fn tagged(&self, name: &str) -> impl Iterator<Item = Self> {
        let named =
            self.node.children().filter(|child| child.tag_name().name().eq_ignore_ascii_case(name));
        named.map(|node| Self { node, file: self.file })
    }

    fn slice(&self, start: usize) -> &'a str {
        &self.node.document().input_text()[start..]
    }
}

impl<'a> Element<'a> for Xml<'a> {
    const SYNTAX: Syntax = Syntax::Xml;

    fn file(&self) -> &'a str {
        self.file
    }

    fn raw(&self) -> &'a str {
        self.slice(self.node.range().start)
    }

    fn attribute(&self, name: &str) -> Result<Option<(Cow<'a, str>, &'a str)>, ReadError> {
        Ok(self.value(name))
    }

    fn value(&self, name: &str) -> Option<(Cow<'a, str>, &'a str)> {
        let mut own = self.node.attributes().filter(|attribute| attribute.namespace().is_none());
        let found = own.find(|attribute| attribute.name().eq_ignore_ascii_case(name));
        found.map(|attribute| (attribute.value().into(), self.slice(attribute.range().start)))
    }

    fn children(&self, name: &str) -> Vec<Result<Self, &'a str>> {
        self.tagged(name).map(Ok).collect()
    }

    fn content(&self) -> Cow<'a, str> {
        self.node
            .children()
            .filter(Node::is_text)
            .filter_map(|part| part.text())
            .collect::<String>()
            .into()
    }

    fn for_each_name(&self, mut visit: impl FnMut(&str, &'a str)) {
        let attributes =
            self.node.attributes().map(|attribute| (attribute.name(), attribute.range()));
        let children = self
            .node
            .children()
            .filter(Node::is_element)
            .map(|child| (child.tag_name().name(), child.range()));
        attributes.chain(children).for_each(|(name, range)| visit(name, self.slice(range.start)));
    }

    fn as_json(&self) -> Option<&Object<'a>> {
        None
    }

    fn layers(&self) -> Result<Vec<(LayerKind, Self)>, ReadError> {
        let kind = |node: Node<'_, '_>| {
            keyword(
                node.tag_name().name(),
                &[
                    ("layer", LayerKind::Tiles),
                    ("objectgroup", LayerKind::Objects),
                    ("imagelayer", LayerKind::Image),
                    ("group", LayerKind::Group),
                ],
            )
        };
        Ok(self
            .node
            .children()
            .filter_map(|node| Some((kind(node)?, Self { node, file: self.file })))
            .collect())
    }

    fn data(&self) -> Result<Option<Self>, ReadError> {
        let mut all = self.tagged("data");
        match (all.next(), all.next()) {
            (_, Some(second)) => {
                Err(ReadError::invalid(second.place(), "the layer has a second `data` element"))
            }
            (first, None) => Ok(first),
        }
    }

    fn chunks(&self) -> Result<Vec<Self>, ReadError> {
        Ok(self.tagged("chunk").collect())
    }

    fn tiles(&self) -> Result<Tiles<'a>, ReadError> {
        if self.tagged("tile").next().is_some() {
            return self
                .tagged("tile")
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
            _ => self.content(),
        };
        Ok(Tiles::Text { text, raw: self.raw() })
    }
}
