//! An element with its attributes and children.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

use super::Syntax;
use super::schema::Tag;
use crate::files::format::json::whole_number;

#[derive(Clone)]
pub(in crate::tiled) struct Node {
    pub(in crate::tiled) tag: Tag,
    pub(in crate::tiled) attributes: Vec<Attribute>,
    pub(in crate::tiled) children: Vec<Self>,
    pub(in crate::tiled) text: String,
}

#[derive(Clone)]
pub(in crate::tiled) struct Attribute {
    /// In Tiled's spelling, if Tiled knows it. No two of an element are the same.
    pub(in crate::tiled) name: Cow<'static, str>,
    pub(in crate::tiled) value: Box<str>,
    /// The format in which the name is known to be allowed.
    pub(in crate::tiled) origin: Syntax,
    /// Whether the value is a piece of JSON that XML has no form for.
    pub(in crate::tiled) is_json: bool,
}

impl Node {
    pub(in crate::tiled) const fn new(tag: Tag) -> Self {
        Self { tag, attributes: Vec::new(), children: Vec::new(), text: String::new() }
    }

    pub(in crate::tiled) fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.set(name, value);
        self
    }

    pub(in crate::tiled) fn with_text(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }

    pub(in crate::tiled) fn with_children(self, children: Vec<Self>) -> Self {
        Self { children, ..self }
    }

    pub(in crate::tiled) fn get(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|attribute| attribute.name == name);
        found.map(|attribute| &*attribute.value)
    }

    pub(in crate::tiled) fn whole<T: FromStr>(&self, name: &str) -> Option<T> {
        whole_number(self.get(name)?)
    }

    /// Whether an attribute is this one of Tiled's words.
    pub(in crate::tiled) fn says(&self, name: &str, word: &str) -> bool {
        self.get(name).is_some_and(|value| value.trim().eq_ignore_ascii_case(word))
    }

    pub(in crate::tiled) fn set(&mut self, name: &'static str, value: impl Display) {
        let value = value.to_string();
        let new = Attribute {
            name: name.into(),
            value: value.into(),
            origin: Syntax::Xml,
            is_json: false,
        };
        match self.attributes.iter_mut().find(|attribute| attribute.name == name) {
            Some(old) => *old = new,
            None => self.attributes.push(new),
        }
    }

    pub(in crate::tiled) fn remove(&mut self, name: &str) -> Option<Box<str>> {
        let place = self.attributes.iter().position(|attribute| attribute.name == name)?;
        Some(self.attributes.remove(place).value)
    }

    pub(in crate::tiled) fn tagged(&self, tag: Tag) -> impl DoubleEndedIterator<Item = &Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    /// The last child with this tag, which is the one that counts.
    pub(in crate::tiled) fn child(&self, tag: Tag) -> Option<&Self> {
        self.tagged(tag).next_back()
    }

    /// The same, which is added if there is none.
    pub(in crate::tiled) fn child_mut(&mut self, tag: Tag) -> &mut Self {
        let found = self.children.iter().rposition(|child| child.tag == tag);
        let place = found.unwrap_or_else(|| self.insert(Self::new(tag)));
        &mut self.children[place]
    }

    /// Adds a child where Tiled would write it, and gives its place.
    pub(in crate::tiled) fn insert(&mut self, child: Self) -> usize {
        let rank = |tag: Tag| self.tag.children().iter().position(|held| held.tag == tag);
        let before = self.children.iter().rposition(|other| rank(other.tag) <= rank(child.tag));
        let place = before.map_or(0, |before| before + 1);
        self.children.insert(place, child);
        place
    }

    /// Takes out the children with some tags.
    pub(in crate::tiled) fn take(&mut self, is_wanted: fn(Tag) -> bool) -> Vec<Self> {
        self.children.extract_if(.., |child| is_wanted(child.tag)).collect()
    }

    /// Whether the space between its tags is its value. Otherwise that only sets its children apart.
    pub(in crate::tiled) fn holds_text(&self) -> bool {
        matches!(self.tag, Tag::Property | Tag::Item | Tag::Text | Tag::Data | Tag::Chunk)
            && self.children.iter().all(|child| child.tag.is_verbatim())
    }

    /// The value of a property or a list's item. The oldest files call it `default`.
    pub(in crate::tiled) fn value(&self) -> &str {
        self.get("value").or(self.get("default")).unwrap_or(&self.text)
    }

    pub(in crate::tiled) fn set_value(&mut self, value: impl Display) {
        self.text.clear();
        self.set("value", value);
    }
}
