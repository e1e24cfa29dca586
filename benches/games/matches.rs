//! Playing strength. Each opening of two random moves is played twice, with the sides swapped.

use std::time::Duration;

use queenside::budget::Budget;
use queenside::game::{
    ConnectFour, Game, Mnk, Move, Plies, Request, Score, SkillLevel, Strength, Tables, decide,
};

use crate::common::report;

/// The level `best` has `best_time` for a move.
pub fn run(games: u64, best_time: Duration, seed: u64) {
    let columns: Vec<Move> = (0..ConnectFour::COLS).collect();
    let centre: Vec<Move> =
        (5..10).flat_map(|row| (5..10).map(move |col| row * 15 + col)).collect();
    let tables = &Tables::new(64);
    Arena {
        name: "Connect Four",
        start: ConnectFour::default(),
        openings: columns,
        games,
        best_time,
        seed,
        tables,
    }
    .run(4);
    Arena {
        name: "15x15",
        start: Mnk::new(15, 15, 5),
        openings: centre,
        games,
        best_time,
        seed,
        tables,
    }
    .run(2);
}

struct Arena<'a, G> {
    name: &'static str,
    start: G,
    /// The moves that openings are drawn from.
    openings: Vec<Move>,
    games: u64,
    best_time: Duration,
    seed: u64,
    tables: &'a Tables,
}

type Player<'a, G> = &'a dyn Fn(&G, u64) -> Move;

impl<G: Game> Arena<'_, G> {
    fn run(&self, evaluation_depth: Plies) {
        for &[weaker, stronger] in SkillLevel::ALL.array_windows() {
            let at = |level| move |game: &G, seed| self.choose(game, Strength::Level(level), seed);
            let share = self.share([&at(stronger), &at(weaker)]);
            report(
                format!("{}: {stronger:?} against {weaker:?}", self.name),
                format!("{share:.1}%"),
                "70%",
            );
        }
        let depth = Strength::Depth(evaluation_depth);
        let share = self.share([&|game, seed| self.choose(game, depth, seed), &|game, seed| {
            self.choose(&Blind(game.clone()), depth, seed)
        }]);
        let job = format!("{}: evaluation against a constant, depth {evaluation_depth}", self.name);
        report(job, format!("{share:.1}%"), "75%");
    }

    fn choose(&self, game: &impl Game, strength: Strength, seed: u64) -> Move {
        let time = if strength == Strength::default() { self.best_time } else { Duration::MAX };
        let request = Request { strength, analyze: false, seed: Some(seed) };
        decide(game, request, self.tables, &Budget::single_threaded().within(time)).line[0]
    }

    /// The first player's share of the points, in percent.
    fn share(&self, players: [Player<G>; 2]) -> f64 {
        let points: f64 = (0..self.games).map(|round| self.points(players, round)).sum();
        100.0 * points / self.games as f64
    }

    fn points(&self, players: [Player<G>; 2], round: u64) -> f64 {
        let mut rng = fastrand::Rng::with_seed(self.seed << 32 | (round / 2));
        let mut game = self.start.clone();
        for _ in 0..2 {
            let legal: Vec<_> = game.moves().filter(|mv| self.openings.contains(mv)).collect();
            game.play(rng.choice(legal).unwrap());
        }
        let mut turn = round as usize % 2;
        loop {
            if let Some(result) = game.result() {
                let for_mover = f64::from(result.signum() + 1) / 2.0;
                return if turn == 0 { for_mover } else { 1.0 - for_mover };
            }
            game.play(players[turn](&game, rng.u64(..)));
            turn = 1 - turn;
        }
    }
}

/// The same rules, with an evaluation function that tells nothing.
#[derive(Clone)]
struct Blind<G>(G);

impl<G: Game> Game for Blind<G> {
    type Key = G::Key;

    fn result(&self) -> Option<Score> {
        self.0.result()
    }

    fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.0.moves()
    }

    fn play(&mut self, mv: Move) {
        self.0.play(mv);
    }

    fn plies_left(&self) -> Plies {
        self.0.plies_left()
    }

    fn evaluate(&self) -> Score {
        0
    }

    fn key(&self) -> Self::Key {
        self.0.key()
    }
}
