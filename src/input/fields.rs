//! A request's named options, gathered from texts (a query, or flags) and a JSON body.

use std::fmt;

use serde::de::value::BorrowedStrDeserializer;
use serde::de::{DeserializeOwned, DeserializeSeed, Deserializer, Error, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::error::{InputError, check_length};
use super::value::{Value, spelled_as};

/// More fields than any request has. It keeps a body of tiny fields from filling memory.
const MAX_BODY_FIELDS: usize = 64;

/// The options of a request type.
///
/// Users give them side by side, but a type may keep some in a field that is a group of its own,
/// so that several types can share it. Unlike `#[serde(flatten)]`, a group buffers nothing.
#[derive(Clone, Debug, Default)]
pub struct Shape {
    /// The fields that are options.
    pub names: Vec<String>,
    /// The fields that are groups.
    pub groups: Vec<(String, Shape)>,
}

impl Shape {
    /// Reads a value of this shape. An option that is unknown or repeated is refused.
    pub fn read<T: DeserializeOwned>(
        &self,
        texts: &[(String, String)],
        json: &[u8],
    ) -> Result<T, InputError> {
        let body = body_fields(json).map_err(|error| {
            InputError::custom(format!(
                r#"body: {error}; send one JSON object in UTF-8, such as {{"name": 1}}"#
            ))
        })?;
        let body = body.iter().map(|(name, json)| (name, Value::Json(json)));
        let mut given = Vec::new();
        for (name, value) in body.chain(texts.iter().map(|(name, text)| (name, Value::Text(text))))
        {
            let name = self.find(name).ok_or_else(|| self.unknown(name))?;
            if value.is_null() {
                continue;
            }
            if given.iter().any(|&(earlier, _)| earlier == name) {
                return Err(InputError::custom(
                    "given more than once; give it once, and a list with commas",
                )
                .in_field(name));
            }
            given.push((name, value));
        }
        T::deserialize(Group { shape: self, given: &given })
    }

    fn find(&self, given: &str) -> Option<&str> {
        spelled_as(given, self.names.iter().map(String::as_str))
            .or_else(|| self.groups.iter().find_map(|(_, group)| group.find(given)))
    }

    fn all_names(&self) -> Vec<&str> {
        let grouped = self.groups.iter().flat_map(|(_, group)| group.all_names());
        self.names.iter().map(String::as_str).chain(grouped).collect()
    }

    fn unknown(&self, name: &str) -> InputError {
        let known = match self.all_names().as_slice() {
            [] => "there are no options".to_owned(),
            names => format!("the options are: {}", names.join(", ")),
        };
        InputError::custom(format_args!("unknown field `{name:.60}`; {known}"))
    }
}

fn body_fields(body: &[u8]) -> serde_json::Result<Vec<(String, &RawValue)>> {
    let body = super::without_byte_order_mark(body);
    match body.trim_ascii_start().first() {
        None => Ok(Vec::new()),
        Some(b'{') => {
            let mut json = serde_json::Deserializer::from_slice(body);
            let fields = json.deserialize_map(BodyFields)?;
            json.end().map(|()| fields)
        }
        Some(_) => Err(Error::custom("does not start with {")),
    }
}

/// Collects an object's fields without parsing their values, and keeps repeated names.
struct BodyFields;

impl<'de> Visitor<'de> for BodyFields {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        while let Some((name, json)) = map.next_entry::<String, _>()? {
            check_length(&name)?;
            if fields.len() == MAX_BODY_FIELDS {
                return Err(Error::custom(format!("more than {MAX_BODY_FIELDS} fields")));
            }
            fields.push((name, json));
        }
        Ok(fields)
    }
}

/// Presents a shape as a map: those of its options that were given, and all of its groups.
struct Group<'a> {
    shape: &'a Shape,
    given: &'a [(&'a str, Value<'a>)],
}

impl<'de> Deserializer<'de> for Group<'de> {
    type Error = InputError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, InputError> {
        visitor.visit_map(Members { group: self, next: 0 })
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

/// Counts through the given options, and on through the groups.
struct Members<'a> {
    group: Group<'a>,
    next: usize,
}

