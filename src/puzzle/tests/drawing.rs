use std::collections::BTreeSet;

use super::*;

#[test]
fn text_shows_the_marks_beside_the_regions() {
    let puzzle = lettered("AB AB", 1);
    assert_eq!(Picture::of(&puzzle).text().to_string(), "A B\nA B\n");
    let (queens, crosses) = (&squares(&[(0, 0), (1, 1)]), &squares(&[(0, 1)]));
    let picture = Picture { queens, crosses, mistakes: &queens[1..], ..Picture::of(&puzzle) };
    assert_eq!(picture.text().to_string(), "A B    Q -\nA B    . !\n");
}

#[test]
fn each_of_the_most_regions_has_a_paint_of_its_own() {
    let rows: Vec<_> = (0..MAX_REGIONS_N).map(|row| vec![row.to_string(); 25]).collect();
    let puzzle = Puzzle::with_regions(Regions::from_labels(&rows).unwrap(), 1).unwrap();
    let svg = Picture::of(&puzzle).svg().to_string();
    // A region's paths come just before its label.
    let fills = |part: &str| -> Vec<String> {
        let paths = part.lines().filter(|line| line.starts_with("<path d="));
        paths.filter_map(|path| Some(path.split_once("fill=")?.1.to_owned())).collect()
    };
    let paints: BTreeSet<_> = svg.split("<svg x=").take(25).map(fills).collect();
    assert_eq!(paints.len(), 25);
}

#[test]
fn a_label_stays_text_and_may_name_its_colour() {
    let rows = [vec!["<b>&", "<b>&"], vec!["Blue", "Blue"]];
    let puzzle = Puzzle::with_regions(Regions::from_labels(&rows).unwrap(), 1).unwrap();
    let svg = Picture::of(&puzzle).svg().to_string();
    assert!(svg.contains(">&lt;b&gt;&amp;<") && !svg.contains("<b>"), "{svg}");
    assert!(svg.contains(r##"M40 40h40v40H40z" fill="#77aadd""##), "{svg}");
}

#[test]
fn a_colour_that_comes_again_avoids_its_neighbour() {
    // The ninth region touches the first, which is blue.
    let rows: Vec<_> =
        ('B'..='I').map(|label| format!("A{}", label.to_string().repeat(8))).collect();
    let puzzle = lettered(&format!("AAAAAAAAA {}", rows.join(" ")), 1);
    let svg = Picture::of(&puzzle).svg().to_string();
    assert_eq!((svg.matches("#77aadd").count(), svg.matches("#ee8866").count()), (1, 2));
}
