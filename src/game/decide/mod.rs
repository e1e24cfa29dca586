//! Choosing a move and reviewing a game: which searches to run, and how they share the time.

mod book;
mod choice;
mod deepen;
mod job;
mod level;
mod line;
mod prove;
mod request;
mod review;
mod seed;

use std::sync::LazyLock;
use std::time::Duration;

use super::rules::{Game, Move};
use super::score::{Score, Window, loss_in};
use super::search::Engine;
use super::table::Tables;
use crate::budget::{Budget, Stopped};
use choice::{Choice, Focus};
use job::Job;
pub use level::SkillLevel;
pub use request::{Decision, Request, Strength};
pub use review::{Review, ReviewedMove, Verdict, review};

/// The time for a move, unless the caller gives another.
pub const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// Chooses a move within [`DEFAULT_TIME`], on every core and on one table of 64 MiB that all calls
/// share. [`decide`] takes other limits.
///
/// ```
/// use queenside::game::{ConnectFour, Outcome, Request, choose_move};
///
/// let decision = choose_move(&ConnectFour::default(), Request::default());
/// assert_eq!(decision.best_move(), Some(3));
/// assert_eq!((decision.value.outcome(), decision.value.plies()), (Outcome::Win, Some(41)));
/// ```
pub fn choose_move<G: Game>(game: &G, request: Request) -> Decision {
    static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::new(64));
    decide(game, request, &TABLES, &Budget::default().within(DEFAULT_TIME))
}

/// Chooses a move, unless the game is over. When the budget ends, it answers with what it has.
pub fn decide<G: Game>(game: &G, request: Request, tables: &Tables, budget: &Budget) -> Decision {
    if let Some(score) = game.result() {
        return Decision::finished(score, request);
    }
    let game = &game.clone().tuned_to(budget);
    let mut job = Job::new(game, if request.analyze { Focus::All } else { Focus::Best }, budget);
    if let Strength::Depth(_) = request.strength {
        job.choices.iter_mut().for_each(|choice| choice.preference = choice.mv.into());
    }
    // Of moves that all lose at once, the first in the game's order at least blocks something.
    if let Some(seed) = request.seed.filter(|_| game.expand(Window::FULL).ceiling != loss_in(2)) {
        choice::shuffle_preferences(&mut job.choices, seed::for_position(seed, game.key()));
    }
    match request.strength {
        Strength::Depth(depth) => job.at_depth(depth),
        Strength::Level(level) => match level.handicap(game) {
            Some(handicap) => job.at_level(handicap),
            None => job.at_best(book::prover(tables)),
        },
    }
}

/// Proves the score of an unfinished game and a best move, by search alone: it opens no book.
pub fn solve<G: Game>(
    game: &G,
    tables: &Tables,
    budget: &Budget,
) -> Result<(Move, Score), Stopped> {
    let game = &game.clone().tuned_to(budget);
    let mut choices = Choice::all(game);
    let score = Engine::new(G::proof_table(tables)).prove_best(game, &mut choices, budget)?;
    let best = choices.iter().find(|choice| choice.proved.lower == score);
    Ok((best.expect("some move has the best score").mv, score))
}
