//! The options that the game jobs share. Those of a position follow from what the games declare.

use serde_json::json;
use utoipa::openapi::schema::{AnyOfBuilder, ArrayBuilder, ObjectBuilder, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::api::problem::Problem;
use crate::api::schema::{self, Definitions};
use crate::game::{BoardDrawing, GameInfo, GameName, Kind, MAX_PLIES, Move, Parameter, Plies};
use crate::game::{Setup, SetupError};

impl From<SetupError> for Problem {
    fn from(error: SetupError) -> Self {
        if error.is_unreadable { Self::malformed(error) } else { Self::unprocessable(error) }
    }
}

impl ToSchema for GameName {}

impl PartialSchema for GameName {
    fn schema() -> RefOr<Schema> {
        let names: Vec<_> = GameInfo::all().iter().map(|info| info.name).collect();
        let description = format!("A game; `{}` unless given.", names[0]);
        words(names, &description).into()
    }
}

impl ToSchema for Setup {
    fn schemas(definitions: &mut Definitions) {
        definitions.push((GameName::name().into(), GameName::schema()));
    }
}

impl PartialSchema for Setup {
    fn schema() -> RefOr<Schema> {
        let game = utoipa::openapi::Ref::from_schema_name(GameName::name());
        let parameters = GameInfo::all().iter().flat_map(|info| info.parameters());
        let add = |object: ObjectBuilder, option: &Parameter| {
            object.property(option.name, option_schema(option))
        };
        parameters.fold(ObjectBuilder::new().property("game", game), add).into()
    }
}

/// One schema for all the games that have an option of this name.
fn option_schema(&Parameter { name, kind, .. }: &Parameter) -> RefOr<Schema> {
    let uses = GameInfo::all().iter().filter_map(|info| Some((info.name, *info.parameter(name)?)));
    let uses: Vec<_> = uses.collect();
    let description = describe(&uses);
    let kinds = || uses.iter().map(|(_, option)| option.kind);
    match kind {
        Kind::Number { min, max, .. } => {
            let (min, max) = kinds().fold((min, max), |(least, most), kind| match kind {
                Kind::Number { min, max, .. } => (least.min(min), most.max(max)),
                _ => (least, most),
            });
            schema::integer(min.into()..=max.into(), &description).into()
        }
        Kind::State => schema::integer(0..=Move::MAX.into(), &description).into(),
        Kind::Choice(choices) => words(choices.to_vec(), &description).into(),
        Kind::Board => {
            Schema::from(BoardDrawing::schema(&description).examples([json!("X.O/.X./...")])).into()
        }
        Kind::Moves => moves_schema(&description),
    }
}

/// What an option means in each game. A default is only described, since a client that sent it
/// would be refused for other games.
fn describe(uses: &[(&str, Parameter)]) -> String {
    let meaning = |alike: &[(&str, Parameter)]| {
        let games: Vec<_> = alike.iter().map(|(game, _)| *game).collect();
        let (games, Parameter { description, kind, .. }) = (games.join(", "), alike[0].1);
        match kind {
            _ if alike.len() == GameInfo::all().len() => description.to_owned(),
            Kind::Number { default, min, max } if min == max => {
                format!("In {games}: always {default}.")
            }
            Kind::Number { default, .. } => {
                format!("In {games}: {description} Default: {default}.")
            }
            _ => format!("In {games}: {description}"),
        }
    };
    uses.chunk_by(|one, next| one.1 == next.1).map(meaning).collect::<Vec<_>>().join(" ")
}

fn words(values: Vec<&str>, description: &str) -> ObjectBuilder {
    ObjectBuilder::new()
        .schema_type(Type::String)
        .enum_values(Some(values))
        .description(Some(description))
}

/// The first form is the one that a query takes.
fn moves_schema(description: &str) -> RefOr<Schema> {
    let text = || ObjectBuilder::new().schema_type(Type::String);
    let number = || schema::integer(0..=Move::MAX.into(), "A move, a row or a column.");
    let pair = ArrayBuilder::new().items(number()).min_items(Some(2)).max_items(Some(2));
    let any_move = AnyOfBuilder::new().item(number()).item(pair).item(text());
    let forms = AnyOfBuilder::new()
        .item(ArrayBuilder::new().items(number()))
        .item(ArrayBuilder::new().items(any_move))
        .item(text())
        .item(ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(0)));
    Schema::from(forms.description(Some(description))).into()
}

pub(in crate::api) fn read_depth(depth: u64) -> Result<Plies, Problem> {
    let plies = depth.try_into().ok().filter(|plies| (1..=MAX_PLIES).contains(plies));
    plies.ok_or_else(|| {
        Problem::unprocessable(format!("depth: must be from 1 to {MAX_PLIES}, not {depth}"))
    })
}

pub(in crate::api) fn depth_schema(description: &str) -> ObjectBuilder {
    schema::integer(1..=MAX_PLIES.into(), description)
}
