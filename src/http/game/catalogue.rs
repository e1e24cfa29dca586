//! `/games`: what can be played.

use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;

use super::choose::DEFAULT_TIMEOUT;
use crate::game::{GameInfo, GameName, Level, MAX_PLIES, Plies};
use crate::http::App;
use crate::http::params::{NoOptions, Params};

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
#[utoipa::path(get, path = "/games", tag = "games", operation_id = "list_games",
    responses((status = 200, description = "The games.", body = Catalogue)))]
pub(in crate::http) async fn list_games(
    State(app): State<App>,
    _: Params<NoOptions>,
) -> impl IntoResponse {
    let max_timeout = app.config.max_timeout;
    Json(Catalogue {
        games: GameName::ALL.map(GameName::info).into(),
        levels: vec![Level::Easy, Level::Medium, Level::Hard, Level::Best],
        max_depth: MAX_PLIES,
        default_timeout_ms: DEFAULT_TIMEOUT.min(max_timeout).as_millis() as u64,
        max_timeout_ms: max_timeout.as_millis() as u64,
    })
}
