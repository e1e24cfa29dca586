//! The document as YAML values, which keep their order.

use yaml_serde::Value;

pub(super) const SCHEMAS: &str = "#/components/schemas/";

pub(super) fn yaml(value: impl serde::Serialize) -> Value {
    yaml_serde::to_value(value).expect("JSON values fit in YAML")
}

pub(super) fn entries(mapping: &mut Value) -> impl Iterator<Item = (&Value, &mut Value)> {
    mapping.as_mapping_mut().into_iter().flatten()
}
