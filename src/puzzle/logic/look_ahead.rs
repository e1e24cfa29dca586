//! Trying a queen, and following the easier techniques from it to a contradiction.

use super::chain::trim;
use super::finding::Finding;
use super::techniques::{dead_end, easiest};
use crate::budget::Stopped;
use crate::puzzle::engine::{Meter, Position};
use crate::puzzle::model::Technique;

/// How far to look ahead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// As far as a person can without writing anything down.
    Short,
    /// As far as it takes, and then with short look-aheads inside the chain.
    Long,
}

/// The hardest technique that a chain may use, and its most steps, in the order of trying.
const PASSES: [(Technique, usize); 5] = [
    (Technique::Crowding, 2),
    (Technique::Crowding, 6),
    (Technique::Leftover, 12),
    (Technique::Leftover, usize::MAX),
    (Technique::LookAhead, usize::MAX),
];
const SHORT_PASSES: usize = 2;

/// The work after which a look-ahead gives up, which is rarely more than a second.
const MAX_TICKS: u64 = 200_000;

/// The easiest finding by any technique.
pub fn next_step<const W: usize>(
    position: &mut Position<W>,
    reach: Reach,
    meter: &mut Meter,
) -> Result<Option<Finding<W>>, Stopped> {
    meter.tick()?;
    if let Some(finding) = easiest(position, Technique::Leftover) {
        return Ok(Some(finding));
    }
    let passes = if reach == Reach::Short { &PASSES[..SHORT_PASSES] } else { &PASSES };
    let give_up_at = meter.ticks() + MAX_TICKS;
    for &(hardest, mut max_steps) in passes {
        let mut shortest = None;
        for square in position.open {
            if let Some(chain) = refute(position, square, hardest, max_steps, meter)? {
                // Besides its steps, a chain has the trial queen and the contradiction.
                let steps = chain.len() - 2;
                shortest = Some((square, chain));
                if steps == 0 || hardest == Technique::LookAhead {
                    break;
                }
                max_steps = steps - 1;
            }
            if meter.ticks() > give_up_at {
                break;
            }
        }
        if let Some((square, chain)) = shortest {
            return Ok(Some(Finding::look_ahead(square, trim(position, chain))));
        }
    }
    Ok(None)
}

/// The chain from a queen on `square` to a contradiction, if one comes within `max_steps`.
fn refute<const W: usize>(
    position: &Position<W>,
    square: usize,
    hardest: Technique,
    max_steps: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<Finding<W>>>, Stopped> {
    let mut trial = position.clone();
    trial.place(square);
    let mut chain = vec![Finding::suppose(square)];
    while !trial.is_solved() {
        meter.tick()?;
        let finding = if chain.len() > max_steps {
            dead_end(&trial, hardest)
        } else if hardest == Technique::LookAhead {
            next_step(&mut trial, Reach::Short, meter)?
        } else {
            easiest(&mut trial, hardest)
        };
        let Some(finding) = finding else { break };
        finding.apply(&mut trial);
        let is_refuted = finding.is_contradiction();
        chain.push(finding);
        if is_refuted {
            return Ok(Some(chain));
        }
    }
    Ok(None)
}
