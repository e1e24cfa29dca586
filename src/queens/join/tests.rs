use super::arms::ArmedStrip;
use super::lines::{Lines, numbers, only};
use super::quadrants::Strip;
use super::*;
use crate::queens::frontier::FrontierCounter;
use crate::queens::testing::{back_ends, levels, naive_solutions, part_counts, squares_where};
use crate::queens::{Board, Square, solutions, solve, squares_of};
use crate::random::Rng;

fn join(n: usize) -> Join {
    Join::new(n, &Budget::single_threaded()).unwrap()
}

fn without_table(n: usize) -> Join {
    Join::without_table(n, &Budget::single_threaded()).unwrap()
}

/// Shards from different machines are added up, so each part must be equal, not just the total.
#[test]
fn every_back_end_agrees_with_a_naive_solver_or_the_frontier_with_a_table_and_without() {
    let best = Budget::single_threaded();
    for n in *Join::SIZES.start()..=16 {
        let (board, joins) = (Board::empty(n as u32).unwrap(), [join(n), without_table(n)]);
        let expected = match n {
            ..=11 => naive_solutions(&board).len() as u64,
            _ => part_counts(&FrontierCounter::new(&board), &best).iter().sum(),
        };
        let parts = part_counts(&joins[0], &best);
        assert_eq!(parts.iter().sum::<u64>(), expected, "n = {n}");
        for (budget, join) in
            back_ends().flat_map(|it| joins.each_ref().map(|join| (it.clone(), join)))
        {
            assert!(part_counts(join, &budget) == parts, "n = {n} on {:?}", budget.simd());
        }
    }
}

#[test]
fn neither_the_table_nor_the_length_of_the_lists_changes_a_part() {
    let budget = Budget::single_threaded();
    for (n, parts, list_len) in [
        (14, 400, 50),
        (15, 300, 100),
        (17, 60, 500),
        (18, 60, 1000),
        (19, 20, 2000),
        (20, 20, 4000),
        (21, 6, 9000),
    ] {
        let joins = [join(n), without_table(n), Join { list_len, ..join(n) }];
        let [with, without, cramped] = joins.map(|join| {
            let (mut scratch, stride) = (join.scratch(), join.parts() / parts);
            let count = |index| join.count_part(index * stride, &mut scratch, &budget).unwrap();
            (0..parts).map(count).collect::<Vec<_>>()
        });
        assert!(with.iter().sum::<u64>() > 0 && with == without && with == cramped, "n = {n}");
    }
}

#[test]
fn building_and_counting_stop_when_cancelled() {
    let (join, budget) = (join(24), Budget::single_threaded());
    budget.cancel();
    assert_eq!(Join::new(23, &budget).err(), Some(Stopped::Cancelled.into()));
    let part = join.parts() / 2;
    assert_eq!(join.count_part(part, &mut join.scratch(), &budget), Err(Stopped::Cancelled));
}

/// A square as the join sees it. The arms of an odd board belong to the north-west.
struct Place {
    is_north: bool,
    is_west: bool,
    /// Counted outwards, from 0 for the middle line of an odd board.
    row: u32,
    column: u32,
}

fn place(n: u32, square: Square) -> Place {
    let outwards = |line: u32| (2 * line + 1).abs_diff(n).div_ceil(2);
    let (is_north, is_west) = (2 * square.row < n, 2 * square.col < n);
    Place { is_north, is_west, row: outwards(square.row), column: outwards(square.col) }
}

/// The set of the lines that `line_of` picks from the queens of `solution`.
fn lines(solution: &[u32], line_of: impl Fn(Place) -> Option<u32>) -> Lines {
    let places = squares_of(solution).map(|queen| place(solution.len() as u32, queen));
    places.filter_map(line_of).filter(|&line| line > 0).map(only).sum()
}

