//! Properties as elements.

use std::collections::BTreeMap;

use super::{Node, Tag};
use crate::tiled::{Properties, Property, Value};

/// The `properties` element of those that are set.
pub(in crate::tiled) fn list(properties: &Properties) -> Node {
    Node::new(Tag::Properties).with_children(properties.own().iter().map(element).collect())
}

pub(in crate::tiled) fn element(property: &Property) -> Node {
    let mut node = Node::new(Tag::Property).with("name", &property.name);
    fill(&mut node, &property.value, property.custom_type.as_deref());
    node
}

/// Gives a property or a list's item its type and its value.
fn fill(node: &mut Node, value: &Value, custom_type: Option<&str>) {
    match value {
        Value::String(_) => _ = node.remove("type"),
        Value::Int(_) => node.set("type", "int"),
        Value::Float(_) => node.set("type", "float"),
        Value::Bool(_) => node.set("type", "bool"),
        Value::Color(_) => node.set("type", "color"),
        Value::File(_) => node.set("type", "file"),
        Value::Object(_) => node.set("type", "object"),
        Value::Class(_) => node.set("type", "class"),
        Value::List(_) => node.set("type", "list"),
    }
    if let Some(name) = custom_type {
        node.set("propertytype", name);
    }
    match value {
        Value::Class(members) if members.own().is_empty() => {}
        Value::Class(members) => node.children.push(list(members)),
        Value::List(items) => node.children.extend(items.iter().map(|value| {
            let mut item = Node::new(Tag::Item);
            fill(&mut item, value, None);
            item
        })),
        value => node.set_value(value),
    }
}

/// Replaces some of a holder's properties in their places, or removes them. Those that it lacks go at the end.
pub(in crate::tiled) fn replace(holder: &mut Node, mut changed: BTreeMap<&str, Option<Node>>) {
    if changed.is_empty() {
        return;
    }
    for list in holder.children.iter_mut().filter(|child| child.tag == Tag::Properties) {
        list.children.retain_mut(|old| {
            let name = old.get("name").unwrap_or_default();
            match changed.get_mut(name).filter(|_| old.tag == Tag::Property).map(Option::take) {
                Some(Some(mut new)) => {
                    carry_types(old, &mut new);
                    new.children.extend(old.take(Tag::is_verbatim));
                    *old = new;
                    true
                }
                Some(None) => false,
                None => true,
            }
        });
    }
    holder.child_mut(Tag::Properties).children.extend(changed.into_values().flatten());
    holder.children.retain(|child| child.tag != Tag::Properties || !child.children.is_empty());
}

/// A [`Value`] does not say which enum or class a list's item is of. So an item takes that from the old one with the same content,
/// or else from the one in its place, or else from the last of its type.
fn carry_types(old: &Node, new: &mut Node) {
    let members = old.tagged(Tag::Properties).flat_map(|list| list.tagged(Tag::Property));
    let members = BTreeMap::from_iter(members.map(|member| (member.get("name"), member)));
    let items = Vec::from_iter(old.tagged(Tag::Item));
    let by_content = BTreeMap::from_iter(items.iter().map(|&item| (content(item), item)));
    let by_type = BTreeMap::from_iter(items.iter().map(|&item| (item.get("type"), item)));
    for (place, child) in new.children.iter_mut().enumerate() {
        if child.tag == Tag::Properties {
            for member in &mut child.children {
                if let Some(old) = members.get(&member.get("name")).copied() {
                    carry_types(old, member);
                }
            }
            continue;
        }
        let is_alike = |old: &&&Node| old.get("type") == child.get("type");
        let same = items
            .get(place)
            .filter(|old| content(old) == content(child))
            .or(by_content.get(&content(child)));
        let found = same.or(items.get(place).filter(is_alike)).or(by_type.get(&child.get("type")));
        if let Some(old) = found.copied() {
            old.get("propertytype").into_iter().for_each(|name| child.set("propertytype", name));
            carry_types(old, child);
        }
    }
}

/// The names, types and values in an element, in one text.
fn content(node: &Node) -> String {
    let inner = node.children.iter().filter(|child| !child.tag.is_verbatim()).map(content);
    format!(
        "{:?}[{}]",
        (node.get("name"), node.get("type"), node.value()),
        String::from_iter(inner)
    )
}
