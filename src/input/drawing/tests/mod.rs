//! A drawing gives the board that was drawn, or a refusal, and never another board.

mod styles;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

use super::*;
use styles::{Style, any_style};

#[derive(Debug, PartialEq)]
struct Stone(char);

impl Cell<'_> for Stone {
    const LEGEND: &'static str = "use X, O and dots";

    fn read(symbol: &str) -> Option<Self> {
        match symbol {
            "X" | "1" => Some(Self('X')),
            "O" | "2" => Some(Self('O')),
            _ => (symbol == "0" || is_blank(symbol)).then_some(Self('.')),
        }
    }

    fn is_empty(&self) -> bool {
        self.0 == '.'
    }
}

const STYLES_PER_BOARD: usize = 4;

const OPEN: Shape = Shape::open(None, None, 3);

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn in_rows(cells: &[char], cols: usize) -> String {
    cells.chunks(cols).map(String::from_iter).collect::<Vec<_>>().join("/")
}

fn read(text: &str, shape: Shape) -> Result<String, DrawingError> {
    let Grid { cols, cells, .. } = text.parse::<Drawing<15>>()?.read::<Stone>(shape)?;
    Ok(in_rows(&cells.iter().map(|stone| stone.0).collect::<Vec<_>>(), cols))
}

fn check(style: &Style, cells: &[char], cols: usize, shape: Shape) {
    let text = style.draw(cells, cols);
    match read(&text, shape) {
        Ok(board) => assert_eq!(board, in_rows(cells, cols), "\n{text}\n{style:?}"),
        Err(error) => {
            assert!(!style.is_clear() || !cells.contains(&'.'), "{error}\n{text}\n{style:?}")
        }
    }
}

#[test]
fn every_tic_tac_toe_board_is_read_as_drawn_or_refused() {
    let styles = any_style().prop_filter("4 rows", |style| !style.has_hidden_rule());
    let mut runner = TestRunner::new(ProptestConfig { max_local_rejects: u32::MAX, ..config(0) });
    let boards = (0..3_usize.pow(9)).map(|code| {
        [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|at| ['.', 'X', 'O'][code / 3_usize.pow(at) % 3])
    });
    let count = |cells: &[char], mark| cells.iter().filter(|&&cell| cell == mark).count();
    for cells in boards.filter(|cells| count(cells, 'X').wrapping_sub(count(cells, 'O')) <= 1) {
        for _ in 0..STYLES_PER_BOARD {
            check(&styles.new_tree(&mut runner).unwrap().current(), &cells, 3, OPEN);
        }
    }
}

fn any_board() -> impl Strategy<Value = (Vec<char>, usize)> {
    (3..=9_usize, 3..=9_usize, 1..30_u32).prop_flat_map(|(rows, cols, emptiness)| {
        let cell = prop_oneof![1 => Just('X'), 1 => Just('O'), emptiness => Just('.')];
        (prop::collection::vec(cell, rows * cols), Just(cols))
    })
}

proptest! {
    #![proptest_config(config(4_000))]

    #[test]
    fn larger_boards_are_read_as_drawn_or_refused(style in any_style(), (cells, cols) in any_board()) {
        for shape in [OPEN, Shape::open(Some(cells.len() / cols), Some(cols), 3)] {
            if !style.is_deceptive(shape.is_known()) {
                check(&style, &cells, cols, shape);
            }
        }
    }

    #[test]
    fn no_text_panics(text in r#"[XO01a2 .|,;/\[\]('"=+_\n\té-]{0,30}"#) {
        if let Ok(board) = read(&text, OPEN) {
            prop_assert_eq!(read(&board, Shape::open(Some(board.split('/').count()), board.find('/').or(Some(board.len())), 3)), Ok(board));
        }
    }
}

