//! Eight: pick a number, never the one just picked. Reaching the target wins, passing it loses.

use std::fmt;

use crate::game::rules::{Expansion, Game, Move};
use crate::game::score::{MAX_ESTIMATE, Plies, Score, Window, loss_in, win_in};
use crate::game::setup::{GameInfo, Kind, Parameter, Position, Setup, SetupError, refuse};

/// What being on the right side of the pairing rule counts for.
const PAIRING: Score = 100;

/// A position. Only the distance to the target matters, not the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eight {
    /// Negative once the target is passed.
    to_go: i16,
    max_pick: Move,
    /// 0 before the first move.
    last: Move,
    /// Only for showing the sum.
    target: u16,
}

impl Eight {
    /// The largest `target`, and the largest `max_pick`.
    pub const MAX_TARGET: u16 = 1_000;

    /// The position `to_go` short of the target, after the pick `last`.
    ///
    /// # Panics
    ///
    /// If `max_pick` is below 2, or a number is above [`Eight::MAX_TARGET`].
    pub fn new(to_go: u16, max_pick: Move, last: Option<Move>) -> Self {
        assert!(max_pick >= 2 && to_go.max(max_pick) <= Self::MAX_TARGET);
        Self { to_go: to_go as i16, max_pick, last: last.unwrap_or(0), target: to_go }
    }

    fn picks_up_to(&self, most: Move) -> impl Iterator<Item = Move> + Clone + use<> {
        let last = self.last;
        (1..most + 1).filter(move |&pick| pick != last)
    }

    fn distance(&self) -> Move {
        self.to_go.unsigned_abs()
    }

    fn can_finish(&self) -> bool {
        self.distance() <= self.max_pick && self.distance() != self.last
    }
}

impl Game for Eight {
    type Key = (i16, Move);

    /// All lines cross the same few positions, so threads would only wait for each other.
    const SHARE_FROM: Plies = Plies::MAX;

    fn result(&self) -> Option<Score> {
        match self.to_go {
            1.. => None,
            0 => Some(loss_in(0)),
            ..0 => Some(win_in(0)),
        }
    }

    fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.picks_up_to(self.max_pick)
    }

    fn play(&mut self, pick: Move) {
        self.to_go -= pick as i16;
        self.last = pick;
    }

    /// Any two picks in a row add at least 1 + 2.
    fn plies_left(&self) -> Plies {
        2 * self.distance().div_ceil(3)
    }

    /// The opponent can usually make each pick up to `max_pick + 1`. So it is bad to move when the
    /// target is a multiple of that away.
    fn evaluate(&self) -> Score {
        if self.can_finish() {
            MAX_ESTIMATE
        } else if self.distance().is_multiple_of(self.max_pick + 1) {
            -PAIRING
        } else {
            PAIRING
        }
    }

    fn key(&self) -> Self::Key {
        (self.to_go, self.last)
    }

    fn relaxed(&self) -> Option<(Self, Move)> {
        (self.last != 0).then_some((Self { last: 0, ..*self }, self.last))
    }

    fn expand(&self, _: Window) -> Expansion<impl Iterator<Item = Move> + Clone> {
        let moves = self.picks_up_to(self.max_pick.min(self.distance() - 1));
        let soonest_end = self.distance().div_ceil(self.max_pick).max(2);
        let (floor, ceiling) = if self.can_finish() {
            (win_in(1), win_in(1))
        } else if moves.clone().next().is_none() {
            (loss_in(1), loss_in(1))
        } else {
            (loss_in(soonest_end), win_in(soonest_end))
        };
        Expansion { floor, ceiling, moves }
    }
}

impl fmt::Display for Eight {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "sum {}", self.target as i16 - self.to_go)
    }
}

const TARGET: Parameter =
    Parameter::number("target", "The sum that wins.", 8, [1, Eight::MAX_TARGET]);
const MAX_PICK: Parameter = Parameter::number(
    "max_pick",
    "The largest number that may be picked.",
    3,
    [2, Eight::MAX_TARGET],
);
const SUM: Parameter =
    Parameter::new("sum", "Instead of `moves`: the sum so far, below `target`.", Kind::State);
const LAST: Parameter =
    Parameter::new("last", "Instead of `moves`: the number just picked.", Kind::State);

inventory::submit! {
    GameInfo {
        name: "eight",
        aliases: &["8"],
        rank: 1,
        rules: "Players take turns to pick a number from 1 to max_pick, never the one just picked. \
                Bringing the sum to exactly target wins; taking it past target loses.",
        r#move: "The number picked.",
        position: &[Parameter::MOVES, SUM, LAST],
        options: &[TARGET, MAX_PICK],
        set_up,
    }
}

fn set_up(setup: &Setup) -> Result<Position, SetupError> {
    let (target, max_pick) = (setup.number(TARGET)?, setup.number(MAX_PICK)?);
    let (sum, last) = (setup.state(SUM).unwrap_or(0), setup.state(LAST));
    if sum >= target.into() {
        refuse!(
            "sum",
            "must be below the target, {target}, not {sum}; give a finished game by `moves`"
        );
    }
    let is_pick = |number| (1..=max_pick.into()).contains(&number);
    if let Some(last) = last.filter(|&last| !is_pick(last)) {
        refuse!(
            "last",
            "must be from 1 to {max_pick}, not {last}; leave it out if nothing was picked"
        );
    }
    let start = Eight::new(target - sum as u16, max_pick, last.map(|last| last as Move));
    setup.play_moves(Eight { target, ..start }, |pick| match is_pick(pick) {
        true => "repeats the move before it; pick another number".to_owned(),
        false => format!("is out of range; pick from 1 to {max_pick}"),
    })
}
