//! Lets a proof use the game's opening book, at any depth of the tree.

use std::marker::PhantomData;

use crate::budget::Budget;
use crate::game::rules::Game;
use crate::game::score::{Bounds, Plies};
use crate::game::search::{Engine, Proof};
use crate::game::table::{Entry, Table, Tables};

/// The strongest prover there is: it knows the book, and what earlier requests have proved.
pub fn prover<G: Game>(tables: &Tables) -> Engine<G, Proof, impl Table<G::Key>> {
    Engine::new(WithBook(G::proof_table(tables), PhantomData::<G>))
}

/// A table that also holds the book's entries, and never forgets them.
struct WithBook<Tb, G>(Tb, PhantomData<G>);

impl<G: Game, Tb: Table<G::Key>> Table<G::Key> for WithBook<Tb, G> {
    #[inline(always)]
    fn get(&self, key: &G::Key, plies_left: Plies) -> Entry {
        match G::book_score(key, plies_left) {
            Some(score) => Entry { bounds: Bounds::exactly(score), best: None },
            None => self.0.get(key, plies_left),
        }
    }

    #[inline]
    fn prefetch(&self, key: &G::Key, plies_left: Plies) {
        self.0.prefetch(key, plies_left);
    }

    #[inline]
    fn put(&self, key: &G::Key, plies_left: Plies, entry: Entry, nodes: u64) {
        self.0.put(key, plies_left, entry, nodes);
    }

    fn make_room(&mut self, nodes: u64, budget: &Budget) -> u64 {
        self.0.make_room(nodes, budget)
    }
}
