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
pub(in crate::tiled) fn fill(node: &mut Node, value: &Value, custom_type: Option<&str>) {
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
