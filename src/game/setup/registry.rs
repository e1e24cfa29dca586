//! The games that can be asked for by name, and a request for one of them.

use std::fmt::{self, Display};
use std::sync::LazyLock;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};

use super::error::{SetupError, refuse};
use super::moves::MoveList;
use super::notation::{Misplay, read_number};
use super::parameter::{Given, GivenAs, Kind, Parameter};
use super::position::{GameName, Position};
use crate::game::rules::{Game, Move};
use crate::input::spelled_as;

/// A game's entry in the registry, which `inventory::submit!` makes from the game's own file.
#[derive(Debug)]
pub struct GameInfo {
    /// The value of `game`.
    pub name: &'static str,
    /// Other values that mean it.
    pub aliases: &'static [&'static str],
    /// Its place in lists. The game with the lowest is the default.
    pub rank: u8,
    /// The rules, in a sentence or two.
    pub rules: &'static str,
    /// What the number of a move means.
    pub r#move: &'static str,
    /// The options that describe a position.
    pub position: &'static [Parameter],
    /// The options that vary the game.
    pub options: &'static [Parameter],
    /// Builds the position. It is given no option but its own.
    pub set_up: fn(&Setup) -> Result<Position, SetupError>,
}

inventory::collect!(GameInfo);

impl GameInfo {
    /// Every game in the program, by rank.
    pub fn all() -> &'static [&'static Self] {
        static ALL: LazyLock<Vec<&GameInfo>> = LazyLock::new(|| {
            let mut all: Vec<_> = inventory::iter::<GameInfo>().collect();
            all.sort_by_key(|info| (info.rank, info.name));
            all
        });
        &ALL
    }

    /// All its options, those of a position first.
    pub fn parameters(&self) -> impl Iterator<Item = &'static Parameter> + use<> {
        self.position.iter().chain(self.options)
    }

    /// Its option of this name.
    pub fn parameter(&self, name: &str) -> Option<&'static Parameter> {
        self.parameters().find(|parameter| parameter.name == name)
    }
}

/// A game, its options and a position, as a request gives them. What is left out takes its default.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    game: Option<String>,
    given: Vec<(&'static Parameter, Given)>,
}

impl Setup {
    /// The position, if it is legal.
    pub fn position(&self) -> Result<Position, SetupError> {
        let info = self.info()?;
        if let Some(field) = self.given().find(|field| info.parameter(field).is_none()) {
            let owners = GameInfo::all().iter().filter(|info| info.parameter(field).is_some());
            let owners: Vec<_> = owners.map(|info| format!("game={}", info.name)).collect();
            refuse!(
                field,
                "does not apply to {}; leave it out, or set {}",
                info.name,
                owners.join(" or ")
            );
        }
        let ready_made =
            self.given.iter().find(|(option, _)| matches!(option.kind, Kind::State | Kind::Board));
        if let Some((Parameter { name, .. }, _)) = ready_made.filter(|_| self.moves().is_some()) {
            refuse!(name, "give the position either by `moves` or by `{name}`, not by both");
        }
        (info.set_up)(self)
    }

