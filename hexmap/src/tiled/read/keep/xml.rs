//! The elements of XML.

use std::borrow::Cow;

use roxmltree::NodeType;

use crate::tiled::document::schema::known;
use crate::tiled::document::{Attribute, Node, Syntax, Tag};

type Source<'a> = roxmltree::Node<'a, 'a>;

/// The root, with the comments around it.
pub(super) fn root(source: Source<'_>, tag: Tag) -> Node {
    let mut node = element(source, tag, None);
    let comments = |all: &mut dyn Iterator<Item = Source<'_>>| {
        Vec::from_iter(all.skip(1).map(|comment| verbatim(comment, Tag::Comment)))
    };
    node.children.splice(..0, comments(&mut source.prev_siblings()).into_iter().rev());
    node.children.extend(comments(&mut source.next_siblings()));
    node
}

fn verbatim(source: Source<'_>, tag: Tag) -> Node {
    Node::new(tag).with_text(&source.document().input_text()[source.range()])
}

fn element(source: Source<'_>, tag: Tag, parent: Option<Tag>) -> Node {
    let mut node = Node::new(tag);
    add_attributes(&mut node, source);
    // The map has the tiles themselves.
    let holds_tiles = tag == Tag::Data && parent == Some(Tag::Layer);
    // A comment goes with the element after it, or else with its parent.
    let mut comments = Vec::new();
    for child in source.children() {
        let is_named = |name: &str| child.tag_name().name().eq_ignore_ascii_case(name);
        let held = tag.children().iter().find(|held| is_named(held.tag.name()));
        match (child.node_type(), held) {
            (NodeType::Text, _) => {}
            (NodeType::Element, Some(held)) => {
                let mut child = element(child, held.tag, Some(tag));
                child.children.splice(..0, comments.drain(..));
                node.children.push(child);
            }
            (NodeType::Element, None) if holds_tiles && (is_named("tile") || is_named("chunk")) => {
            }
            (NodeType::Element, None) => node.children.push(verbatim(child, Tag::Verbatim)),
            _ => comments.push(verbatim(child, Tag::Comment)),
        }
    }
    node.children.append(&mut comments);
    node.children.shrink_to_fit();
    if node.holds_text() && !holds_tiles {
        node.text =
            source.children().filter(Source::is_text).filter_map(|part| part.text()).collect();
    }
    // An old image layer has its offset in `x` and `y`, which JSON would not read so.
    if tag == Tag::ImageLayer && node.get("offsetx").or(node.get("offsety")).is_none() {
        for (old, new) in [("x", "offsetx"), ("y", "offsety")] {
            node.get(old).map(str::to_owned).into_iter().for_each(|value| node.set(new, value));
        }
    }
    node
}

fn add_attributes(node: &mut Node, source: Source<'_>) {
    node.attributes.reserve_exact(source.attributes().len());
    let mut add = |mut name: Cow<'static, str>, value: &str| {
        // Of two that differ only in their letter case, the first counts.
        while node.get(&name).is_some() {
            name += "_";
        }
        let value = value.into();
        node.attributes.push(Attribute { name, value, origin: Syntax::Xml, is_json: false });
    };
    let inherited = source.parent_element().map(|parent| parent.namespaces());
    if inherited.clone().is_none_or(|inherited| !inherited.eq(source.namespaces())) {
        for space in source.namespaces() {
            add(
                space.name().map_or("xmlns".into(), |name| format!("xmlns:{name}").into()),
                space.uri(),
            );
        }
    }
    for attribute in source.attributes() {
        let name = &source.document().input_text()[attribute.range_qname()];
        add(
            known(name).map_or_else(|| name.to_owned().into(), |known| known.name.into()),
            attribute.value(),
        );
    }
}

/// The comments and unknown elements that JSON has kept for an element, unless the text is anything else.
pub(super) fn kept_for(tag: Tag, text: &str) -> Option<Vec<Node>> {
    let file = format!("<kept>{text}</kept>");
    let document = crate::tiled::read::xml::parse(&file).ok()?;
    let children = element(document.root_element(), tag, None).children;
    let is_whole = children.iter().map(|child| child.text.len()).sum::<usize>() == text.len();
    (is_whole && !text.is_empty() && children.iter().all(|child| child.tag.is_verbatim()))
        .then_some(children)
}
