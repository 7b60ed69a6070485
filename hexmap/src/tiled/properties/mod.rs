//! The custom properties of maps, layers, tilesets, tiles and objects.

pub(super) mod value;

use std::iter::FusedIterator;
use std::mem::discriminant;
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
    /// In the order of their names. `None` if there are none.
    own: Option<Arc<Vec<Property>>>,
    defaults: Option<Arc<Self>>,
}

impl Properties {
    /// `own` must be in the order of the names.
    pub(super) fn new(mut own: Vec<Property>) -> Self {
        own.shrink_to_fit();
        Self { own: (!own.is_empty()).then(|| own.into()), defaults: None }
    }

    pub(super) fn with_defaults(self, defaults: Option<Arc<Self>>) -> Self {
        Self { defaults, ..self }
    }

    pub(super) fn defaults(&self) -> Option<&Arc<Self>> {
        self.defaults.as_ref()
    }

    /// Those that were set, and then each layer of defaults.
    fn layers(&self) -> impl Iterator<Item = &[Property]> {
        std::iter::successors(Some(self), |layer| layer.defaults.as_deref()).map(Self::own)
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
    ///
    /// ```
    /// use hexmap::tiled::{Properties, Value};
    ///
    /// let mut properties = Properties::default();
    /// properties.set("locked", true);
    /// assert_eq!(properties.get("locked").and_then(Value::as_bool), Some(true));
    /// ```
    #[must_use]
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.find(name).map(|property| &property.value)
    }

    /// Sets a property. If it is of an enum or a class, and keeps its kind of value, it stays so.
    ///
    /// ```
    /// use hexmap::tiled::Properties;
    ///
    /// let mut properties = Properties::default();
    /// properties.set("cost", 3);
    /// assert_eq!(properties.get("cost").and_then(|cost| cost.as_int()), Some(3));
    /// ```
    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        let value = value.into();
        let old = self.find(name).filter(|old| discriminant(&old.value) == discriminant(&value));
        self.put(name, value, old.and_then(|old| old.custom_type.clone()));
    }

    /// Sets a property whose type is one of the project's enums or classes.
    pub fn set_custom(&mut self, name: &str, custom_type: &str, value: impl Into<Value>) {
        self.put(name, value.into(), Some(custom_type.into()));
    }

    fn put(&mut self, name: &str, value: Value, custom_type: Option<String>) {
        let property = Property { name: name.into(), value, custom_type, choices: Vec::new() };
        match (self.place_of(name), Arc::make_mut(self.own.get_or_insert_default())) {
            (Ok(place), own) => own[place] = property,
            (Err(place), own) => own.insert(place, property),
        }
    }

    /// Takes out a property that is set, and gives its value. The default of a class shows again.
    ///
    /// ```
    /// use hexmap::tiled::Properties;
    ///
    /// let mut properties = Properties::default();
    /// properties.set("locked", true);
    /// assert!(properties.remove("locked").is_some() && properties.get("locked").is_none());
    /// ```
    pub fn remove(&mut self, name: &str) -> Option<Value> {
        let place = self.place_of(name).ok()?;
        let removed = Arc::make_mut(self.own.as_mut()?).remove(place);
        self.own.take_if(|own| own.is_empty());
        Some(removed.value)
    }

    fn place_of(&self, name: &str) -> Result<usize, usize> {
        self.own().binary_search_by(|property| property.name.as_str().cmp(name))
    }

    /// All of them, in the order of their names.
    pub fn iter(&self) -> PropertiesIter<'_> {
        PropertiesIter(self.layers().collect())
    }

    /// Those that were set, without any defaults.
    pub(super) fn own(&self) -> &[Property] {
        self.own.as_deref().map_or(&[], Vec::as_slice)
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
pub struct ClassValue(pub(super) Properties);

impl Deref for ClassValue {
    type Target = Properties;

    fn deref(&self) -> &Properties {
        &self.0
    }
}

impl PartialEq for ClassValue {
    fn eq(&self, other: &Self) -> bool {
        self.iter().count() == other.iter().count()
            && self
                .iter()
                .zip(other.iter())
                .all(|(a, b)| a.name == b.name && a.value.is_like(&b.value))
    }
}
