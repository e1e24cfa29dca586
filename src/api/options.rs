//! A request type's options, as its schema describes them.

use utoipa::ToSchema;
use utoipa::openapi::schema::{AdditionalProperties, Object, SchemaType, Type};
use utoipa::openapi::{Ref, RefOr, Schema};

use super::schema::{Definitions, definitions_of};
use crate::input::Shape;

/// A field that is renamed to start so, as in `#[serde(rename = "..board")]`, is a group: users
/// give its options beside the request's own.
const GROUP: &str = "..";

/// The one description that queries, bodies, flags and `openapi.yaml` follow.
pub struct Options {
    /// The name of the request type.
    pub name: String,
    /// Every option as a property, with the groups spread out.
    pub schema: Object,
    /// The schemas that those refer to.
    pub definitions: Definitions,
    pub(super) shape: Shape,
}

impl Options {
    pub(super) fn of<T: ToSchema>() -> Self {
        let definitions = definitions_of::<T>();
        let (mut schema, shape) = spread(&T::schema(), &definitions);
        schema.additional_properties = Some(AdditionalProperties::FreeForm(false).into());
        Self { name: T::name().into(), schema, definitions, shape }
    }

    /// What the option means: its own description, or else that of its type.
    pub fn describe(&self, name: &str) -> Option<&str> {
        self.forms(name).find_map(|form| match form {
            RefOr::Ref(reference) => {
                Some(reference.description.as_str()).filter(|text| !text.is_empty())
            }
            RefOr::T(Schema::Object(object)) => object.description.as_deref(),
            RefOr::T(Schema::Array(array)) => array.description.as_deref(),
            RefOr::T(Schema::AnyOf(forms)) => forms.description.as_deref(),
            RefOr::T(Schema::OneOf(forms)) => forms.description.as_deref(),
            RefOr::T(_) => None,
        })
    }

    /// Whether the option is `true` or `false`.
    pub fn is_switch(&self, name: &str) -> bool {
        self.scalars(name).any(|scalar| match &scalar.schema_type {
            SchemaType::Type(only) => *only == Type::Boolean,
            SchemaType::Array(types) => types.contains(&Type::Boolean),
            SchemaType::AnyValue => false,
        })
    }

    /// The words that the option takes, if it takes nothing else.
    pub fn words(&self, name: &str) -> Vec<&str> {
        let values = self.scalars(name).map(|scalar| scalar.enum_values.as_ref());
        let values = values.collect::<Option<Vec<_>>>().unwrap_or_default();
        values.into_iter().flatten().filter_map(|value| value.as_str()).collect()
    }

    /// The option's forms that are neither arrays nor null.
    fn scalars(&self, name: &str) -> impl Iterator<Item = &Object> {
        self.forms(name).filter_map(|form| match form {
            RefOr::T(Schema::Object(scalar)) if scalar.schema_type != Type::Null.into() => {
                Some(scalar)
            }
            _ => None,
        })
    }

    /// The option's schema, then what that refers to or is one of, and so on.
    fn forms(&self, name: &str) -> impl Iterator<Item = &RefOr<Schema>> {
        let mut unseen = vec![&self.schema.properties[name]];
        std::iter::from_fn(move || {
            let form = unseen.pop()?;
            match form {
                RefOr::Ref(reference) => unseen.push(definition(reference, &self.definitions)),
                RefOr::T(Schema::OneOf(forms)) => unseen.extend(forms.items.iter().rev()),
                RefOr::T(_) => {}
            }
            Some(form)
        })
    }
}

fn definition<'a>(reference: &Ref, definitions: &'a Definitions) -> &'a RefOr<Schema> {
    let name = reference.ref_location.rsplit('/').next();
    let definition = definitions.iter().find(|(defined, _)| Some(defined.as_str()) == name);
    &definition.expect("utoipa collects what it refers to").1
}

fn spread(request: &RefOr<Schema>, definitions: &Definitions) -> (Object, Shape) {
    let mut object = match request {
        RefOr::Ref(group) => return spread(definition(group, definitions), definitions),
        RefOr::T(Schema::Object(object)) => object.clone(),
        RefOr::T(_) => panic!("a request and each of its groups is a struct"),
    };
    let mut shape = Shape::default();
    object.required.retain(|name| !name.starts_with(GROUP));
    for (name, property) in std::mem::take(&mut object.properties) {
        if name.starts_with(GROUP) {
            let (group, group_shape) = spread(&property, definitions);
            object.properties.extend(group.properties);
            object.required.extend(group.required);
            shape.groups.push((name, group_shape));
        } else {
            shape.names.push(name.clone());
            object.properties.insert(name, property);
        }
    }
    (object, shape)
}
