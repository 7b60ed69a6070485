//! Writes elements as JSON.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::ser::{Error, Serialize, Serializer};
use serde_json::ser::PrettyFormatter;
use serde_json::value::RawValue;

use super::schema::{DATA_KEYS, Form, Held, Kind, OLD_KEYS, PICTURE_KEYS, XML_KEY, known};
use super::{Attribute, Node, Syntax, Tag, Unwritable};
use crate::files::format::json::{Json, whole_number};
use crate::tiled::properties::value::{color_text, parse_bool, parse_color, parse_number};

pub(super) fn text_of(root: &Node) -> Result<String, Unwritable> {
    if embeds_a_picture(root) {
        return Err(Unwritable::EmbeddedPicture);
    }
    let mut out =
        serde_json::Serializer::with_formatter(Vec::new(), PrettyFormatter::with_indent(b" "));
    Member::Element(root).serialize(&mut out).expect("the pieces of JSON were checked");
    let text = String::from_utf8(out.into_inner()).expect("only text was written") + "\n";
    // A group is two levels here and one in XML, and unknown keys bring their own.
    Json::parse(&text).map_err(|_| Unwritable::TooDeep)?;
    Ok(text)
}

fn embeds_a_picture(node: &Node) -> bool {
    node.tag == Tag::Image && node.child(Tag::Data).is_some()
        || node.children.iter().any(embeds_a_picture)
}

/// A value. An element becomes an object only when it is written, so the whole tree is never held twice.
enum Member<'a> {
    Text(Cow<'a, str>),
    Json(Cow<'a, str>),
    Element(&'a Node),
    Array(Vec<Self>),
    Object(Members<'a>),
}

/// In the order of their keys, as Tiled writes them.
type Members<'a> = BTreeMap<Cow<'a, str>, Member<'a>>;

impl Serialize for Member<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => out.serialize_str(text),
            Self::Json(json) => {
                serde_json::from_str::<&RawValue>(json).map_err(S::Error::custom)?.serialize(out)
            }
            Self::Element(node) => Object::of(node).members.serialize(out),
            Self::Array(items) => items.serialize(out),
            Self::Object(members) => members.serialize(out),
        }
    }
}

/// The object of an element, while it is put together.
struct Object<'a> {
    members: Members<'a>,
    /// Its comments and unknown elements.
    xml: String,
}

impl<'a> Object<'a> {
    fn of(node: &'a Node) -> Self {
        let mut object = Self { members: Members::new(), xml: String::new() };
        object.keep_xml(node);
        if let Some(kind) = node.tag.json_type() {
            object.add("type", Member::Text(kind.into()));
        }
        let is_property = matches!(node.tag, Tag::Property | Tag::Item);
        if is_property {
            object.add("value", value_of(node));
        } else if node.tag == Tag::Text {
            object.add("text", Member::Text((&*node.text).into()));
        }
        for &held in node.tag.children() {
            object.add_children(node, held);
        }
        for attribute in node.attributes.iter().filter(|own| !is_property || own.name != "value") {
            let is_taken = attribute.origin == Syntax::Xml && means_else(node.tag, &attribute.name);
            let key =
                if is_taken { attribute.name.clone() + "_" } else { (*attribute.name).into() };
            object.add(key, typed(attribute));
        }
        if node.get("template").is_none() {
            for &(name, value) in node.tag.defaults() {
                // Tiled 1.9 has `class` in its place.
                if name != "type" || node.get("class").is_none() {
                    object.members.entry(name.into()).or_insert_with(|| scalar(name, value));
                }
            }
        }
        if !object.xml.is_empty() {
            let xml = std::mem::take(&mut object.xml);
            object.add(XML_KEY, Member::Text(xml.into()));
        }
        object
    }

    /// Adds a member under a key that is free.
    fn add(&mut self, key: impl Into<Cow<'a, str>>, value: Member<'a>) {
        let mut key = key.into();
        while self.members.contains_key(&key) {
            key += "_";
        }
        self.members.insert(key, value);
    }

