//! The search with its refinements switched off, for watching.

use super::mode::{Mode, Textbook};
use super::negamax::Search;
use super::team::Member;
use crate::budget::{Budget, Stopped};
use crate::game::rules::{Game, Move};
use crate::game::score::{Plies, Score, Window};
use crate::game::table::NoTable;
use crate::trace::Tracer;

/// A textbook algorithm. Both try moves in rising order and use no table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    Minimax,
    #[default]
    AlphaBeta,
}

/// The result of a traced search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Traced {
    /// The first of the best moves. A finished game has none.
    pub best: Option<Move>,
    pub score: Score,
    /// The leaves: finished games, and positions at the depth limit.
    pub evaluated: u64,
    /// How often moves were skipped.
    pub cutoffs: u64,
}

/// Searches `depth` plies ahead, and reports each call to `tracer`.
pub fn trace<G: Game>(
    game: &G,
    depth: Plies,
    algorithm: Algorithm,
    tracer: &mut impl Tracer,
    budget: &Budget,
) -> Result<Traced, Stopped> {
    match algorithm {
        Algorithm::Minimax => run::<G, Textbook<false>>(game, depth, tracer, budget),
        Algorithm::AlphaBeta => run::<G, Textbook<true>>(game, depth, tracer, budget),
    }
}

fn run<G: Game, M: Mode>(
    game: &G,
    depth: Plies,
    tracer: &mut impl Tracer,
    budget: &Budget,
) -> Result<Traced, Stopped> {
    let mut search =
        Search::<G, M, _, _>::new(&NoTable, Member::new(budget, u64::MAX, None), tracer);
    // A lone thread with no limit on nodes halts only for its budget.
    let stopped = |_| budget.check().err().unwrap_or(Stopped::OutOfTime);
    let score = search.score(game, depth, Window::FULL).map_err(stopped)?;
    let report = search.report;
    Ok(Traced {
        best: report.root_move,
        score,
        evaluated: report.evaluated,
        cutoffs: report.cutoffs,
    })
}
