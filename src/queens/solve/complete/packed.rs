//! A position laid out for vector registers.
//!
//! Each unfilled line is a 16-bit lane: one bit for each of its open squares, and a flag that says
//! that it still needs a queen. For each square a table holds the bits that survive a queen there,
//! so a move is one AND over all rows and columns, wherever on the board they lie.

use super::lanes::{Block, LANE_BITS, LANES, UNFILLED, WIDTHS};
use super::position::Position;
use crate::random::Rng;

/// The move that changes nothing, for when the kernel has no forced move to make.
pub const PASS: usize = 0;

pub struct Packed {
    /// The cover's line in each lane.
    lines: Vec<u32>,
    /// The cover's square for each move; moves count from 1, after [`PASS`].
    squares: Vec<u32>,
    /// The move for each bit of each lane.
    pub moves: Vec<[u16; LANE_BITS]>,
    /// The lanes as they are now. Spare ones look like filled lines.
    pub start: Vec<Block>,
    /// For each move in turn, the bits of all lanes that survive it.
    pub survivors: Vec<Block>,
}

impl Packed {
    /// Packs `position`, if its lines are few and short enough. `rng` orders each lane's squares.
    pub fn new(position: &Position, rng: &mut Rng) -> Option<Self> {
        let lines = lines_to_pack(position)?;
        let width = WIDTHS.into_iter().find(|width| lines.len() <= width * LANES)?;
        let cover = position.cover();

        // Lanes come first, in order, among the lines of the open squares.
        let mut numbers = Numbering::new(cover.line_count());
        lines.iter().for_each(|&line| _ = numbers.of(line));
        let mut squares = Vec::new();
        for (lane, &line) in lines.iter().enumerate() {
            // A square in two lanes is taken from its row, which is the earlier one.
            squares.extend(
                position
                    .open_on(line)
                    .filter(|&square| numbers.of(cover.lines_of(square)[0]) >= lane),
            );
        }
        rng.shuffle(&mut squares);
        let lines_of: Vec<_> =
            squares.iter().map(|&square| cover.lines_of(square).map(|it| numbers.of(it))).collect();

        let mut packed = Self {
            moves: vec![[PASS as u16; LANE_BITS]; width * LANES],
            start: vec![Block([1; LANES]); width],
            survivors: Vec::with_capacity((squares.len() + 1) * width),
            lines,
            squares,
        };
        let bits = packed.deal_bits(&lines_of);
        packed.tabulate(&lines_of, &bits, numbers.len);
        Some(packed)
    }

    /// Gives each square a bit in the lanes of its row and its column; 0 where there is no lane.
    fn deal_bits(&mut self, lines_of: &[[usize; 4]]) -> Vec<[u16; 2]> {
        let lanes = self.lines.len();
        (0..lanes).for_each(|lane| *lane_of(&mut self.start, lane) = UNFILLED);
        let mut deal = |lane: usize, index: usize| {
            if lane >= lanes {
                return 0;
            }
            let dealt = lane_of(&mut self.start, lane);
            let bit = dealt.trailing_ones();
            *dealt |= 1 << bit;
            self.moves[lane][bit as usize] = index as u16 + 1;
            1 << bit
        };
        let squares = lines_of.iter().enumerate();
        squares.map(|(index, lines)| [deal(lines[0], index), deal(lines[1], index)]).collect()
    }

    fn tabulate(&mut self, lines_of: &[[usize; 4]], bits: &[[u16; 2]], line_count: usize) {
        let width = self.start.len();
        let own_bits = |index: usize| {
            lines_of[index].into_iter().zip(bits[index]).filter(|&(_, bit)| bit != 0)
        };
        // What a queen anywhere on each line clears.
        let mut cleared = vec![Block([0; LANES]); line_count * width];
        for (index, lines) in lines_of.iter().enumerate() {
            for (lane, bit) in own_bits(index) {
                *lane_of(&mut cleared[lane * width..], lane) |= UNFILLED;
                lines.iter().for_each(|line| *lane_of(&mut cleared[line * width..], lane) |= bit);
            }
        }
        self.survivors.resize(width, Block([u16::MAX; LANES]));
        for (index, lines) in lines_of.iter().enumerate() {
            self.survivors.extend((0..width).map(|block| {
                let [a, b, c, d] = lines.map(|line| &cleared[line * width + block].0);
                Block(std::array::from_fn(|lane| !(a[lane] | b[lane] | c[lane] | d[lane])))
            }));
            // The queen's own square stays, so that two clashing moves show as empty lanes.
            for (lane, bit) in own_bits(index) {
                *lane_of(&mut self.survivors[(index + 1) * width..], lane) |= bit;
            }
        }
    }

    pub fn lines(&self) -> &[u32] {
        &self.lines
    }

    /// The weight of each lane's line.
    pub fn weights(&self, position: &Position) -> Vec<f32> {
        let mut weights: Vec<_> =
            self.lines.iter().map(|&line| position.weights[line as usize]).collect();
        weights.resize(self.moves.len(), 1.0);
        weights
    }

    /// The cover's square in each lane of a solved position.
    pub fn queens(&self, solved: &[Block]) -> impl Iterator<Item = u32> {
        self.moves[..self.lines.len()].iter().enumerate().map(|(lane, moves)| {
            let bit = solved[lane / LANES].0[lane % LANES].trailing_zeros();
            self.squares[usize::from(moves[bit as usize]) - 1]
        })
    }
}

fn lane_of(blocks: &mut [Block], lane: usize) -> &mut u16 {
    &mut blocks[lane / LANES].0[lane % LANES]
}

/// The unfilled lines that fit a lane, if filling those fills them all.
fn lines_to_pack(position: &Position) -> Option<Vec<u32>> {
    let cover = position.cover();
    let fits = |line| (position.choices(line) as usize) < LANE_BITS;
    let [rows_fit, columns_fit] = cover.sides().map(|mut side| side.all(fits));
    let enough = if cover.is_whole() { rows_fit || columns_fit } else { rows_fit && columns_fit };
    enough.then(|| position.unfilled().filter(|&line| fits(line)).collect())
}

/// Numbers lines from 0, in the order in which they come up.
struct Numbering {
    /// Each line's number plus one, or 0.
    assigned: Vec<u16>,
    len: usize,
}

impl Numbering {
    fn new(lines: usize) -> Self {
        Self { assigned: vec![0; lines], len: 0 }
    }

    fn of(&mut self, line: u32) -> usize {
        let assigned = &mut self.assigned[line as usize];
        if *assigned == 0 {
            self.len += 1;
            *assigned = self.len as u16;
        }
        usize::from(*assigned) - 1
    }
}