    /// Comments come first, as they do when this is read back.
    fn keep_xml(&mut self, node: &Node) {
        let pieces = node.tagged(Tag::Comment).chain(node.tagged(Tag::Verbatim));
        self.xml.extend(pieces.map(|piece| &*piece.text));
    }

    /// Keeps what is left of a child that has no object of its own.
    fn keep_rest(&mut self, child: &'a Node, used: &[&str]) {
        self.keep_xml(child);
        for attribute in child.attributes.iter().filter(|own| !used.contains(&&*own.name)) {
            let key = format!("{}_{}", child.tag.name(), attribute.name);
            self.add(key, Member::Text((&*attribute.value).into()));
        }
    }

    fn add_children(&mut self, node: &'a Node, Held { tag, key, form }: Held) {
        match (form, node.child(tag)) {
            (Form::Many, _) if !self.members.contains_key(key) => {
                let is_held = |child: &&Node| {
                    node.tag.children().iter().any(|held| held.key == key && held.tag == child.tag)
                };
                let items = elements(node.children.iter().filter(is_held));
                if !items.is_empty() || ["layers", "tilesets", "objects"].contains(&key) {
                    self.add(key, Member::Array(items));
                }
            }
            (Form::Wrapper, Some(_)) => {
                node.tagged(tag).for_each(|wrapper| self.keep_rest(wrapper, &[]));
                let held = node.tagged(tag).flat_map(|wrapper| &wrapper.children);
                let items = elements(held.filter(|child| !child.tag.is_verbatim()));
                if !items.is_empty() {
                    self.add(key, Member::Array(items));
                }
            }
            (Form::One, Some(child)) => self.add(key, Member::Element(child)),
            (Form::Flag, Some(child)) => {
                self.add(key, Member::Json("true".into()));
                self.keep_rest(child, &[]);
            }
            (Form::Points, Some(child)) => {
                let points = points(child.get("points").unwrap_or_default());
                self.keep_rest(child, if points.is_some() { &["points"] } else { &[] });
                self.add(key, Member::Array(points.unwrap_or_default()));
            }
            (Form::Picture, Some(image)) => self.add_picture(image),
            (Form::Data, Some(data)) => self.add_tiles(data),
            _ => {}
        }
    }

    fn add_picture(&mut self, image: &'a Node) {
        for (name, key) in PICTURE_KEYS {
            match image.get(name) {
                Some(color) if name == "trans" && !color.trim().is_empty() => {
                    self.add(
                        key,
                        Member::Text(format!("#{}", color.trim_matches([' ', '#'])).into()),
                    );
                }
                None if name != "source" => {}
                value => self.add(key, scalar(name, value.unwrap_or_default())),
            }
        }
        self.keep_rest(image, &PICTURE_KEYS.map(|(name, _)| name));
    }

    fn add_tiles(&mut self, data: &'a Node) {
        let is_binary = data.says("encoding", "base64");
        let tiles = |holder: &'a Node| match holder.text.trim() {
            text if is_binary => Member::Text(text.into()),
            numbers => Member::Json(format!("[{numbers}]").into()),
        };
        if is_binary {
            self.add("encoding", Member::Text("base64".into()));
            self.add(
                "compression",
                Member::Text(data.get("compression").unwrap_or_default().into()),
            );
        }
        if let Some(chunks) = data.child(Tag::Chunks) {
            chunks.attributes.iter().for_each(|start| self.add(&*start.name, typed(start)));
            let chunks = chunks.children.iter().map(|chunk| {
                let mut object = Self::of(chunk);
                object.add("data", tiles(chunk));
                Member::Object(object.members)
            });
            self.add("chunks", Member::Array(chunks.collect()));
        } else {
            self.add("data", tiles(data));
        }
        self.keep_rest(data, &DATA_KEYS);
    }
}

fn elements<'a>(nodes: impl Iterator<Item = &'a Node>) -> Vec<Member<'a>> {
    nodes.map(Member::Element).collect()
}

