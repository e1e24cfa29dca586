//! Several units that fit in just as many others: Hall sets, found by matching.
//!
//! Each unit of one kind sends its queens to the units of another kind that it meets. If no such
//! flow exists, the failed augmenting path names a group with too little room. Otherwise a group
//! is full exactly when it is closed under "meets a unit that is fed by" (Régin's argument), so
//! no subset is ever enumerated.

use super::finding::{Finding, Marks};
use crate::puzzle::engine::{Bits, Kind, PER_KIND, Position, Units};
use crate::puzzle::model::Technique;

/// Units of one kind, by index.
type Group = Bits<1>;

const PAIRS: [(Kind, Kind); 3] =
    [(Kind::Region, Kind::Row), (Kind::Region, Kind::Column), (Kind::Row, Kind::Column)];

/// The smallest group that has too little room, or else the smallest that rules out a square.
pub fn smallest_group<const W: usize>(position: &Position<W>) -> Option<Finding<W>> {
    let pairs = if position.layout.has_regions { &PAIRS[..] } else { &PAIRS[2..] };
    // The units outside a group form one the other way round, which may be smaller.
    let found = pairs.iter().filter_map(|&(inner, outer)| {
        let forward = group(position, inner, outer)?;
        Some([Some(forward), group(position, outer, inner)])
    });
    found.flatten().flatten().min_by_key(|found| (!found.is_contradiction(), found.units.len()))
}

fn group<const W: usize>(position: &Position<W>, inner: Kind, outer: Kind) -> Option<Finding<W>> {
    let mut flow = Flow::new(position, inner, outer);
    let (members, is_possible) = match flow.saturate(&position.need[inner.unit(0)..]) {
        Ok(()) => (flow.smallest_full_group()?, true),
        Err(crowded) => (crowded, false),
    };
    let units: Units = members.into_iter().map(|index| inner.unit(index)).collect();
    let within = flow.met_by(members).into_iter().map(|index| outer.unit(index)).collect();
    let others = (position.layout.area(within) - position.layout.area(units)) & position.open;
    let marks = is_possible.then(|| Marks::crossing(others));
    Some(Finding { within, ..Finding::about(position, Technique::Group, units, marks)? })
}

/// Queens sent from inner units to outer ones.
struct Flow {
    inner: Group,
    /// By inner unit, the outer units that share an open square with it.
    meets: [Group; PER_KIND],
    /// By outer unit, the queens that it can still take.
    spare: [u8; PER_KIND],
    /// By outer unit, the inner unit that each of its queens comes from, from `spare` on.
    sources: [[u8; 3]; PER_KIND],
    /// By outer unit, the queens that it needs.
    capacity: [u8; PER_KIND],
}

impl Flow {
    fn new<const W: usize>(position: &Position<W>, inner: Kind, outer: Kind) -> Self {
        let mut meets = [Group::EMPTY; PER_KIND];
        for square in position.open {
            let index = |kind| position.layout.unit_of(square, kind) % PER_KIND;
            meets[index(inner)].insert(index(outer));
        }
        let capacity = std::array::from_fn(|index| position.need[outer.unit(index)]);
        let inner = position.unfilled_of(inner).map(|unit| unit % PER_KIND).collect();
        Self { inner, meets, spare: capacity, sources: [[0; 3]; PER_KIND], capacity }
    }

    fn met_by(&self, group: Group) -> Group {
        group.into_iter().map(|inner| self.meets[inner]).collect()
    }

    /// The inner units that send queens to any of `outers`.
    fn feeding(&self, outers: Group) -> Group {
        let slots = |outer: usize| usize::from(self.spare[outer])..self.capacity[outer].into();
        let sources = outers.into_iter().flat_map(|outer| &self.sources[outer][slots(outer)]);
        sources.map(|&inner| usize::from(inner)).collect()
    }

    /// Sends every queen that is needed, or returns a group that cannot.
    fn saturate(&mut self, need: &[u8]) -> Result<(), Group> {
        for inner in self.inner {
            for _ in 0..need[inner] {
                let mut visited = Group::EMPTY;
                if !self.augment(inner, &mut visited) {
                    return Err(self.feeding(visited) | Group::only(inner));
                }
            }
        }
        Ok(())
    }

    /// Sends one more queen from `inner`, and reroutes others if it must.
    fn augment(&mut self, inner: usize, visited: &mut Group) -> bool {
        let fresh = self.meets[inner] - *visited;
        *visited |= fresh;
        if let Some(outer) = fresh.into_iter().find(|&outer| self.spare[outer] > 0) {
            self.spare[outer] -= 1;
            self.sources[outer][usize::from(self.spare[outer])] = inner as u8;
            return true;
        }
        for outer in fresh {
            for slot in 0..self.capacity[outer].into() {
                if self.augment(self.sources[outer][slot].into(), visited) {
                    self.sources[outer][slot] = inner as u8;
                    return true;
                }
            }
        }
        false
    }

    /// The smallest group that fills the units it meets, while some other unit meets them too.
    fn smallest_full_group(&self) -> Option<Group> {
        let mut closure = [Group::EMPTY; PER_KIND];
        let mut fed_by = [Group::EMPTY; PER_KIND];
        for outer in self.met_by(self.inner) {
            fed_by[outer] = self.feeding(Group::only(outer));
        }
        for inner in self.inner {
            closure[inner] = self.meets[inner].into_iter().map(|outer| fed_by[outer]).collect();
        }
        // Warshall's algorithm.
        for via in self.inner {
            let onward = closure[via];
            for inner in self.inner {
                closure[inner] |= if closure[inner].contains(via) { onward } else { Group::EMPTY };
            }
        }
        let groups = self.inner.into_iter().map(|inner| closure[inner]);
        let useful = |&group: &Group| {
            group != self.inner && self.met_by(self.inner - group).meets(self.met_by(group))
        };
        groups.filter(useful).min_by_key(|group| group.len())
    }
}
