//! One option's value, as text or as JSON, read as whichever type is asked for.

use serde::de::value::SeqDeserializer;
use serde::de::{Deserialize, Deserializer, Error, IntoDeserializer, Visitor};
use serde_json::value::RawValue;

use super::InputError;
use super::whole_numbers::WholeNumbers;

/// Text is in the query syntax: `1,3` is a list, and `4:1` a square.
#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    Text(&'a str),
    Json(&'a RawValue),
}

impl<'a> Value<'a> {
    pub(super) fn is_null(self) -> bool {
        matches!(self, Self::Json(json) if json.get() == "null")
    }
}

/// Splits a list at commas, semicolons or white space. An empty item stays in, to be refused.
fn items(list: &str) -> Vec<&str> {
    let list = list.trim();
    let bare = list.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(list);
    let mut items = Vec::new();
    for item in bare.trim().split_terminator([',', ';']).map(str::trim) {
        let is_spaced_square = item.matches(':').count() == 1;
        if item.is_empty() || is_spaced_square {
            items.push(item);
        } else {
            items.extend(item.split_whitespace());
        }
    }
    items
}

fn visit_texts<'de, V: Visitor<'de>>(
    texts: Vec<&'de str>,
    visitor: V,
) -> Result<V::Value, InputError> {
    SeqDeserializer::new(texts.into_iter().map(Value::Text)).deserialize_any(visitor)
}

impl<'de> Deserializer<'de> for Value<'de> {
    type Error = InputError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, InputError> {
        match self {
            Self::Json(json) => {
                json.deserialize_any(WholeNumbers(visitor)).map_err(InputError::from_json)
            }
            Self::Text(text) => match (text.trim().parse(), text.trim().parse()) {
                (Ok(unsigned), _) => visitor.visit_u64(unsigned),
                (_, Ok(signed)) => visitor.visit_i64(signed),
                _ => visitor.visit_borrowed_str(text.trim()),
            },
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, InputError> {
        match self {
            Self::Text(text) if text.trim().eq_ignore_ascii_case("true") => {
                visitor.visit_bool(true)
            }
            Self::Text(text) if text.trim().eq_ignore_ascii_case("false") => {
                visitor.visit_bool(false)
            }
            _ => self.deserialize_any(visitor),
        }
    }

    /// Text stays as it was given, since the spaces around a drawn board can be cells.
    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, InputError> {
        match self {
            Self::Text(text) => visitor.visit_borrowed_str(text),
            Self::Json(_) => self.deserialize_any(visitor),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, InputError> {
        match self {
            Self::Text(text) => visitor.visit_borrowed_str(text.trim()),
            Self::Json(_) => self.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, InputError> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, InputError> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, InputError> {
        match self {
            Self::Text(text) => visit_texts(items(text), visitor),
            Self::Json(_) => self.deserialize_any(visitor),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        len: usize,
        visitor: V,
    ) -> Result<V::Value, InputError> {
        let Self::Text(text) = self else { return self.deserialize_any(visitor) };
        let parts: Vec<_> = text.split(':').collect();
        if parts.len() != len {
            return Err(Error::custom(format!(
                "`{text}` is not a square; write row:col, as in 4:1,3:3"
            )));
        }
        visit_texts(parts, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, InputError> {
        let given = String::deserialize(self)?;
        let name = spelled_as(&given, variants.iter().copied())
            .ok_or_else(|| Error::unknown_variant(&given, variants))?;
        visitor.visit_enum(name.into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char bytes byte_buf unit unit_struct
        tuple_struct map struct identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de, InputError> for Value<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// The name that `given` spells, whatever its letter case and its way of joining words.
pub fn spelled_as<'a>(given: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.trim()
            .bytes()
            .filter(|byte| !b"-_ ".contains(byte))
            .map(|byte| byte.to_ascii_lowercase())
    }
    names.into_iter().find(|name| letters(name).eq(letters(given)))
}
