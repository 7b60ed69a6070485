//! The custom properties of maps, layers, tilesets, tiles and objects.

pub(super) mod value;

use std::iter::FusedIterator;
use std::ops::Deref;
use std::sync::Arc;

use value::Value;

/// A named value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Property {
    /// Its name.
    pub name: String,
    /// Its value.
    pub value: Value,
    /// The name of its enum or class, if it has one.
    pub custom_type: Option<String>,
    /// If the project defines its enum: the name that the value stands for, or that of each flag that is set.
    pub choices: Vec<Arc<str>>,
}

/// Properties by name, with the defaults of their holder's class. A clone shares them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties {
    /// In the order of their names.
    own: Arc<[Property]>,
    defaults: Option<Arc<Self>>,
}

impl Properties {
    /// `own` must be in the order of the names.
    pub(super) fn new(own: Vec<Property>) -> Self {
        if own.is_empty() { Self::default() } else { Self { own: own.into(), defaults: None } }
    }

    pub(super) fn with_defaults(self, defaults: Option<Arc<Self>>) -> Self {
        Self { defaults, ..self }
    }

    pub(super) fn defaults(&self) -> Option<&Arc<Self>> {
        self.defaults.as_ref()
    }

    /// Those that were set, and then each layer of defaults.
    fn layers(&self) -> impl Iterator<Item = &[Property]> {
        std::iter::successors(Some(self), |layer| layer.defaults.as_deref())
            .map(|layer| &*layer.own)
    }

    /// The property with exactly this name.
    pub(super) fn find(&self, name: &str) -> Option<&Property> {
        self.layers().find_map(|layer| {
            layer
                .binary_search_by(|property| property.name.as_str().cmp(name))
                .ok()
                .map(|at| &layer[at])
        })
    }

    /// The value of the property with exactly this name.
    #[must_use]
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.find(name).map(|property| &property.value)
    }

    /// All of them, in the order of their names.
    pub fn iter(&self) -> PropertiesIter<'_> {
        PropertiesIter(self.layers().collect())
    }

    /// Those that were set, without any defaults.
    pub(super) fn own(&self) -> &[Property] {
        &self.own
    }
}

impl<'a> IntoIterator for &'a Properties {
    type Item = &'a Property;
    type IntoIter = PropertiesIter<'a>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// Properties in the order of their names; see [`Properties::iter`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct PropertiesIter<'a>(Vec<&'a [Property]>);

impl<'a> Iterator for PropertiesIter<'a> {
    type Item = &'a Property;

    fn next(&mut self) -> Option<&'a Property> {
        let first = self
            .0
            .iter()
            .filter_map(|layer| layer.first())
            .min_by_key(|property| &property.name)?;
        for layer in &mut self.0 {
            if layer.first().is_some_and(|property| property.name == first.name) {
                *layer = &layer[1..];
            }
        }
        Some(first)
    }
}

impl FusedIterator for PropertiesIter<'_> {}

/// The members of a class's value. JSON does not store their types, so those take no part in equality.
#[derive(Clone, Debug)]
pub struct Members(pub(super) Properties);

impl Deref for Members {
    type Target = Properties;

    fn deref(&self) -> &Properties {
        &self.0
    }
}

impl PartialEq for Members {
    fn eq(&self, other: &Self) -> bool {
        self.iter().count() == other.iter().count()
            && self
                .iter()
                .zip(other.iter())
                .all(|(a, b)| a.name == b.name && a.value.is_like(&b.value))
    }
}