    /// The names of the options that were given, besides `game`.
    pub fn given(&self) -> impl Iterator<Item = &'static str> {
        self.given.iter().map(|(parameter, _)| parameter.name)
    }

    /// The value of a [`Kind::Number`], which must be within its limits.
    ///
    /// # Panics
    ///
    /// If `parameter` is of another kind.
    pub fn number(&self, parameter: Parameter) -> Result<u16, SetupError> {
        let Kind::Number { default, min, max } = parameter.kind else {
            panic!("`{}` is no number with a default", parameter.name)
        };
        match self.state(parameter).unwrap_or(default.into()) {
            value if (min.into()..=max.into()).contains(&value) => Ok(value as u16),
            value if min == max => {
                refuse!(parameter.name, "is always {min} in this game, not {value}; leave it out")
            }
            value => refuse!(parameter.name, "must be from {min} to {max}, not {value}"),
        }
    }

    /// The value of a [`Kind::State`], if it was given.
    pub fn state(&self, parameter: Parameter) -> Option<u64> {
        let &Given::Number(number) = self.value(parameter)? else { return None };
        Some(number)
    }

    /// The word that was given for a [`Kind::Choice`], spelled as it is listed.
    pub fn choice(&self, parameter: Parameter) -> Result<Option<&'static str>, SetupError> {
        let (Kind::Choice(words), Some(Given::Word(word))) =
            (parameter.kind, self.value(parameter))
        else {
            return Ok(None);
        };
        spelled_as(word, words.iter().copied())
            .map(Some)
            .ok_or_else(|| unknown(parameter.name, word, words))
    }

    /// The position that `moves` reach from `start`, in a game without a board. `why_not` explains
    /// an illegal move, as in "move 2 (5) is out of range". Traces show a position by its `Display`.
    pub fn play_moves<G: Game + Display + 'static>(
        &self,
        start: G,
        why_not: impl Fn(u64) -> String,
    ) -> Result<Position, SetupError> {
        let moves = self.moves().into_iter().flat_map(MoveList::words);
        let (end, moves) = replay(&start, moves, "", |game, word| {
            if word.contains(':') {
                return Err(Misplay::Illegal(
                    "is a cell, and this game has no board; set `game`".to_owned(),
                ));
            }
            let number = read_number(word)?;
            let legal = game.moves().find(|&legal| u64::from(legal) == number);
            legal.ok_or_else(|| Misplay::Illegal(why_not(number)))
        })?;
        Ok(Position::without_board(self.name()?, [start, end], moves))
    }

    pub(super) fn value(&self, parameter: Parameter) -> Option<&Given> {
        self.given.iter().find(|(given, _)| given.name == parameter.name).map(|(_, value)| value)
    }

    pub(super) fn moves(&self) -> Option<&MoveList> {
        let Given::Moves(moves) = self.value(Parameter::MOVES)? else { return None };
        Some(moves)
    }

    pub(super) fn name(&self) -> Result<GameName, SetupError> {
        self.info().map(|info| GameName(info.name))
    }

    fn info(&self) -> Result<&'static GameInfo, SetupError> {
        let all = GameInfo::all();
        let Some(game) = &self.game else { return Ok(all[0]) };
        let is_meant = |info: &&GameInfo| {
            spelled_as(game, info.aliases.iter().copied().chain([info.name])).is_some()
        };
        let names = || all.iter().map(|info| info.name).collect::<Vec<_>>();
        all.iter().copied().find(is_meant).ok_or_else(|| unknown("game", game, &names()))
    }
}

fn unknown(field: &'static str, word: &str, known: &[&str]) -> SetupError {
    SetupError::unreadable(
        field,
        format!("unknown value `{word:.50}`; use one of: {}", known.join(", ")),
    )
}

/// Plays the move that `read` makes of each word. `why_over` follows the news that the game is over.
pub(super) fn replay<'w, G: Game>(
    start: &G,
    words: impl Iterator<Item = &'w str>,
    why_over: impl Display,
    mut read: impl FnMut(&G, &str) -> Result<Move, Misplay>,
) -> Result<(G, Vec<Move>), SetupError> {
    let (mut game, mut moves) = (start.clone(), Vec::new());
    for word in words {
        let played = moves.len();
        let mv = match game.result() {
            None => read(&game, word),
            Some(_) => Err(Misplay::Illegal(format!(
                "comes after the game is over; end the list at move {played}{why_over}"
            ))),
        };
        let at = |cause| format!("move {} ({word:.50}) {cause}", played + 1);
        moves.push(mv.map_err(|misplay| match misplay {
            Misplay::Unreadable(cause) => SetupError::unreadable("moves", at(cause)),
            Misplay::Illegal(cause) => SetupError::illegal("moves", at(cause)),
        })?);
        game.play(moves[played]);
    }
    Ok((game, moves))
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(options: D) -> Result<Self, D::Error> {
        options.deserialize_map(Self::default())
    }
}

/// A set-up gathers its own options, whose names are known only at run time.
impl<'de> Visitor<'de> for Setup {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a game's options")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut options: A) -> Result<Self, A::Error> {
        while let Some(name) = options.next_key()? {
            match GameInfo::all().iter().find_map(|info| info.parameter(name)) {
                Some(option) => {
                    self.given.push((option, options.next_value_seed(GivenAs(option.kind))?))
                }
                None if name == "game" => self.game = Some(options.next_value()?),
                None => return Err(Error::custom(format_args!("no game has the option `{name}`"))),
            }
        }
        Ok(self)
    }
}
