//! A request type's options, as its schema describes them.

use utoipa::ToSchema;
use utoipa::openapi::schema::{AdditionalProperties, Object};
use utoipa::openapi::{RefOr, Schema};

use super::schema::{Definitions, definitions_of, resolve};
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
}

fn spread(request: &RefOr<Schema>, definitions: &Definitions) -> (Object, Shape) {
    let Schema::Object(mut object) = resolve(request, definitions).clone() else {
        panic!("a request and each of its groups is a struct");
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
