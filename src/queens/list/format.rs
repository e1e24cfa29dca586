//! Writing solutions as text.

use super::source::Solutions;

/// The largest board that is drawn. One drawing is then 2 MB.
pub const MAX_TEXT_N: u32 = 1000;

/// How each solution is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// `,[1,3,0,2]`: an element of a JSON array. The first one of a listing has no comma.
    Json,
    /// `[1,3,0,2]` and a line end.
    Ndjson,
    /// A drawn board and an empty line.
    Text,
}

impl Format {
    /// The bytes of one solution. Each has every column once, so all are equally long.
    pub(super) fn width(self, n: usize) -> usize {
        let further_digits: usize = (1..=n.ilog10()).map(|power| n - 10_usize.pow(power)).sum();
        match self {
            Self::Json | Self::Ndjson => n * "0,".len() + further_digits + "[\n".len(),
            Self::Text => n * n * ". ".len() + "\n".len(),
        }
    }

    /// Appends `solutions`, each of `n` columns.
    pub(super) fn write(self, solutions: Solutions, n: usize, out: &mut Vec<u8>) {
        match (self, solutions) {
            (Self::Text, Solutions::Many(all)) => all.chunks(n).for_each(|cols| draw(cols, out)),
            (Self::Text, Solutions::One(cols)) => draw(cols, out),
            (_, Solutions::Many(all)) => self.write_arrays(all, n, out, small_column),
            (_, Solutions::One(cols)) => self.write_arrays(cols, n, out, large_column),
        }
    }

    /// `column` gives the digits and a comma, padded to a word, and their length. Storing whole
    /// words that overlap leaves no branch on the number of digits.
    fn write_arrays<C: Copy, const WORD: usize>(
        self,
        all: &[C],
        n: usize,
        out: &mut Vec<u8>,
        column: impl Fn(C) -> ([u8; WORD], usize),
    ) {
        let (opening, closing) = if self == Self::Json { (*b",[", 1) } else { (*b"[\0", 2) };
        let (start, width) = (out.len(), self.width(n));
        let end = start + all.len() / n * width;
        out.resize(end + WORD, 0);
        for (index, cols) in all.chunks_exact(n).enumerate() {
            let line = &mut out[start + index * width..][..width + WORD];
            line[..2].copy_from_slice(&opening);
            let mut at = 3 - closing;
            for &col in cols {
                let (word, len) = column(col);
                line[at..at + WORD].copy_from_slice(&word);
                at += len;
            }
            line[width - closing..][..2].copy_from_slice(b"]\n");
        }
        out.truncate(end);
    }
}

fn small_column(col: u8) -> ([u8; 4], usize) {
    static WORDS: [[u8; 4]; 256] = {
        let mut words = [[0; 4]; 256];
        let mut col = 0;
        while col < 100 {
            let (tens, ones) = (b'0' + col / 10, b'0' + col % 10);
            words[col as usize] = if col < 10 { [ones, b',', 0, 2] } else { [tens, ones, b',', 3] };
            col += 1;
        }
        words
    };
    let word = WORDS[usize::from(col)];
    (word, word[3].into())
}

fn large_column(col: u32) -> ([u8; 8], usize) {
    let mut digits = itoa::Buffer::new();
    let digits = digits.format(col).as_bytes();
    let mut word = [b','; 8];
    word[..digits.len()].copy_from_slice(digits);
    (word, digits.len() + 1)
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
