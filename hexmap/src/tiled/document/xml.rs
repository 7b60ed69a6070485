//! Writes elements as XML.

use std::borrow::Cow;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesStart, BytesText, Event};

use super::{Attribute, Node, Syntax, Tag, Unwritable};
use crate::limits::{MAX_NESTING, MAX_XML_ATTRIBUTES};

pub(super) fn text_of(root: &Node) -> Result<String, Unwritable> {
    let mut out = Output(Writer::new(Vec::new()));
    out.event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)));
    out.element(root, 0)?;
    out.new_line(0);
    Ok(String::from_utf8(out.0.into_inner()).expect("only text was written"))
}

/// Refuses the characters that XML 1.0 does not have, not even escaped.
pub(in crate::tiled) fn check_text(text: &str) -> Result<&str, Unwritable> {
    let is_allowed =
        |letter: &char| matches!(letter, '\t' | '\n' | '\r' | ' '..='\u{FFFD}' | '\u{10000}'..);
    match text.chars().find(|letter| !is_allowed(letter)) {
        Some(letter) => Err(Unwritable::Character { letter, text: text.into() }),
        None => Ok(text),
    }
}

struct Output(Writer<Vec<u8>>);

impl Output {
    fn event(&mut self, event: Event<'_>) {
        self.0.write_event(event).expect("a vector takes any bytes");
    }

    fn verbatim(&mut self, xml: &str) {
        self.0.get_mut().extend(xml.as_bytes());
    }

    /// The library would also indent inside an element whose text is its value.
    fn new_line(&mut self, depth: usize) {
        self.0.get_mut().push(b'\n');
        self.0.get_mut().extend(std::iter::repeat_n(b' ', depth));
    }

    fn element(&mut self, node: &Node, depth: usize) -> Result<(), Unwritable> {
        if depth == MAX_NESTING {
            return Err(Unwritable::TooDeep);
        } else if node.attributes.len() > MAX_XML_ATTRIBUTES {
            return Err(Unwritable::TooManyAttributes);
        }
        for comment in node.tagged(Tag::Comment) {
            self.new_line(depth);
            self.verbatim(&comment.text);
        }
        let mut start = BytesStart::new(node.tag.name());
        for attribute in &node.attributes {
            start.push_attribute((&*name_of(attribute), check_text(&attribute.value)?));
        }
        self.new_line(depth);
        let mut children =
            node.children.iter().filter(|child| child.tag != Tag::Comment).peekable();
        if children.peek().is_none() && node.text.is_empty() {
            self.event(Event::Empty(start));
            return Ok(());
        }
        self.event(Event::Start(start.borrow()));
        self.event(Event::Text(BytesText::new(check_text(&node.text)?)));
        let is_indented = !node.holds_text();
        for child in children {
            if child.tag != Tag::Verbatim {
                self.element(child, depth + 1)?;
                continue;
            } else if is_indented {
                self.new_line(depth + 1);
            }
            self.verbatim(&child.text);
        }
        if is_indented {
            self.new_line(depth);
        }
        self.event(Event::End(start.to_end()));
        Ok(())
    }
}

/// A key of JSON may be any text. A character that cannot be in a name becomes `_x`, its number and `_`, as in SQL's XML.
fn name_of(Attribute { name, origin, .. }: &Attribute) -> Cow<'_, str> {
    let is_plain = |(at, letter): (usize, char)| match letter {
        _ if at == 0 && name.starts_with("xmlns") => false,
        '_' => !name[at..].starts_with("_x"),
        '-' | '.' | '0'..='9' => at > 0,
        _ => letter.is_ascii_alphabetic(),
    };
    if name.is_empty() {
        return "_x_".into();
    } else if *origin == Syntax::Xml || name.char_indices().all(is_plain) {
        return Cow::Borrowed(name);
    }
    let spelled = |(at, letter): (usize, char)| match is_plain((at, letter)) {
        true => letter.to_string(),
        false => format!("_x{:04X}_", u32::from(letter)),
    };
    name.char_indices().map(spelled).collect()
}
