//! Colours for regions that colour-blind players can tell apart.

/// From Paul Tol's "light" scheme, each with the labels that ask for it.
const COLOURS: [(&str, &[&str]); 8] = [
    ("#77aadd", &["blue"]),
    ("#ee8866", &["red", "orange"]),
    ("#eedd88", &["yellow"]),
    ("#ffaabb", &["pink"]),
    ("#99ddff", &["cyan"]),
    ("#44bb99", &["green", "teal"]),
    ("#bbcc33", &["lime"]),
    ("#dddddd", &["grey", "gray", "white"]),
];

/// No larger set of colours stays distinct, so later rounds add a texture: a path on a 10 by 10 tile.
pub const TEXTURES: [&str; 3] = ["M-1 1l2-2M0 10L10 0M9 11l2-2", "M4.5 5h1", "M0 5h10M5 0v10"];

/// How a region is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub colour: &'static str,
    /// An index into [`TEXTURES`].
    pub texture: Option<usize>,
}

/// A different paint for each label. A region named after a colour gets it, if it is on offer.
pub fn paints(labels: &[String]) -> Vec<Paint> {
    let mut unused: Vec<usize> = (0..COLOURS.len() * (TEXTURES.len() + 1)).collect();
    let mut take = |wanted: &dyn Fn(&[&str]) -> bool| {
        let at = unused.iter().position(|paint| wanted(COLOURS[paint % COLOURS.len()].1))?;
        let paint = unused.remove(at);
        let texture = (paint / COLOURS.len()).checked_sub(1);
        Some(Paint { colour: COLOURS[paint % COLOURS.len()].0, texture })
    };
    let by_name = |label: &String| take(&|names| names.contains(&&*label.to_lowercase()));
    let named: Vec<_> = labels.iter().map(by_name).collect();
    named.into_iter().filter_map(|paint| paint.or_else(|| take(&|_| true))).collect()
}
