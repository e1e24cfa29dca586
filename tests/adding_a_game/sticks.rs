use std::fmt;

use queenside::game::{Game, Move, Plies, Score, loss_in};
use queenside::game::{GameInfo, Parameter, Position, Setup, SetupError};

#[derive(Clone)]
struct Sticks(u16);

impl Game for Sticks {
    type Key = u16;

    fn result(&self) -> Option<Score> {
        (self.0 == 0).then_some(loss_in(0))
    }

    fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        1..=self.0.min(3)
    }

    fn play(&mut self, taken: Move) {
        self.0 -= taken;
    }

    fn plies_left(&self) -> Plies {
        self.0
    }

    fn evaluate(&self) -> Score {
        0
    }

    fn key(&self) -> u16 {
        self.0
    }
}

impl fmt::Display for Sticks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} left", self.0)
    }
}

const STICKS: Parameter = Parameter::number("sticks", "The sticks at the start.", 21, [1, 1000]);

inventory::submit! {
    GameInfo {
        name: "sticks",
        aliases: &[],
        rank: 9,
        rules: "Players take 1 to 3 sticks in turn. Whoever takes the last wins.",
        r#move: "The number of sticks taken.",
        position: &[Parameter::MOVES],
        options: &[STICKS],
        set_up,
    }
}

fn set_up(setup: &Setup) -> Result<Position, SetupError> {
    let start = Sticks(setup.number(STICKS)?);
    setup.play_moves(start, |_| "is out of range; take 1 to 3 of the sticks left".to_owned())
}
