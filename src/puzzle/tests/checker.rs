//! Confirms a step from the position and the step's own fields. It never looks for a solution.

use std::mem::discriminant;

use super::rules::{Board, Set};
use crate::puzzle::{Step, Technique, Unit};

/// Fails with the text of a claim that does not hold.
macro_rules! claim {
    ($holds:expr) => {
        if !$holds {
            return Err(stringify!($holds));
        }
    };
}

type Checked = Result<(), &'static str>;

/// Confirms and applies each of `steps`.
pub fn follow(board: &mut Board, steps: &[Step]) {
    for step in steps {
        if let Err(claim) = confirm(board, step) {
            panic!("{claim} fails for {step:?} in {:?}", board.puzzle);
        }
    }
}

/// Confirms `step`, and applies it to `board`.
pub fn confirm(board: &mut Board, step: &Step) -> Checked {
    let (before, open) = (board.clone(), board.open());
    for &queen in &step.place {
        claim!(board.is_open(queen));
        board.queens.insert(queen);
    }
    // What the new queens rule out needs no argument, but it must be listed.
    let crosses: Set = step.cross.iter().copied().collect();
    let argued = &crosses & &board.open();
    board.crosses.extend(&crosses);
    claim!(crosses == &(&open - &board.open()) - &board.queens);
    claim!((board.open() == open) == (step.technique == Technique::Contradiction));
    claim!(step.reason.starts_with(char::is_uppercase) && step.reason.ends_with('.'));
    claim!(are_disjoint(&step.units) && are_disjoint(&step.within));

    match step.technique {
        Technique::Suppose => Err("a trial queen stands only at the start of a chain"),
        Technique::LookAhead => confirm_chain(before, step),
        Technique::Contradiction => confirm_contradiction(&before, step),
        _ => {
            let (area, queens) = counted_area(&before, step)?;
            let ways = before.ways(&area, queens);
            claim!(!ways.is_empty());
            for way in ways {
                claim!(step.place.iter().all(|queen| way.queens.contains(queen)));
                claim!(
                    argued.iter().all(|&cross| !way.is_open(cross) && !way.queens.contains(&cross))
                );
            }
            Ok(())
        }
    }
}

/// The squares of which `step` knows the exact number of queens, and that number.
fn counted_area(board: &Board, step: &Step) -> Result<(Set, usize), &'static str> {
    let (inner, need) = (board.open_in(&step.units), board.need(&step.units));
    let because: Set = step.because.iter().copied().collect();
    match step.technique {
        Technique::LastSquares => {
            claim!(step.units.len() == 1 && inner.len() == need && inner.is_subset(&because));
            Ok((inner, need))
        }
        Technique::Spacing | Technique::Crowding => {
            claim!(step.units.len() == 1 && because == inner);
            Ok((inner, need))
        }
        Technique::Blocks => {
            // Were the block empty, the other blocks would have to hold too many.
            claim!(blocks_to_cover(&step.units, &because)? == 1 && because.is_subset(&inner));
            claim!(blocks_to_cover(&step.units, &(&inner - &because))? < need);
            Ok((because, 1))
        }
        technique => {
            let (rest, queens) = rest_of_within(board, step)?;
            claim!(technique != Technique::Confined || step.units.len() + step.within.len() == 2);
            match technique {
                Technique::Leftover => claim!(queens > 0 && because == rest),
                _ => claim!(queens == 0 && because == inner),
            }
            Ok((rest, queens as usize))
        }
    }
}

fn rest_of_within(board: &Board, step: &Step) -> Result<(Set, isize), &'static str> {
    let (inner, outer) = (board.open_in(&step.units), board.open_in(&step.within));
    claim!(inner.is_subset(&outer));
    Ok((&outer - &inner, board.need(&step.within) as isize - board.need(&step.units) as isize))
}

fn confirm_contradiction(board: &Board, step: &Step) -> Checked {
    let (inner, need) = (board.open_in(&step.units), board.need(&step.units));
    if !step.within.is_empty() {
        let (rest, queens) = rest_of_within(board, step)?;
        claim!(queens < 0 || board.ways(&rest, queens as usize).is_empty());
    } else if step.units.len() == 2 {
        claim!(blocks_to_cover(&step.units, &inner)? < need);
    } else {
        claim!(step.units.len() == 1 && board.ways(&inner, need).is_empty());
    }
    Ok(())
}

fn confirm_chain(mut board: Board, step: &Step) -> Checked {
    let [trial, steps @ .., end] = &step.chain[..] else { return Err("a chain has two ends") };
    claim!(trial.technique == Technique::Suppose && end.technique == Technique::Contradiction);
    claim!(step.place.is_empty() && trial.place.len() == 1 && step.cross == trial.place);
    board.queens.extend(&trial.place);
    claim!(trial.cross.iter().all(|&square| !board.is_open(square)));
    steps.iter().chain([end]).try_for_each(|step| confirm(&mut board, step))
}

/// The fewest 2 x 2 blocks that cover `squares`, which lie in two neighbouring `lines`.
fn blocks_to_cover(lines: &[Unit], squares: &Set) -> Result<usize, &'static str> {
    let mut along: Vec<u32> = match *lines {
        [Unit::Row(a), Unit::Row(b)] if a + 1 == b => squares.iter().map(|s| s.col).collect(),
        [Unit::Column(a), Unit::Column(b)] if a + 1 == b => squares.iter().map(|s| s.row).collect(),
        _ => return Err("blocks need two neighbouring lines"),
    };
    along.sort_unstable();
    along.dedup_by(|later, start| *later <= *start + 1);
    Ok(along.len())
}

fn are_disjoint(units: &[Unit]) -> bool {
    let differ = |index: usize| !units[..index].contains(&units[index]);
    units.iter().all(|unit| discriminant(unit) == discriminant(&units[0]))
        && (0..units.len()).all(differ)
}
