//! Colours for regions that colour-blind players can tell apart.

use crate::puzzle::model::Regions;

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
pub const TEXTURES: [&str; 3] = ["M-1 1l2-2M0 10L10 0M9 11l2-2", "M4 4h2v2H4z", "M0 5h10M5 0v10"];

/// How a region is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub colour: &'static str,
    /// An index into [`TEXTURES`].
    pub texture: Option<usize>,
}

/// A different paint for each region. One that is named after a colour gets it, if it is on offer,
/// and the others avoid the colours of their neighbours.
pub fn paints(regions: &Regions) -> Vec<Paint> {
    let colour_of = |paint: usize| COLOURS[paint % COLOURS.len()];
    let mut unused: Vec<usize> = (0..COLOURS.len() * (TEXTURES.len() + 1)).collect();
    let by_name = |label: &String| {
        let label = label.to_lowercase();
        let at = unused.iter().position(|&paint| colour_of(paint).1.contains(&label.as_str()))?;
        Some(unused.remove(at))
    };
    let mut chosen: Vec<_> = regions.labels().iter().map(by_name).collect();
    let borders: Vec<_> =
        regions.borders().map(|pair| pair.map(|side| regions.region_of(side))).collect();
    for region in 0..chosen.len() {
        let around = borders.iter().filter(|pair| pair.contains(&region)).flatten();
        let taken: Vec<_> = around.filter_map(|&other| chosen[other]).map(colour_of).collect();
        let at = unused.iter().position(|&paint| !taken.contains(&colour_of(paint))).unwrap_or(0);
        chosen[region].get_or_insert_with(|| unused.remove(at));
    }
    let paint = |paint| Paint {
        colour: colour_of(paint).0,
        texture: (paint / COLOURS.len()).checked_sub(1),
    };
    chosen.into_iter().flatten().map(paint).collect()
}
