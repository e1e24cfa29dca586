//! Places the boxes of a tree so that none overlap: each subtree has a strip of its own, and a
//! parent stands midway between its first child and its last.

/// Between neighbouring strips, and between levels.
const GAP: (u32, u32) = (12, 46);

/// A node's box. The caller gives its parent and its size.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub parent: Option<usize>,
    pub width: u32,
    pub height: u32,
    pub level: usize,
    /// The middle of its top edge.
    pub x: u32,
    pub y: u32,
}

/// Fills in `level`, `x` and `y`, and returns the size of the whole. Parents come before children.
pub(super) fn lay_out(places: &mut [Place]) -> (u32, u32) {
    (spread_across(places), stack_levels(places))
}

fn spread_across(places: &mut [Place]) -> u32 {
    let mut below = vec![0; places.len()];
    let strip = |place: &Place, below: u32| below.max(place.width + GAP.0);
    for (index, place) in places.iter().enumerate().rev() {
        if let Some(parent) = place.parent {
            below[parent] += strip(place, below[index]);
        }
    }
    // Where each node's strip starts, and where that of its next child will.
    let (mut starts, mut next) = (vec![0; places.len()], vec![0; places.len()]);
    for (index, place) in places.iter().enumerate() {
        let width = strip(place, below[index]);
        if let Some(parent) = place.parent {
            starts[index] = next[parent];
            next[parent] += width;
        }
        next[index] = starts[index] + (width - below[index]) / 2;
    }
    let mut children: Vec<Option<(u32, u32)>> = vec![None; places.len()];
    for (index, place) in places.iter_mut().enumerate().rev() {
        let (start, end) = (starts[index], starts[index] + strip(place, below[index]));
        let (first, last) = children[index].unwrap_or((start, end));
        let reach = (place.width + GAP.0) / 2;
        place.x = first.midpoint(last).clamp(start + reach, end - reach);
        if let Some(parent) = place.parent {
            children[parent].get_or_insert((place.x, place.x)).0 = place.x;
        }
    }
    places.first().map_or(0, |root| strip(root, below[0]))
}

fn stack_levels(places: &mut [Place]) -> u32 {
    let mut heights = Vec::new();
    for index in 0..places.len() {
        let level = places[index].parent.map_or(0, |parent| places[parent].level + 1);
        places[index].level = level;
        heights.resize(heights.len().max(level + 1), 0);
        heights[level] = places[index].height.max(heights[level]);
    }
    let mut tops = vec![0];
    for (level, height) in heights.iter().enumerate() {
        tops.push(tops[level] + height + GAP.1);
    }
    for place in places {
        place.y = tops[place.level];
    }
    tops[heights.len()].saturating_sub(GAP.1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn boxes_keep_their_order_and_stay_apart_inside_the_picture() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..200 {
            let (mut places, mut path) = (Vec::new(), Vec::new());
            for index in 0..=rng.below(40) {
                path.truncate(1 + rng.below(6));
                let (width, height) = (1 + rng.below_u32(200), 1 + rng.below_u32(80));
                places.push(Place {
                    parent: path.last().copied(),
                    width,
                    height,
                    ..Place::default()
                });
                path.push(index);
            }
            let (width, height) = lay_out(&mut places);
            for (index, place) in places.iter().enumerate() {
                assert!(place.x >= place.width / 2 && place.x + place.width / 2 <= width);
                assert!(place.y + place.height <= height);
                for later in places[index + 1..].iter().filter(|later| later.y == place.y) {
                    assert!(place.x + place.width / 2 < later.x - later.width / 2);
                }
                assert!(place.parent.is_none_or(|up| places[up].y + places[up].height < place.y));
            }
        }
    }
}
