//! Keeps the examples in `docs/puzzles.md` true.

use super::checker::follow;
use super::rules::Board;
use super::*;

const MANUAL: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/puzzles.md"));

#[test]
fn each_technique_has_a_board_on_which_it_is_the_next_step() {
    for technique in Technique::DIRECT.into_iter().chain([Technique::LookAhead]) {
        let (_, section) = MANUAL.split_once(&format!("### `{technique}`\n")).unwrap();
        let (words, rest) = section.split_once("```text\n").unwrap();
        let (example, _) = rest.split_once("```").unwrap();
        let (drawing, reason) = example.split_once("\n\n").unwrap();

        let halves = drawing.lines().map(|line| line.split_once("    ").unwrap());
        let (regions, marks): (Vec<_>, String) = halves
            .map(|(regions, marks)| (regions.replace(' ', ""), marks.replace(' ', "")))
            .unzip();
        let puzzle = lettered(&regions.join(" "), if words.contains("two stars") { 2 } else { 1 });
        let marked = puzzle.squares().zip(marks.chars());
        let crosses: Vec<_> =
            marked.filter_map(|(square, mark)| (mark == '-').then_some(square)).collect();

        let attempt = Attempt::new(puzzle.clone(), &[], &crosses).unwrap();
        let Ok(Hint::Next(step)) = hint(&attempt, &budget()) else { panic!("{technique}") };
        let picture = Picture { crosses: &crosses, step: Some(&step), ..Picture::of(&puzzle) };
        assert_eq!(step.technique, technique);
        assert_eq!(picture.text().to_string().trim_end(), drawing);
        assert_eq!(step.reason, reason.trim_end().replace('\n', " "));
        follow(
            &mut Board { crosses: crosses.into_iter().collect(), ..Board::new(&puzzle) },
            &[step],
        );
    }
}
