use super::lines::{Lines, numbers};
use super::quadrants::Strip;
use super::*;
use crate::queens::Board;
use crate::queens::frontier::FrontierCounter;
use crate::queens::testing::{back_ends, levels, naive_solutions, part_counts};
use crate::random::Rng;

fn join(n: usize) -> Join {
    Join::new(n, &Budget::single_threaded()).unwrap()
}

/// Shards from different machines are added up, so each part must be equal, not just the total.
#[test]
fn every_back_end_agrees_with_a_naive_solver_or_the_frontier() {
    let best = Budget::single_threaded();
    for n in MIN_N..=16 {
        let (board, join) = (Board::empty(n as u32).unwrap(), join(n));
        let expected = match n {
            ..=11 => naive_solutions(&board).len() as u64,
            _ => part_counts(&FrontierCounter::new(&board), &best).iter().sum(),
        };
        let parts = part_counts(&join, &best);
        assert_eq!(parts.iter().sum::<u64>(), expected, "n = {n}");
        for budget in back_ends().skip(1) {
            assert!(part_counts(&join, &budget) == parts, "n = {n} on {:?}", budget.simd());
        }
    }
}

#[test]
fn lists_too_long_for_memory_are_matched_in_batches() {
    let budget = Budget::single_threaded();
    for n in [14, 15] {
        let join = join(n);
        let mut cramped = join.scratch();
        cramped.lists.north.shrink_to(400);
        cramped.lists.south.shrink_to(400);
        for (part, expected) in (0..).zip(part_counts(&join, &budget)) {
            assert_eq!(join.count_part(part, &mut cramped, &budget), Ok(expected));
        }
    }
}

#[test]
fn building_and_counting_stop_when_cancelled() {
    let budget = Budget::single_threaded();
    let join = Join::new(16, &budget).unwrap();
    budget.cancel();
    assert_eq!(Join::new(23, &budget).err(), Some(Stopped::Cancelled.into()));
    let part = join.parts() / 2;
    assert_eq!(join.count_part(part, &mut join.scratch(), &budget), Err(Stopped::Cancelled));
}

/// A half's diagonals, as the other half spells them.
fn as_faced(layout: Layout, half: u64) -> u64 {
    let bits = (0..layout.half_bits()).filter(|bit| half >> bit & 1 == 1);
    bits.fold(0, |faced, bit| faced | 1 << layout.facing(bit))
}

/// Whole counts reach only the small layouts, so this checks them all against the geometry.
#[test]
fn words_clash_exactly_when_their_queens_share_a_diagonal() {
    for n in MIN_N..=*Join::SIZES.end() {
        let layout = Layout::new(n);
        let lines = || numbers((1 << layout.side()) - 1);
        // Twice the distance from the centre, which is whole on even boards too.
        let place = |line: u32| 2 * line as i32 - i32::from(!layout.is_odd());
        let squares = || lines().flat_map(|row| lines().map(move |column| (row, column)));
        let queens = |north: i32| {
            squares().flat_map(move |(row, column)| {
                let word = layout.square(row, column) & !layout.rim();
                let (y, x) = (north * place(row), north * place(column));
                [(u64::from(word), y, x), (layout.as_small(word), y, -x)]
            })
        };
        for (word, y, x) in queens(1) {
            let facing = as_faced(layout, word);
            let beside =
                queens(1).filter(|&(.., other_x)| other_x * x < 0).map(|queen| (word, queen));
            for (word, (other, other_y, other_x)) in
                beside.chain(queens(-1).map(|queen| (facing, queen)))
            {
                let attacks = y.abs_diff(other_y) == x.abs_diff(other_x);
                assert_eq!(
                    word & other != 0,
                    attacks,
                    "n = {n}: {y}, {x} and {other_y}, {other_x}"
                );
            }
        }
    }
}

/// Words with about as many diagonals as real halves, or fewer, and a few tied ones at the end.
fn random_halves(layout: Layout, len: usize, rng: &mut Rng) -> Vec<u64> {
    let untied = len - rng.below(len / 8 + 1);
    let mut half = |index| {
        let diagonals =
            (rng.u64() % layout.tied()) & rng.u64() | 1 << rng.below_u32(layout.half_bits());
        if index < untied { diagonals } else { diagonals | layout.tied() }
    };
    (0..len).map(&mut half).collect()
}

fn count_pair_by_pair(layout: Layout, north: &[u64], south: &[u64]) -> u64 {
    let mut total = 0;
    for &half in north {
        let facing = as_faced(layout, half);
        let weight = |other: &u64| if (half | other) & layout.tied() == 0 { 2 } else { 1 };
        total += south.iter().filter(|&other| other & facing == 0).map(weight).sum::<u64>();
    }
    total
}

#[test]
fn the_matcher_agrees_with_comparing_every_pair() {
    let (budget, mut rng) = (Budget::single_threaded(), Rng::with_seed(1));
    for n in 16..=*Join::SIZES.end() {
        let layout = Layout::new(n);
        let mut matcher = Matcher::new(layout);
        let (long, longer) = (2_100 + rng.below(900), 3_000 + rng.below(3_000));
        for (north, south) in [(0, 9), (1, 700), (511, 512), (513, 1_024), (longer, long)] {
            let [north, south] = [north, south].map(|len| random_halves(layout, len, &mut rng));
            let expected = count_pair_by_pair(layout, &north, &south);
            for level in levels() {
                let (mut north, mut south) = (north.clone(), south.clone());
                let count = dispatch!(level, simd => matcher.count(simd, [&mut north, &mut south], &budget));
                assert_eq!(count, Ok(expected), "n = {n} on {level:?}");
            }
        }
    }
}

/// Building checks the table's own size. This adds the working lists.
fn check_memory_bounds(n: usize) {
    let join = join(n);
    let (layout, sets) = (join.quadrants.layout, &join.quadrants.sets);
    assert!(join.parts.len() <= layout.cells());
    let (mut armed, mut largest_cells) =
        (ArmedStrip::new(layout), vec![0; layout.side() as usize + 1]);
    let mut measure = |columns: Lines, strip: Strip| {
        let cells = sets.as_large_as(columns).len();
        assert!(strip.leading(cells).len() <= layout.list_capacity());
        let largest = &mut largest_cells[columns.count_ones() as usize];
        *largest = (0..cells).map(|cell| strip.cell(cell).len()).fold(*largest, usize::max);
    };
    for columns in 0..=sets.all() {
        measure(columns, join.quadrants.strip(columns));
        if layout.is_odd() {
            measure(columns, armed.fill(columns, &join.quadrants));
        }
    }
    for (large, small) in largest_cells.iter().zip(largest_cells.iter().rev()) {
        assert!(large * small <= layout.list_capacity(), "n = {n}");
    }
}

#[test]
fn memory_bounds_hold() {
    (MIN_N..=*Join::SIZES.end()).for_each(check_memory_bounds);
}