#[test]
fn forms_with_one_sound_reading_are_read() {
    for text in [
        "X.O\n---\n.X.\n---\n...",
        "X |   | O\n---------\n  | X |\n---------\n  |   |",
        "X| |O\n-|-|-\n |X| \n-|-|-\n | | ",
        "_X_|___|_O_\n___|_X_|___\n   |   |   ",
        "   |   |\n X |   | O\n   |   |\n-----------\n   |   |\n   | X |\n   |   |\n-----------\n   |   |\n   |   |\n   |   |",
        "     |     |\n  X  |  -  |  O\n_____|_____|_____\n     |     |\n  -  |  X  |  -\n_____|_____|_____\n     |     |\n  -  |  -  |  -\n     |     |",
        "```\n|   |   |   |\n|:-:|:-:|:-:|\n| X | . | O |\n| . | X | . |\n| . | . | . |\n```",
        "|   | A | B | C |\n|---|---|---|---|\n| **1** | X |   | O |\n| **2** |   | X |   |\n| **3** |   |   |   |",
        "╔═══╦═══╦═══╗\n║ X ║   ║ O ║\n╠═══╬═══╬═══╣\n║   ║ X ║   ║\n╠═══╬═══╬═══╣\n║   ║   ║   ║\n╚═══╩═══╩═══╝",
        "  A B C\n3 X . O 3\n2 . X . 2\n1 . . . 1\n  A B C",
        "   0  1  2\n0  1  0  2\n1  0  1  0\n2  0  0  0",
        ",a,b,c\r\n1,X,,O\r\n2,,X,\r\n3,,,\r\n",
        "\u{feff}X;;O\r;X;\r;;\r",
        "X O\n X \n   ",
        "X|-|O\n-----\n-|X|-\n-----\n-|-|-",
        "X O/ X /   ",
        "X O X    ",
        "X.O .X. ...",
        "X,.,O|.,X,.|.,.,.",
        "X|.|O|.|X|.|.|.|.",
        r"X.O\n.X.\n...\n",
        "102010000",
        "[1 0 2; 0 1 0; 0 0 0]",
        "[[1. 0. 2.]\n [0. 1.\n  0.]\n [0. 0. 0.]]",
        "array([[1, 0, 2],\n       [0, 1, 0],\n       [0, 0, 0]], dtype=int8)",
        "[['X' '' 'O']\n [' ' 'X' ' ']\n ['' '' '']]",
        "board = [\n  ['X', None, 'O'],\n  [None, 'X', None],\n  [None, None, None],\n]",
        "(('X', '', 'O'), ('', 'X', ''), ('', '', ''))",
        "[[X,  , O], [ , X,  ], [ ,  ,  ]]",
        r#"["X O", " X ", "   "]"#,
        r#"["X| |O", "-+-+-", " |X| ", "-+-+-", " | | "]"#,
        "[X] [ ] [O]\n[ ] [X] [ ]\n[ ] [ ] [ ]",
    ] {
        assert_eq!(read(text, OPEN).as_deref(), Ok("X.O/.X./..."), "{text}");
    }
}

#[test]
fn a_refusal_names_the_cause() {
    for (text, shape, phrases) in [
        ("X-O\n---\n-X-\n---\n--O", OPEN, &["5 rows of 3", "3 rows of 3", "`---`"][..]),
        ("X   O\n  X  \n     ", OPEN, &["3 rows of 3", "3 rows of 5"]),
        ("X\n.\nO\n.\nX\n.\n.\n.\n.", OPEN, &["9 rows of 1", "3 rows of 3"]),
        ("X\n O\n  X", OPEN, &["spaces", "write a dot"]),
        ("XO\nOX\nXO", OPEN, &["trimmed", "`cols`"]),
        ("X.O/.Z./...", OPEN, &["`Z` is not a cell", "use X, O and dots"]),
        ("X.O/.X/....", OPEN, &["row 1 has 2 cells"]),
        ("X../...", Shape::exactly(3, 2), &["2 rows of 3", "may be its columns"]),
        ("X../...", Shape::SQUARE, &["must be square"]),
        (&".".repeat(226), OPEN, &["too large", "15 rows"]),
        (&" ".repeat(Drawing::<15>::MAX_BYTES + 1), OPEN, &["too large"]),
    ] {
        let message = read(text, shape).unwrap_err().to_string();
        assert!(phrases.iter().all(|phrase| message.contains(phrase)), "{text}: {message}");
    }
}

#[test]
fn labels_are_letters_numbers_or_names() {
    for (text, expected) in [
        ("AAB/ACB/CCB", "A A B A C B C C B"),
        ("|AAB|\n|ACB|\n|CCB|", "A A B A C B C C B"),
        ("ABC\nABC\nABC", "A B C A B C A B C"),
        ("10 11\n10 11", "10 11 10 11"),
        ("1011", "1 0 1 1"),
        ("  1 2\n1 A B\n2 A A", "A B A A"),
        ("light blue, red\nred, red", "light blue red red red"),
        ("🟥🟦\n🟥🟥", "🟥 🟦 🟥 🟥"),
        (r#"["red", "tan", "red", "red"]"#, "red tan red red"),
    ] {
        let drawing: Drawing<25> = text.parse().unwrap();
        let labels = drawing.read::<Label>(Shape::SQUARE).unwrap().cells;
        assert_eq!(labels.iter().map(|label| label.0).collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn a_short_row_of_labels_is_named_and_not_taken_for_a_word() {
    for text in [r#"["AAB", "AABB", "CCDD", "CCDD"]"#, "AAB,AABB,CCDD,CCDD", "AAB AABB CCDD CCDD"] {
        let error = text.parse::<Drawing<25>>().unwrap().read::<Label>(Shape::SQUARE).unwrap_err();
        assert!(error.to_string().starts_with("row 0 has 3 cells, but row 1 has 4"), "{error}");
    }
}

#[test]
fn a_board_of_a_million_cells_is_read() {
    let row = |at: usize| format!("{}1{}\n", "0 ".repeat(at), " 0".repeat(999 - at));
    let drawing: Drawing<1000> = (0..1000).map(row).collect::<String>().parse().unwrap();
    let cells = drawing.read::<Stone>(Shape::exactly(1000, 1000)).unwrap().cells;
    assert!(cells.iter().enumerate().all(|(at, cell)| cell.is_empty() == (at % 1001 != 0)));
}