/// Whether an attribute that means nothing in XML would be read as something in JSON.
fn means_else(tag: Tag, name: &str) -> bool {
    let is = |key: &str| key.eq_ignore_ascii_case(name);
    let is_held = |held: &Held| match held.form {
        Form::Picture => PICTURE_KEYS.iter().any(|(_, key)| is(key)),
        Form::Data => DATA_KEYS.into_iter().any(is),
        _ => is(held.key),
    };
    tag.children().iter().any(is_held)
        || OLD_KEYS.into_iter().any(is)
        || is(XML_KEY)
        || tag == Tag::Text && is("text")
}

fn typed(attribute: &Attribute) -> Member<'_> {
    match attribute.is_json {
        true => Member::Json((&*attribute.value).into()),
        false => scalar(&attribute.name, &attribute.value),
    }
}

/// An attribute with the type that Tiled gives it. One that is malformed stays text.
fn scalar<'a>(name: &str, text: &'a str) -> Member<'a> {
    let json = match known(name).map(|known| known.kind) {
        Some(Kind::Number) => number(text),
        Some(Kind::Flag) => flag(text),
        Some(Kind::Numbers) => numbers(text).map(|all| format!("{all:?}").into()),
        _ => None,
    };
    json.map_or(Member::Text(text.into()), Member::Json)
}

/// As it is written, if JSON allows that.
fn number(text: &str) -> Option<Cow<'_, str>> {
    let text = text.trim();
    let value = parse_number(text)?;
    Some(match serde_json::from_str::<&RawValue>(text) {
        Ok(_) => text.into(),
        Err(_) => whole_number::<i64>(text).map_or(value.to_string(), |n| n.to_string()).into(),
    })
}

fn flag(text: &str) -> Option<Cow<'static, str>> {
    Some(if parse_bool(text.trim())? { "true" } else { "false" }.into())
}

/// The terrains at a tile's corners, where an empty one is −1; or its Wang colors, which before 1.5 are the digits of one number.
fn numbers(text: &str) -> Option<Vec<i64>> {
    if let Some(digits) = text.strip_prefix("0x") {
        let packed = u32::from_str_radix(digits, 16).ok()?;
        return Some((0..8).map(|place| i64::from(packed >> (4 * place) & 15)).collect());
    }
    text.split(',')
        .map(|part| if part.is_empty() { Some(-1) } else { whole_number(part) })
        .collect()
}

fn points(text: &str) -> Option<Vec<Member<'_>>> {
    let points = text.split_whitespace().map(|pair| {
        let (x, y) = pair.split_once(',')?;
        Some(Member::Json(format!(r#"{{"x": {}, "y": {}}}"#, number(x)?, number(y)?).into()))
    });
    points.collect()
}

/// The value of a property or of a list's item.
fn value_of(node: &Node) -> Member<'_> {
    let is = |kind| node.says("type", kind);
    if is("list") {
        return Member::Array(elements(node.tagged(Tag::Item)));
    } else if is("class") {
        let members = node.tagged(Tag::Properties).flat_map(|list| list.tagged(Tag::Property));
        let named = |member| (Node::get(member, "name").unwrap_or_default().into(), bare(member));
        return Member::Object(members.map(named).collect());
    }
    let text = node.value();
    let json = if node.attributes.iter().any(|own| own.name == "value" && own.is_json) {
        Some(text.into())
    } else if is("int") || is("object") {
        whole_number::<i64>(text).map(|number| number.to_string().into())
    } else if is("float") {
        number(text)
    } else {
        flag(text).filter(|_| is("bool"))
    };
    json.map_or(Member::Text(text.into()), Member::Json)
}

/// A member of a class has no type, so a color is only its text. That is spelled as Tiled would.
fn bare(member: &Node) -> Member<'_> {
    match parse_color(member.value().trim()).filter(|_| member.says("type", "color")) {
        Some(color) => Member::Text(color_text(color).into()),
        None => value_of(member),
    }
}
