//! What can be played.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::choose::DEFAULT_TIMEOUT;
use crate::api::context::Context;
use crate::api::operation::{Methods, Operation};
use crate::api::problem::Problem;
use crate::api::reply::Reply;
use crate::game::{GameInfo, GameName, Level, MAX_PLIES, Plies};

/// The games, and the limits that hold for all of them.
#[derive(Serialize, ToSchema)]
struct Catalogue {
    #[schema(value_type = Vec<GameInfo>)]
    games: Vec<&'static GameInfo>,
    /// The values of `level`, weakest first.
    levels: Vec<Level>,
    max_depth: Plies,
    default_timeout_ms: u64,
    max_timeout_ms: u64,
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
        games: GameName::ALL.map(GameName::info).into(),
        levels: vec![Level::Easy, Level::Medium, Level::Hard, Level::Best],
        max_depth: MAX_PLIES,
        default_timeout_ms: DEFAULT_TIMEOUT.min(max_timeout).as_millis() as u64,
        max_timeout_ms: max_timeout.as_millis() as u64,
    };
    // The limits are this server's, not the request's.
    Ok(Reply::json(catalogue).repeatable(false))
}