impl<'de> MapAccess<'de> for Members<'de> {
    type Error = InputError;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, InputError> {
        let Group { shape, given } = self.group;
        let is_foreign = |&&(name, _): &&(&str, _)| !shape.names.iter().any(|own| own == name);
        self.next += given.iter().skip(self.next).take_while(is_foreign).count();
        let groups = shape.groups.iter().map(|(name, _)| name.as_str());
        let key = given.iter().map(|&(name, _)| name).chain(groups).nth(self.next);
        key.map(|key| seed.deserialize(BorrowedStrDeserializer::new(key))).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(
        &mut self,
        seed: V,
    ) -> Result<V::Value, InputError> {
        let (Group { shape, given }, index) = (&self.group, self.next);
        self.next += 1;
        match given.get(index) {
            Some(&(name, value)) => seed.deserialize(value).map_err(|error| error.in_field(name)),
            None => seed.deserialize(Group { shape: &shape.groups[index - given.len()].1, given }),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;
    use crate::input::error::MAX_TEXT_BYTES;

    #[derive(Debug, Default, PartialEq, Deserialize)]
    struct Sample {
        max_pick: Option<u32>,
        moves: Option<Vec<u32>>,
        fixed: Option<Vec<(u32, u32)>>,
        #[serde(rename = "..rest")]
        rest: Rest,
    }

    #[derive(Debug, Default, PartialEq, Deserialize)]
    struct Rest {
        unique: Option<bool>,
        game: Option<Game>,
    }

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    enum Game {
        ConnectFour,
    }

    fn read(query: &str, body: &str) -> Result<Sample, String> {
        let shape = |names: &[&str], groups| Shape {
            names: names.iter().map(|&name| name.to_owned()).collect(),
            groups,
        };
        let rest = ("..rest".to_owned(), shape(&["unique", "game"], Vec::new()));
        let texts = form_urlencoded::parse(query.as_bytes()).into_owned().collect::<Vec<_>>();
        shape(&["max_pick", "moves", "fixed"], vec![rest])
            .read(&texts, body.as_bytes())
            .map_err(|error| error.to_string())
    }

    #[test]
    fn every_spelling_reads_the_same() {
        let expected = Ok(Sample {
            max_pick: Some(4),
            moves: Some(vec![1, 3]),
            fixed: Some(vec![(4, 1), (3, 3)]),
            rest: Rest { unique: Some(true), game: Some(Game::ConnectFour) },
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
        assert_eq!(read("moves=", r#"{"game":null,"moves":null}"#), Ok(expected));
    }

    #[test]
    fn errors_name_the_field_and_the_way_out() {
        for (query, body, expected) in [
            ("depht=1", "", "unknown field `depht`; the options are: max_pick, moves"),
            ("max_pick=-1", "", "max_pick: got integer `-1`, expected a whole number from 0"),
            ("", r#"{"moves":[1.5]}"#, "moves: got floating point `1.5`, expected a whole number"),
            ("moves=1,,3", "", r#"moves: got string "", expected a whole number"#),
            ("fixed=4,1", "", "fixed: `4` is not a square; write row:col"),
            ("unique=yes", "", r#"unique: got string "yes", expected true or false"#),
            ("game=chess", "", "game: unknown value `chess`; use one of: connect-four"),
            ("moves=1", r#"{"moves":[1]}"#, "moves: given more than once"),
            ("", r#"{"fixed":[4,1]}"#, "fixed: got integer `4`, expected a square, [row, col]"),
            ("", r#"{"fixed":[[4,1,2]]}"#, "fixed: too many numbers; a square is [row, col]"),
            ("", "moves=1,3", "body: does not start with {; send one JSON object"),
        ] {
            let message = read(query, body).unwrap_err();
            assert!(message.starts_with(expected), "{message}");
        }
    }

    #[test]
    fn a_huge_value_is_not_quoted_whole() {
        let message = read(&format!("game={}", "é".repeat(10_000)), "").unwrap_err();
        assert!(message.len() < 2_000 && message.ends_with("connect-four"), "{message}");
    }

    #[test]
    fn a_huge_text_is_refused_unread_wherever_it_stands() {
        let huge = format!("\"{}\"", "\u{7f}".repeat(MAX_TEXT_BYTES + 1));
        for (body, expected) in [
            (format!(r#"{{"fixed":{huge}}}"#), "fixed: has a text of more than"),
            (format!(r#"{{"fixed":[[{huge}]]}}"#), "fixed: has a text of more than"),
            (format!(r#"{{{huge}:1}}"#), "body: has a text of more than"),
            (huge, "body: does not start with {"),
        ] {
            let message = read("", &body).unwrap_err();
            assert!(message.starts_with(expected), "{message}");
        }
    }
}
