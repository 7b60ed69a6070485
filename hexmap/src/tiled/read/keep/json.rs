//! The objects of JSON as elements. The forms from before Tiled 1.2 become today's.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::xml::kept_for;
use crate::files::format::json::{Json, Object, whole_number};
use crate::tiled::document::schema::{
    DATA_KEYS, Form, Held, Kind, OLD_KEYS, PICTURE_KEYS, XML_KEY, known,
};
use crate::tiled::document::{Attribute, Node, Syntax, Tag, properties};
use crate::tiled::properties::value::{parse_bool, parse_number};
use crate::tiled::read::element::Element;
use crate::tiled::read::{Reader, fields};

impl Reader<'_> {
    pub(super) fn element(&mut self, object: &Object<'_>, tag: Tag) -> Node {
        let mut node = Node::new(tag);
        // The keys that have become something other than attributes.
        let mut used = Vec::from_iter(tag.json_type().map(|_| "type"));
        let xml = object.last(XML_KEY).and_then(|xml| kept_for(tag, &xml.string("").ok()?));
        if let Some(pieces) = xml {
            node.children = pieces;
            used.push(XML_KEY);
        }
        for &held in tag.children() {
            if !used.contains(&held.key) {
                self.add_children(&mut node, object, held, &mut used);
            }
        }
        if tag == Tag::Text {
            node.text = fields::text(object, "text");
            used.push("text");
        }
        node.attributes = attributes(object, &used);
        if node.get("template").is_none() {
            let is_default = |own: &Attribute| {
                tag.defaults().iter().any(|&(name, value)| own.name == name && *own.value == *value)
            };
            node.attributes.retain(|own| own.is_json || !is_default(own));
        }
        match tag {
            Tag::Property | Tag::Item => self.add_value(&mut node, object),
            // Without an offset, XML would take these for one.
            Tag::ImageLayer if node.get("x").or(node.get("y")).is_some() => {
                node.set("offsetx", node.get("offsetx").unwrap_or("0").to_owned());
            }
            _ => {}
        }
        node.children.shrink_to_fit();
        node
    }

    fn add_children(
        &mut self,
        node: &mut Node,
        object: &Object<'_>,
        Held { tag, key, form }: Held,
        used: &mut Vec<&'static str>,
    ) {
        let value = object.last(key);
        let is_old = value.is_some_and(|value| value.text.starts_with('{'));
        let items = || object.children(key).into_iter().flatten();
        match (form, value) {
            (Form::Data, _) => {
                used.extend(DATA_KEYS);
                node.children.push(encoding_of(object));
            }
            (Form::Many, _) if tag == Tag::Tile => {
                used.extend(&OLD_KEYS[1..]);
                let mut tiles: Vec<Node> = if is_old {
                    let keyed = self.keyed_by_id(Some(object), key);
                    keyed.iter().map(|(id, tile)| self.element(tile, tag).with("id", id)).collect()
                } else {
                    items().map(|tile| self.element(&tile, tag)).collect()
                };
                self.add_old_tile_properties(&mut tiles, object);
                node.children.extend(tiles);
            }
            (Form::Value, _) | (_, None) => {}
            (Form::Picture, Some(_)) => {
                used.extend(PICTURE_KEYS.map(|(_, key)| key));
                node.children.push(picture_of(object));
            }
            (Form::Flag, Some(value)) => match parse_bool(value.scalar().trim()) {
                Some(is_set) => node.children.extend(is_set.then(|| Node::new(tag))),
                None => return,
            },
            // What is neither an object nor an array stays an attribute.
            (_, Some(value)) if !value.text.starts_with(['{', '[']) => return,
            (Form::Points, _) => {
                let pairs = items().map(|point| {
                    let part = |name| parse_number(fields::text(&point, name).trim());
                    format!("{},{}", part("x").unwrap_or(0.0), part("y").unwrap_or(0.0))
                });
                node.children.push(Node::new(tag).with("points", Vec::from_iter(pairs).join(" ")));
            }
            (Form::Wrapper, _) if tag == Tag::Properties && is_old => {
                used.push(OLD_KEYS[0]);
                node.children.push(properties::list(&self.raw_properties(object)));
            }
            (Form::Wrapper, _) => {
                let inner = tag.children()[0].tag;
                let held = Vec::from_iter(items().map(|item| self.element(&item, inner)));
                node.children
                    .extend((!held.is_empty()).then(|| Node::new(tag).with_children(held)));
            }
            (Form::One | Form::Many, _) => {
                // The kinds of layers share a key.
                let kinds = node.tag.children().iter().filter(|held| held.key == key);
                for item in items() {
                    let kind = fields::text(&item, "type");
                    let is_its = |held: &&Held| {
                        held.tag
                            .layer_type()
                            .is_some_and(|own| own.eq_ignore_ascii_case(kind.trim()))
                    };
                    let tag = kinds.clone().find(is_its).map_or(tag, |held| held.tag);
                    node.children.push(self.element(&item, tag));
                }
            }
        }
        used.push(key);
    }

    fn add_old_tile_properties(&mut self, tiles: &mut Vec<Node>, tileset: &Object<'_>) {
        let types = BTreeMap::from_iter(self.keyed_by_id(Some(tileset), "tilepropertytypes"));
        let ids =
            tiles.iter().zip(0..).filter_map(|(tile, place)| Some((tile.whole("id")?, place)));
        let mut places = BTreeMap::<u32, usize>::from_iter(ids);
        for (id, values) in self.keyed_by_id(Some(tileset), "tileproperties") {
            let place = *places.entry(id).or_insert_with(|| {
                tiles.push(Node::new(Tag::Tile).with("id", id));
                tiles.len() - 1
            });
            let own = self.old_properties(&values, types.get(&id).map(|types| types.whole));
            *tiles[place].child_mut(Tag::Properties) = properties::list(&own);
        }
    }

    fn add_value(&mut self, node: &mut Node, entry: &Object<'_>) {
        if node.says("type", "list") {
            let items = entry.children("value").into_iter().flatten();
            node.children.extend(items.map(|item| self.element(&item, Tag::Item)));
        } else if node.says("type", "class") || fields::text(entry, "type").trim().is_empty() {
            entry.last("value").into_iter().for_each(|value| self.add_untyped(node, value));
        } else if let Some((value, _)) = entry.value("value") {
            node.set_value(value);
        }
    }

    /// Gives a property, a member or an item a value whose type JSON does not state.
    fn add_untyped(&mut self, node: &mut Node, value: Json<'_>) {
        if let Some(object) = value.as_object() {
            node.set("type", "class");
            let members = Vec::from_iter(object.members.iter().map(|(name, value)| {
                let mut member = Node::new(Tag::Property).with("name", name);
                self.add_untyped(&mut member, *value);
                member
            }));
            node.children.extend(
                (!members.is_empty()).then(|| Node::new(Tag::Properties).with_children(members)),
            );
        } else if let Some(items) = value.as_array() {
            node.set("type", "list");
            for value in items {
                let typed = value.as_object().filter(|item| item.last("type").is_some());
                let mut item = typed
                    .as_ref()
                    .map_or(Node::new(Tag::Item), |typed| self.element(typed, Tag::Item));
                if typed.is_none() {
                    self.add_untyped(&mut item, value);
                }
                node.children.push(item);
            }
        } else {
            match value.text {
                "true" | "false" => node.set("type", "bool"),
                text if text.parse::<i64>().is_ok() => node.set("type", "int"),
                text if parse_number(text).is_some() => node.set("type", "float"),
                _ => _ = node.remove("type"),
            }
            // What is neither of those nor a string, such as `null`, stays a piece of JSON.
            let attribute = as_attribute("value".into(), value);
            node.attributes.push(Attribute {
                is_json: attribute.is_json && node.get("type").is_none(),
                ..attribute
            });
        }
    }
}

