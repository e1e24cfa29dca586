//! Hard boards, read or generated, and a check of solutions that shares no code with the service.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// A board given by the columns that are open in each row.
#[derive(Deserialize, Serialize)]
pub struct OpenBoard {
    pub n: u32,
    open: Vec<Vec<u32>>,
    /// The published answer, if there is one.
    #[serde(skip_serializing)]
    pub solvable: Option<bool>,
}

impl OpenBoard {
    /// Scattered open squares, as many as leave about half of such boards solvable.
    pub fn blocked_queens(rng: &mut Rng) -> Self {
        const N: u32 = 48;
        const OPEN_PER_ROW: f64 = 7.1;
        Self::open_where(N, |_, _| rng.f64() * f64::from(N) < OPEN_PER_ROW)
    }

    /// Whole diagonals blocked, as many as leave about half of such boards solvable.
    pub fn excluded_diagonals(rng: &mut Rng) -> Self {
        const N: u32 = 18;
        const EXCLUDED: usize = N as usize - 2;
        let diagonals = |row, col| [row + col, 3 * N - 2 + row - col];
        let excluded = rng.choose_multiple(0..4 * N - 2, EXCLUDED);
        Self::open_where(N, |row, col| !diagonals(row, col).iter().any(|it| excluded.contains(it)))
    }

    fn open_where(n: u32, mut is_open: impl FnMut(u32, u32) -> bool) -> Self {
        let open = (0..n).map(|row| (0..n).filter(|&col| is_open(row, col)).collect()).collect();
        Self { n, open, solvable: None }
    }

    /// The body of a request for this board.
    pub fn request(&self) -> String {
        let squares = (0..self.n).flat_map(|row| (0..self.n).map(move |col| (row, col)));
        let blocked = squares.filter(|(row, col)| !self.open[*row as usize].contains(col));
        json!({"blocked": blocked.collect::<Vec<_>>()}).to_string()
    }

    pub fn allows(&self, solution: &[u32]) -> bool {
        self.open.iter().zip(solution).all(|(open, col)| open.contains(col))
    }
}

/// The boards of the data set `name`, one to a line.
pub fn read(data: &Path, name: &str) -> Vec<OpenBoard> {
    let path = data.join(name).join("instances.jsonl");
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Whether `columns` puts `n` queens on an `n` by `n` board with no attack.
pub fn is_solution(columns: &[u32], n: usize) -> bool {
    let mut taken = [(); 3].map(|()| vec![false; 2 * n]);
    columns.len() == n
        && columns.iter().map(|&col| col as usize).enumerate().all(|(row, col)| {
            col < n
                && [col, row + col, n + row - col]
                    .into_iter()
                    .zip(&mut taken)
                    .all(|(line, taken)| !std::mem::replace(&mut taken[line], true))
        })
}
