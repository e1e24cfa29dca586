use fastrand::Rng;

use super::lines::{Lines, numbers};
use super::quadrants::Strip;
use super::*;
use crate::queens::Board;
use crate::queens::frontier::FrontierCounter;
use crate::queens::frontier::testing::{levels, naive_solutions};

fn part_counts(counter: &impl Counter) -> Vec<u64> {
    let (budget, mut scratch) = (Budget::single_threaded(), counter.scratch());
    (0..counter.parts())
        .map(|part| counter.count_part(part, &mut scratch, &budget).unwrap())
        .collect()
}

fn total(counter: &impl Counter) -> u64 {
    part_counts(counter).iter().sum()
}

fn join(n: usize, level: Level) -> Join {
    Join::new(n, level, &Budget::single_threaded()).unwrap()
}

fn empty_board(n: usize) -> Board {
    Board::new(n as u32, vec![], vec![]).unwrap()
}

#[test]
fn agrees_with_a_naive_solver() {
    for n in MIN_N..=11 {
        let expected = naive_solutions(&empty_board(n)).len() as u64;
        for level in levels() {
            assert_eq!(total(&join(n, level)), expected, "n = {n} on {level:?}");
        }
    }
}

#[test]
fn agrees_with_the_frontier() {
    for n in 12..=16 {
        let expected = total(&FrontierCounter::new(&empty_board(n), Level::new()));
        for level in levels() {
            assert_eq!(total(&join(n, level)), expected, "n = {n} on {level:?}");
        }
    }
}

/// Shards from different machines are added up, so equal totals are not enough.
#[test]
fn every_back_end_gives_each_part_the_same_count() {
    let expected = part_counts(&join(15, Level::new()));
    for level in levels() {
        assert_eq!(part_counts(&join(15, level)), expected, "{level:?}");
    }
}

#[test]
fn lists_too_long_for_memory_are_matched_in_batches() {
    let budget = Budget::single_threaded();
    for n in [14, 15] {
        let join = join(n, Level::new());
        let mut cramped = join.scratch();
        cramped.lists.north.shrink_to(400);
        cramped.lists.south.shrink_to(400);
        for (part, expected) in (0..).zip(part_counts(&join)) {
            assert_eq!(join.count_part(part, &mut cramped, &budget), Ok(expected));
        }
    }
}

#[test]
fn building_and_counting_stop_when_cancelled() {
    let budget = Budget::single_threaded();
    let join = Join::new(16, Level::new(), &budget).unwrap();
    budget.cancel();
    assert_eq!(Join::new(23, Level::new(), &budget).err(), Some(Stopped::Cancelled));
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
    let untied = len - rng.usize(..=len / 8);
    let mut half = |index| {
        let diagonals = rng.u64(..layout.tied()) & rng.u64(..) | 1 << rng.u32(..layout.half_bits());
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
        let (long, longer) = (rng.usize(2_100..3_000), rng.usize(3_000..6_000));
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
    let join = join(n, Level::new());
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
    (MIN_N..=21).for_each(check_memory_bounds);
}

#[test]
#[ignore = "takes 300 MiB and several seconds"]
fn memory_bounds_hold_for_the_largest_boards() {
    (22..=*Join::SIZES.end()).for_each(check_memory_bounds);
}
