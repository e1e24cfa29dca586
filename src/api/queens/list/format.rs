//! Writing solutions as text.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x16, u8x64};

use crate::budget::{Budget, Stopped};
use crate::queens::list::Solutions;

/// The largest board that is drawn. One drawing is then 2 MB.
pub(super) const MAX_TEXT_N: u32 = 1000;

/// A solution of up to this many rows takes too little time to be worth cancelling.
pub(super) const ALWAYS_WRITTEN: usize = 1 << 16;

/// How far the writing of one solution may run past its end: one vector.
const SPILL: usize = 64;

/// How each solution is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    /// `,[1,3,0,2]`: an element of a JSON array. The page opens the array on the first comma.
    Json,
    /// `[1,3,0,2]` and a line end.
    Ndjson,
    /// A drawn board and an empty line.
    Text,
}

impl Format {
    /// Whether a page can say that the list goes on, and where.
    pub fn has_next(self) -> bool {
        self == Self::Json
    }

    /// The bytes of one solution. Each has every column once, so all are equally long.
    pub fn width(self, n: u32) -> usize {
        let n = n as usize;
        let further_digits: usize = (1..=n.ilog10()).map(|power| n - 10_usize.pow(power)).sum();
        match self {
            Self::Json | Self::Ndjson => n * "0,".len() + further_digits + "[\n".len(),
            Self::Text => n * n * ". ".len() + "\n".len(),
        }
    }

    /// Appends `solutions`, each of `n` columns. If it is cancelled, part of one may be left.
    pub fn write(
        self,
        solutions: Solutions,
        n: u32,
        out: &mut Vec<u8>,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        match (self, solutions) {
            (Self::Text, Solutions::Many(all)) => {
                all.chunks(n as usize).for_each(|cols| draw(cols, out))
            }
            (Self::Text, Solutions::One(cols)) => draw(cols, out),
            (_, Solutions::Many(all)) => {
                dispatch!(budget.simd(), simd => self.write_small_arrays(simd, all, n as usize, out));
            }
            (_, Solutions::One(cols)) => self.write_array(cols, out, budget)?,
        }
        Ok(())
    }

    #[inline(always)]
    fn write_small_arrays<S: Simd>(self, simd: S, all: &[u8], n: usize, out: &mut Vec<u8>) {
        let (start, width, count) = (out.len(), self.width(n as u32), all.len() / n);
        // The two formats differ only in the side on which the separator stands.
        let (bracket, separator_at, separator) =
            if self == Self::Json { (1, 0, b',') } else { (0, width - 1, b'\n') };
        out.resize(start + count * width + SPILL, 0);
        for index in 0..count {
            let line = &mut out[start + index * width..];
            write_small_columns(simd, &all[index * n..], n, &mut line[bracket + 1..]);
            line[bracket] = b'[';
            line[bracket + width - 2] = b']';
            line[separator_at] = separator;
        }
        out.truncate(start + count * width);
    }

    fn write_array(self, cols: &[u32], out: &mut Vec<u8>, budget: &Budget) -> Result<(), Stopped> {
        let (opening, closing) = if self == Self::Json { (",[", "]") } else { ("[", "]\n") };
        let mut digits = itoa::Buffer::new();
        out.reserve(self.width(cols.len() as u32) + SPILL);
        out.extend_from_slice(opening.as_bytes());
        for (row, &col) in cols.iter().enumerate() {
            if row >= ALWAYS_WRITTEN && budget.is_cancelled() {
                return Err(Stopped::Cancelled);
            }
            out.extend_from_slice(digits.format(col).as_bytes());
            out.push(b',');
        }
        out.pop();
        out.extend_from_slice(closing.as_bytes());
        Ok(())
    }
}

/// Writes the first `n` of `cols`, all below 32, sixteen at a time.
///
/// Each gets a cell of four bytes: tens, ones, a comma and a zero. Packing drops the zeros.
#[inline(always)]
fn write_small_columns<S: Simd>(simd: S, cols: &[u8], n: usize, text: &mut [u8]) {
    let mut at = 0;
    for first in (0..n).step_by(u8x16::<S>::LEN) {
        let group = match cols[first..].first_chunk() {
            Some(&group) => group,
            None => std::array::from_fn(|index| cols.get(first + index).copied().unwrap_or(0)),
        };
        let group: u8x16<S> = group.simd_into(simd);
        let tens = u8x16::from_fn(simd, |half| half as u8 / 5).swizzle_dyn(group >> 1);
        let ones = group - tens * 10 + b'0';
        let tens = u8x16::from_fn(simd, |tens| if tens == 0 { 0 } else { b'0' + tens as u8 })
            .swizzle_dyn(tens);
        let (low, high) = tens.interleave(u8x16::splat(simd, b','));
        let (low_ones, high_ones) = ones.interleave(u8x16::splat(simd, 0));
        let ((a, b), (c, d)) = (low.interleave(low_ones), high.interleave(high_ones));
        let cells: u8x64<S> = a.combine(b).combine(c.combine(d));
        let kept = cells.simd_ne(0);
        cells.compress(kept).store_slice(&mut text[at..at + SPILL]);
        at += kept.to_bitmask().count_ones() as usize;
    }
}

fn draw<C: Copy + Into<u32>>(cols: &[C], out: &mut Vec<u8>) {
    let (start, line) = (out.len(), 2 * cols.len());
    out.extend((0..line * cols.len()).map(|at| if at % 2 == 0 { b'.' } else { b' ' }));
    for (row, &col) in out[start..].chunks_exact_mut(line).zip(cols) {
        row[2 * col.into() as usize] = b'Q';
        row[line - 1] = b'\n';
    }
    out.push(b'\n');
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::testing::back_ends;

    #[test]
    fn every_back_end_writes_each_format_on_every_small_board() {
        for (budget, n) in back_ends().flat_map(|it| (1..=32).map(move |n| (it.clone(), n))) {
            let written = |format: Format, solutions: Solutions| {
                let mut out = Vec::new();
                format.write(solutions, n.into(), &mut out, &budget).unwrap();
                String::from_utf8(out).unwrap()
            };
            let two: Vec<u8> = (0..n).chain((0..n).rev()).collect();
            let wide: Vec<u32> = two.iter().map(|&col| col.into()).collect();
            let (first, second) = wide.split_at(n.into());
            let [a, b] = [first, second].map(|cols| serde_json::to_string(cols).unwrap());
            assert_eq!(written(Format::Json, Solutions::Many(&two)), format!(",{a},{b}"));
            assert_eq!(written(Format::Ndjson, Solutions::Many(&two)), format!("{a}\n{b}\n"));
            for format in [Format::Json, Format::Ndjson, Format::Text] {
                let singly = [first, second].map(|cols| written(format, Solutions::One(cols)));
                assert_eq!(singly[0].len(), format.width(n.into()));
                assert_eq!(singly.concat(), written(format, Solutions::Many(&two)));
            }
        }
    }
}
