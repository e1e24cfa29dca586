//! What can be played.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::context::Context;
use crate::api::operation::{Methods, Operation};
use crate::api::problem::Problem;
use crate::api::reply::Reply;
use crate::game::{self, DEFAULT_TIME, Kind, MAX_PLIES, Plies, SkillLevel};

/// The games, and the limits that hold for all of them.
#[derive(Serialize, ToSchema)]
struct Catalogue {
    games: Vec<GameInfo>,
    /// The values of `level`, weakest first.
    levels: Vec<SkillLevel>,
    max_depth: Plies,
    default_timeout_ms: u64,
    max_timeout_ms: u64,
}

/// What there is to know about a game.
#[derive(Serialize, ToSchema)]
struct GameInfo {
    /// The value of `game`.
    name: &'static str,
    rules: &'static str,
    /// What the number of a move means.
    r#move: &'static str,
    /// The fields that describe a position.
    position: Vec<&'static str>,
    options: Vec<Parameter>,
}

/// A number that varies a game.
#[derive(Serialize, ToSchema)]
struct Parameter {
    name: &'static str,
    description: &'static str,
    default: u16,
    min: u16,
    max: u16,
}

impl From<&game::GameInfo> for GameInfo {
    fn from(info: &game::GameInfo) -> Self {
        let varying = |&game::Parameter { name, description, kind }: &_| match kind {
            Kind::Number { default, min, max } if min < max => {
                Some(Parameter { name, description, default, min, max })
            }
            _ => None,
        };
        Self {
            name: info.name,
            rules: info.rules,
            r#move: info.r#move,
            position: info.position.iter().map(|option| option.name).collect(),
            options: info.options.iter().filter_map(varying).collect(),
        }
    }
}

/// List the games
///
/// Gives each game's rules, the fields that describe a position, and its options with their limits.
#[derive(Deserialize, ToSchema)]
struct CatalogueOptions {}

pub(super) fn operation() -> Operation {
    Operation::new("list_games", "/games", list_games).methods(Methods::Get).command("games", "")
}

fn list_games(_: CatalogueOptions, context: &Context) -> Result<Reply<Catalogue>, Problem> {
    let max_timeout = context.max_timeout.unwrap_or(Duration::from_millis(u32::MAX.into()));
    let catalogue = Catalogue {
        games: game::GameInfo::all().iter().map(|&info| info.into()).collect(),
        levels: SkillLevel::ALL.into(),
        max_depth: MAX_PLIES,
        default_timeout_ms: DEFAULT_TIME.min(max_timeout).as_millis() as u64,
        max_timeout_ms: max_timeout.as_millis() as u64,
    };
    // The limits are this server's, not the request's.
    Ok(Reply::json(catalogue).repeatable(false))
}
