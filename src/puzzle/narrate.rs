//! Turning the engine's findings into steps that a player can read.

use std::fmt::{self, Display, from_fn};

use super::engine::{Bits, Layout, Position, Units};
use super::logic::Finding;
use super::model::{Puzzle, Step, Technique, Unit};

/// The most forced queens that a look-ahead's sentence lists.
const MAX_LISTED: usize = 3;

pub struct Narrator<'a, const W: usize> {
    pub puzzle: &'a Puzzle,
    pub layout: &'a Layout<W>,
}

impl<const W: usize> Narrator<'_, W> {
    /// Applies `findings` to `position` in turn, and tells each as a step.
    pub fn steps(&self, position: &mut Position<W>, findings: &[Finding<W>]) -> Vec<Step> {
        findings.iter().map(|finding| self.step(position, finding)).collect()
    }

    /// Applies `finding` to `position`, and tells it as a step.
    pub fn step(&self, position: &mut Position<W>, finding: &Finding<W>) -> Step {
        let chain = match finding.chain.is_empty() {
            true => Vec::new(),
            false => self.steps(&mut position.clone(), &finding.chain),
        };
        let (open, queens) = (position.open, position.queens);
        finding.apply(position);
        let place = position.queens - queens;
        let cross = open - position.open - place;
        let mut reason = String::with_capacity(160);
        fmt::write(&mut reason, format_args!("{}.", self.argument(finding, cross.len())))
            .expect("a string takes any text");
        reason[..1].make_ascii_uppercase();
        let names = |units: Units| units.into_iter().map(|unit| self.layout.name(unit)).collect();
        Step {
            technique: finding.marks.map_or(Technique::Contradiction, |_| finding.technique),
            reason,
            because: self.layout.list(self.focus(finding)),
            place: self.layout.list(place),
            cross: self.layout.list(cross),
            units: names(finding.units),
            within: names(finding.within),
            chain,
        }
    }

    /// The squares to look at.
    fn focus(&self, finding: &Finding<W>) -> Bits<W> {
        match finding.chain.last() {
            Some(end) => self.focus(end) | placed_by(&finding.chain),
            None if finding.technique == Technique::Suppose => placed_by([finding]),
            // What matters is that the unit's other squares are gone.
            None if finding.technique == Technique::LastSquares => self.layout.area(finding.units),
            None => finding.area,
        }
    }

    /// Why the position of `finding`, a contradiction, is impossible. It starts in lower case.
    pub fn contradiction(&self, finding: &Finding<W>) -> impl Display {
        let (units, within) = (self.units(finding.units), self.units(finding.within));
        let (need, left) = (queens(finding.queens), finding.area.len());
        let needs = verb(finding.units, "needs", "need");
        from_fn(move |f| match finding.technique {
            Technique::Group => {
                write!(f, "{units} {needs} {need}, all in {within}, which cannot take that many")
            }
            Technique::Blocks => write!(
                f,
                "{units} need {need} but fit in fewer 2 x 2 blocks, and a block holds at most one"
            ),
            Technique::Leftover => {
                write!(f, "the rest of {within}, outside {units}, has no room for {need}")
            }
            _ if left == 0 => write!(f, "{units} has no square left"),
            _ if left < finding.queens => {
                write!(f, "{units} needs {need} but has only {} left", counted(left, "square"))
            }
            _ => write!(f, "{units} has no room for the {need} it needs"),
        })
    }

    fn argument(&self, finding: &Finding<W>, crossed: usize) -> impl Display {
        let (units, within) = (self.units(finding.units), self.units(finding.within));
        let need = queens(finding.queens);
        let these = if crossed == 1 { "the crossed square" } else { "a crossed square" };
        from_fn(move |f| {
            let Some(marks) = finding.marks else { return self.contradiction(finding).fmt(f) };
            let (place, places) = (self.squares(marks.place), !marks.place.is_empty());
            let outcome = from_fn(|f| match places {
                true => write!(f, "That takes a queen on {place}"),
                false => write!(f, "A queen on {these} would leave no room for that"),
            });
            match finding.technique {
                Technique::LastSquares => {
                    let left = counted(finding.queens, "square");
                    write!(f, "{units} needs {need} and has only {left} left: {place}")
                }
                Technique::Spacing if places => {
                    write!(f, "every way to fit {need} in {units} uses {place}")
                }
                Technique::Spacing => write!(f, "no way to fit {need} in {units} uses {these}"),
                Technique::Crowding => {
                    write!(f, "{units} needs {need}, and a queen on {these} would leave it no room")
                }
                Technique::Confined | Technique::Group => write!(
                    f,
                    "{units} {} {need}, which can only be in {within}, so the rest of {within} is ruled out",
                    verb(finding.units, "needs", "need")
                ),
                Technique::Blocks => write!(
                    f,
                    "{units} fit in just as many 2 x 2 blocks as they need queens, so each block \
                     holds one, this one too. {outcome}"
                ),
                Technique::Leftover => write!(
                    f,
                    "{units} {} inside {within}, so the rest of {within} holds exactly \
                     {need}. {outcome}",
                    verb(finding.units, "lies", "lie")
                ),
                Technique::Suppose => write!(f, "suppose that a queen stands on {place}"),
                Technique::LookAhead | Technique::Contradiction => {
                    self.look_ahead(f, &finding.chain)
                }
            }
        })
    }

    fn look_ahead(&self, f: &mut fmt::Formatter, chain: &[Finding<W>]) -> fmt::Result {
        let [trial, steps @ .., end] = chain else { unreachable!("a chain has two ends") };
        let forced = placed_by(steps);
        write!(f, "a queen on {} fails: ", self.squares(placed_by([trial])))?;
        match forced.len() {
            0 if steps.is_empty() => {}
            0 => write!(f, "after {}, ", counted(steps.len(), "more step"))?,
            1..=MAX_LISTED => write!(f, "it forces {}, and then ", self.squares(forced))?,
            many => write!(f, "it forces {many} more queens, and then ")?,
        }
        self.contradiction(end).fmt(f)
    }

    /// Units of one kind, such as "rows 1, 2 and 5".
    fn units(&self, units: Units) -> impl Display {
        let labels = self.puzzle.regions().map_or(&[][..], |regions| regions.labels());
        from_fn(move |f| {
            let names = units.into_iter().map(|unit| self.layout.name(unit));
            f.write_str(match names.clone().next() {
                Some(Unit::Row(_)) => verb(units, "row ", "rows "),
                Some(Unit::Column(_)) => verb(units, "column ", "columns "),
                _ => verb(units, "region ", "regions "),
            })?;
            list(f, names, |f, name| match name {
                Unit::Region(index) => f.write_str(&labels[index as usize]),
                Unit::Row(index) | Unit::Column(index) => index.fmt(f),
            })
        })
    }

    fn squares(&self, squares: Bits<W>) -> impl Display {
        from_fn(move |f| {
            list(f, squares.into_iter(), |f, square| {
                let square = self.layout.square(square);
                write!(f, "row {} column {}", square.row, square.col)
            })
        })
    }
}

fn placed_by<'a, const W: usize>(findings: impl IntoIterator<Item = &'a Finding<W>>) -> Bits<W> {
    findings.into_iter().filter_map(|finding| finding.marks).map(|marks| marks.place).collect()
}

fn verb(subject: Units, singular: &'static str, plural: &'static str) -> &'static str {
    if subject.len() == 1 { singular } else { plural }
}

fn queens(count: usize) -> impl Display {
    counted(count, "queen")
}

pub fn counted(count: usize, noun: &str) -> impl Display {
    from_fn(
        move |f| if count == 1 { write!(f, "one {noun}") } else { write!(f, "{count} {noun}s") },
    )
}

/// Writes "a, b and c".
fn list<T>(
    f: &mut fmt::Formatter,
    items: impl Iterator<Item = T> + Clone,
    write: impl Fn(&mut fmt::Formatter, T) -> fmt::Result,
) -> fmt::Result {
    let count = items.clone().count();
    items.enumerate().try_for_each(|(index, item)| {
        match index {
            0 => {}
            _ if index + 1 == count => f.write_str(" and ")?,
            _ => f.write_str(", ")?,
        }
        write(f, item)
    })
}
