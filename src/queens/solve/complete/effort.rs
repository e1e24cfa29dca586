//! Limits on one run of the search. They count leaves and not time, so that runs are repeatable.

use crate::budget::{Budget, Stopped};

/// Why a run ended before it had seen its whole tree.
#[derive(Clone, Copy, Debug)]
pub enum Halt {
    /// Its effort is spent, or its visitor has what it came for.
    Enough,
    Stopped(Stopped),
}

impl Halt {
    /// Whether `run` saw its whole tree.
    pub fn finished(run: Result<(), Self>) -> Result<bool, Stopped> {
        match run {
            Ok(()) => Ok(true),
            Err(Self::Enough) => Ok(false),
            Err(Self::Stopped(stopped)) => Err(stopped),
        }
    }
}

impl From<Stopped> for Halt {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

/// What a run may still spend.
pub struct Effort<'a> {
    leaves: u64,
    pub budget: &'a Budget,
    overtaken: &'a dyn Fn() -> bool,
}

impl<'a> Effort<'a> {
    /// Enough for `leaves` dead ends and solutions.
    pub fn new(leaves: u64, budget: &'a Budget) -> Self {
        Self { leaves, budget, overtaken: &|| false }
    }

    /// Also ends the run once another thread has made it pointless.
    pub fn unless(self, overtaken: &'a dyn Fn() -> bool) -> Self {
        Self { overtaken, ..self }
    }

    /// Books `leaves`, and says whether to go on.
    pub fn spend(&mut self, leaves: u64) -> Result<(), Halt> {
        self.budget.check()?;
        self.leaves = self.leaves.checked_sub(leaves).ok_or(Halt::Enough)?;
        if (self.overtaken)() { Err(Halt::Enough) } else { Ok(()) }
    }
}
