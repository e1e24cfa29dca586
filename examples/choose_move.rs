//! Plays Connect Four: the best level against an easy one.

use queenside::game::{ConnectFour, Game, Request, SkillLevel, Strength, choose_move};

fn main() {
    let mut game = ConnectFour::default();
    for level in [SkillLevel::Best, SkillLevel::Easy].into_iter().cycle() {
        let request = Request { strength: Strength::Level(level), ..Request::default() };
        let decision = choose_move(&game, request);
        let Some(column) = decision.best_move() else {
            return println!("{level:?} ends with a {:?}", decision.value.outcome());
        };
        println!("{level:?} plays column {column}, which scores {}", decision.value.score);
        game.play(column);
    }
}