/// A layer's `data` element.
fn encoding_of(layer: &Object<'_>) -> Node {
    let [encoding, compression] = ["encoding", "compression"].map(|key| fields::text(layer, key));
    let mut data = Node::new(Tag::Data);
    data.set("encoding", if encoding.trim().is_empty() { "csv" } else { &encoding });
    if !compression.is_empty() {
        data.set("compression", compression);
    }
    data
}

fn picture_of(holder: &Object<'_>) -> Node {
    let mut image = Node::new(Tag::Image);
    for (name, key) in PICTURE_KEYS {
        match holder.last(key).map(|value| as_attribute(name.into(), value).value) {
            Some(color) if name == "trans" => image.set(name, color.trim_start_matches('#')),
            Some(value) => image.set(name, value),
            None => {}
        }
    }
    image
}

/// Tiled's own in its order, and then the unknown ones. Of two with one key the later counts.
fn attributes(object: &Object<'_>, used: &[&str]) -> Vec<Attribute> {
    let mut all = BTreeMap::new();
    for (key, value) in &object.members {
        if !used.iter().any(|used| used.eq_ignore_ascii_case(key)) {
            let place = match known(key) {
                Some(known) => (known.rank, Cow::Borrowed(known.name)),
                None => (usize::MAX, key.clone().into()),
            };
            all.insert(place, *value);
        }
    }
    // To the reader, `null` is absent.
    all.retain(|&(rank, _), value| rank == usize::MAX || value.text != "null");
    all.into_iter().map(|((_, name), value)| as_attribute(name, value)).collect()
}

/// A value as XML has it, if it has the type that Tiled gives it.
fn as_attribute(name: Cow<'static, str>, value: Json<'_>) -> Attribute {
    let kind = known(&name).map(|known| known.kind);
    let text = match (kind, value.text) {
        (_, string) if string.starts_with('"') => Some(value.scalar()),
        (Some(Kind::Flag), word) => {
            parse_bool(word).map(|is_set| if is_set { "1" } else { "0" }.into())
        }
        (Some(Kind::Number), number) if parse_number(number).is_some() => {
            Some(number.strip_suffix(".0").unwrap_or(number).into())
        }
        (Some(Kind::Numbers), _) => between_commas(value).map(Cow::Owned),
        _ => None,
    };
    let is_json = text.is_none();
    Attribute {
        name,
        value: text.unwrap_or(value.text.into()).into(),
        origin: Syntax::Json,
        is_json,
    }
}

/// An array of whole numbers, of which −1 is left empty.
fn between_commas(array: Json<'_>) -> Option<String> {
    let parts = array.as_array().filter(|items| !items.is_empty())?.into_iter().map(|item| {
        whole_number::<i64>(item.text).map(|n| if n == -1 { String::new() } else { n.to_string() })
    });
    Some(parts.collect::<Option<Vec<_>>>()?.join(","))
}