/// Splits the columns of a known solution until few others are left with it, and has a search that
/// knows only squares find those. No whole count can check words this wide.
#[test]
fn a_piece_of_each_large_board_agrees_with_backtracking() {
    let budget = Budget::single_threaded();
    for (n, splits, has_centre) in [
        (24, 18, false),
        (25, 19, false),
        (25, 19, true),
        (26, 22, false),
        (27, 27, false),
        (28, 30, false),
    ] {
        let (join, middle, is_armed) =
            (without_table(n as usize), n / 2, n % 2 == 1 && !has_centre);
        let (layout, sets) = (join.layout, &join.parts.sets);
        // With these the west arm's queen is the farther one. At n = 25 it also stands on a rim.
        let fixed = match (is_armed, has_centre) {
            (true, _) => vec![(middle - 2, middle), (middle, (n - 25) * 2)],
            (_, true) => vec![(middle, middle)],
            _ => vec![],
        };
        let start = Board::new(n, fixed.into_iter().map(Square::from).collect(), vec![]).unwrap();
        let columns = |solution: &[u32]| {
            [true, false].map(|west| {
                lines(solution, |it| (it.is_north && it.is_west == west).then_some(it.column))
            })
        };
        let weight = |solution: &[u32]| {
            let rows = [true, false].map(|north| {
                lines(solution, |it| (it.is_west && it.is_north == north).then_some(it.row))
            });
            let [columns, rows] =
                [columns(solution), rows].map(|[a, b]| sets.rank(a).max(sets.rank(b)));
            if is_armed || rows < columns { 2 } else { u64::from(rows == columns) }
        };
        let mut candidates = (0..).map(|seed| solve(&start, seed, &budget).unwrap().unwrap());
        let known = candidates.find(|it| weight(it) > 0).unwrap();
        let [west, east] = columns(&known);

        // Each square's half, and its diagonals there.
        let word = |square| {
            let Place { is_north, is_west, row, column } = place(n, square);
            let is_large = (is_north == is_west) == (west.count_ones() >= east.count_ones());
            let word = if row + column == 0 { 0 } else { layout.square(row, column) };
            (usize::from(!is_north), if is_large { word } else { layout.as_small(word) })
        };
        let is_within = |solution: &[u32], halves: &[Half; 2]| {
            let mut used = [0; 2];
            squares_of(solution).map(word).for_each(|(side, word)| used[side] |= word);
            (0..2).all(|side| {
                used[side] & (halves[side].required | halves[side].forbidden)
                    == halves[side].required
            })
        };
        let piece = (0..splits).fold(join.parts.whole(west, east, is_armed), |halves, index| {
            split(halves, index % 2, layout).into_iter().find(|it| is_within(&known, it)).unwrap()
        });

        let blocked = squares_where(n, |square| {
            let (Place { is_north, is_west, row, column }, (side, word)) =
                (place(n, square), word(square));
            let is_off_its_arm = (row == 0 || column == 0)
                && !(is_north && is_west && (row == column) == has_centre);
            let is_northern =
                column == 0 || (if is_west { west } else { east }) & only(column) != 0;
            is_off_its_arm || is_north != is_northern || word & piece[side].forbidden != 0
        });
        let has_arms_in_order = |solution: &[u32]| {
            let north_arm = solution.iter().position(|&col| col == middle).unwrap() as u32;
            !is_armed || solution[middle as usize] < north_arm
        };
        let board = Board::new(n, vec![], blocked).unwrap();
        let found = solutions(&board, &budget).map(Result::unwrap);
        let expected: u64 = found
            .filter(|it| is_within(it, &piece) && has_arms_in_order(it))
            .map(|it| weight(&it))
            .sum();
        assert!(expected > 20, "n = {n}: {expected}");
        let mut scratch = join.scratch();
        for level in levels() {
            let counted =
                dispatch!(level, simd => join.count_pairs(simd, piece, &mut scratch, &budget));
            assert_eq!(counted, Ok(expected), "n = {n} on {level:?}");
        }
    }
}

/// A half's diagonals, as the other half spells them.
fn as_faced(layout: Layout, half: u64) -> u64 {
    let bits = (0..layout.half_bits()).filter(|bit| half >> bit & 1 == 1);
    bits.fold(0, |faced, bit| faced | 1 << layout.facing(bit))
}

/// Whole counts reach only the small layouts, so this checks them all against the geometry.
#[test]
fn words_clash_exactly_when_their_queens_share_a_diagonal() {
    for n in Join::SIZES {
        let layout = Layout::new(n);
        let lines = || numbers((1 << layout.side()) - 1);
        // Twice the distance from the centre, which is whole on even boards too.
        let place = |line: u32| 2 * line as i32 - i32::from(!layout.is_odd());
        let squares = || lines().flat_map(|row| lines().map(move |column| (row, column)));
        let queens = |north: i32| {
            squares().flat_map(move |(row, column)| {
                let word = layout.square(row, column) & !layout.rim();
                let (y, x) = (north * place(row), north * place(column));
                [(word, y, x), (layout.as_small(word), y, -x)]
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
        let mut matcher = Matcher::new(layout, MIN_LIST);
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

/// Building checks the table's own size. This adds the room for a strip and for a cell.
#[test]
fn memory_bounds_hold() {
    for n in *Join::SIZES.start()..=MAX_NARROW_N {
        let (table, mut armed) = (join(n).table.unwrap(), ArmedStrip::default());
        let measure = |columns: Lines, strip: Strip| {
            let cells = table.sets.as_large_as(columns).len();
            assert!(strip.leading(cells).len() <= table.layout.strip_capacity());
            assert!(
                (0..cells).all(|cell| strip.cell(cell).len() <= table.layout.cell_capacity()),
                "n = {n}"
            );
        };
        for columns in 0..=table.sets.all() {
            measure(columns, table.strip(columns));
            if table.layout.is_odd() {
                measure(columns, armed.fill(columns, &table));
            }
        }
    }
}
