//! A request's named options, gathered from its query and its JSON body.

use std::borrow::Cow;
use std::fmt;

use serde::de::{
    DeserializeOwned, DeserializeSeed, Deserializer, Error, IntoDeserializer, MapAccess, Visitor,
};

use super::InputError;
use super::value::{Value, spelled_as};

/// More fields than any request type has. It keeps a body of tiny fields from filling memory.
const MAX_BODY_FIELDS: usize = 64;

type Field<'a> = (Cow<'a, str>, Value<'a>);

/// Reads a struct from a URL's query and a JSON body. Either may be empty.
pub fn from_request<T: DeserializeOwned>(query: &str, body: &[u8]) -> Result<T, InputError> {
    let pairs: Vec<_> = form_urlencoded::parse(query.as_bytes()).collect();
    let mut fields = body_fields(body).map_err(|error| {
        InputError::custom(format!(
            r#"body: {error}; send one JSON object in UTF-8, such as {{"name": 1}}"#
        ))
    })?;
    fields.extend(pairs.iter().map(|(name, text)| (name.clone(), Value::text(text))));
    T::deserialize(Fields { remaining: fields.into_iter(), known: &[], current: None })
}

fn body_fields(body: &[u8]) -> serde_json::Result<Vec<Field<'_>>> {
    let body = super::without_byte_order_mark(body);
    if body.trim_ascii().is_empty() {
        return Ok(Vec::new());
    }
    let mut json = serde_json::Deserializer::from_slice(body);
    let fields = json.deserialize_map(BodyFields)?;
    json.end().map(|()| fields)
}

/// Collects an object's fields without parsing their values, and keeps repeated names.
struct BodyFields;

impl<'de> Visitor<'de> for BodyFields {
    type Value = Vec<Field<'de>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        while let Some((name, json)) = map.next_entry()? {
            if fields.len() == MAX_BODY_FIELDS {
                return Err(Error::custom(format!("more than {MAX_BODY_FIELDS} fields")));
            }
            fields.push((name, Value::Json(json)));
        }
        Ok(fields)
    }
}

/// Presents the fields to a derived `Deserialize`, and refuses any that the struct lacks.
struct Fields<'a> {
    remaining: std::vec::IntoIter<Field<'a>>,
    known: &'static [&'static str],
    current: Option<(&'static str, Value<'a>)>,
}

impl<'de> Deserializer<'de> for Fields<'de> {
    type Error = InputError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, InputError> {
        visitor.visit_map(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, InputError> {
        visitor.visit_map(Self { known, ..self })
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de> MapAccess<'de> for Fields<'de> {
    type Error = InputError;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, InputError> {
        let Some((given, value)) = self.remaining.next() else { return Ok(None) };
        let name = spelled_as(&given, self.known)
            .ok_or_else(|| Error::unknown_field(&given, self.known))?;
        self.current = Some((name, value));
        seed.deserialize(name.into_deserializer()).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(
        &mut self,
        seed: V,
    ) -> Result<V::Value, InputError> {
        let (name, value) = self.current.take().expect("serde asks for a key before its value");
        seed.deserialize(value).map_err(|error| error.in_field(name))
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, Default, PartialEq, Deserialize)]
    struct Sample {
        max_pick: Option<u32>,
        moves: Option<Vec<u32>>,
        fixed: Option<Vec<(u32, u32)>>,
        unique: Option<bool>,
        game: Option<Game>,
    }

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    enum Game {
        ConnectFour,
    }

    fn read(query: &str, body: &str) -> Result<Sample, String> {
        from_request(query, body.as_bytes()).map_err(|error| error.to_string())
    }

    #[test]
    fn every_spelling_reads_the_same() {
        let expected = Ok(Sample {
            max_pick: Some(4),
            moves: Some(vec![1, 3]),
            fixed: Some(vec![(4, 1), (3, 3)]),
            unique: Some(true),
            game: Some(Game::ConnectFour),
        });
        for (query, body) in [
            ("max_pick=4&moves=1,3&fixed=4:1,3:3&unique=true&game=connect-four", ""),
            ("MaxPick=+4&moves=1+3&fixed=4+:+1;+3%3A3&unique=True&game=Connect+Four", "\r\n"),
            ("max-pick=4&moves=[1,+3]&fixed=4:1+3:3,&unique=TRUE", r#"{"game":" CONNECT_FOUR "}"#),
            (
                "unique=true&game=connect-four",
                r#"{"max_pick":4.0,"moves":[1.0,3e0],"fixed":[[4.0,1],[3,3.0]]}"#,
            ),
            (
                "game=connectfour",
                "\u{feff}{\"max_pick\":4,\r\n\"Moves\":[1,3],\"fixed\":[[4,1],[3,3]],\"unique\":true}",
            ),
        ] {
            assert_eq!(read(query, body), expected, "{query} {body}");
        }
    }

    #[test]
    fn null_is_absent_and_an_empty_list_is_empty() {
        let expected = Sample { moves: Some(vec![]), ..Sample::default() };
        assert_eq!(read("moves=", r#"{"game":null}"#), Ok(expected));
    }

    #[test]
    fn errors_name_the_field_and_the_way_out() {
        for (query, body, expected) in [
            ("depht=1", "", "unknown field `depht`; this route takes: max_pick, moves"),
            ("max_pick=-1", "", "max_pick: got integer `-1`, expected a whole number from 0"),
            ("", r#"{"moves":[1.5]}"#, "moves: got floating point `1.5`, expected a whole number"),
            ("moves=1,,3", "", r#"moves: got string "", expected a whole number"#),
            ("fixed=4,1", "", "fixed: `4` is not a square; write row:col"),
            ("unique=yes", "", r#"unique: got string "yes", expected true or false"#),
            ("game=chess", "", "game: unknown value `chess`; use one of: connect-four"),
            ("moves=1", r#"{"moves":[1]}"#, "moves: given more than once"),
            ("", r#"{"fixed":[4,1]}"#, "fixed: got integer `4`, expected a square, [row, col]"),
            ("", r#"{"fixed":[[4,1,2]]}"#, "fixed: too many numbers; a square is [row, col]"),
            ("", "moves=1,3", "body: expected value at line 1 column 1; send one JSON object"),
        ] {
            let message = read(query, body).unwrap_err();
            assert!(message.starts_with(expected), "{message}");
        }
    }

    #[test]
    fn a_huge_value_is_not_quoted_whole() {
        let message = read(&format!("game={}", "é".repeat(10_000)), "").unwrap_err();
        assert!(message.len() < 1_000 && message.ends_with("connect-four"), "{message}");
    }
}
