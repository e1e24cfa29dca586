//! The option `format`: a reply as JSON, or as a drawing of its board.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::reply::{Media, Reply};
use crate::puzzle::{Picture, Step};

pub(super) const DRAWINGS: &[Media] = &[Media::TEXT, Media::SVG];

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum PuzzleFormat {
    #[default]
    Json,
    Text,
    Svg,
}

impl PuzzleFormat {
    /// The drawing that is asked for, if any is. Text has the lines of `caption` under its board.
    pub fn draw<T>(
        self,
        picture: Picture,
        caption: impl FnOnce() -> Vec<String>,
    ) -> Option<Reply<T>> {
        match self {
            Self::Json => None,
            Self::Svg => Some(Reply::drawn(Media::SVG, picture.svg().to_string())),
            Self::Text => {
                let (mut text, caption) = (picture.text().to_string(), caption());
                if !caption.is_empty() {
                    text.extend(["\n", &caption.join("\n"), "\n"]);
                }
                Some(Reply::drawn(Media::TEXT, text))
            }
        }
    }
}

/// A numbered line for each of `steps`, with its chain indented under it.
pub(super) fn lines_of(steps: &[Step]) -> Vec<String> {
    let mut lines = Vec::new();
    for (step, number) in steps.iter().zip(1..) {
        let crosses: Vec<_> = step.cross.iter().map(ToString::to_string).collect();
        lines.push(match step.place.is_empty() && !crosses.is_empty() {
            true => format!("{number}. {} Cross {}.", step.reason, crosses.join(", ")),
            false => format!("{number}. {}", step.reason),
        });
        lines.extend(lines_of(&step.chain).iter().map(|line| format!("    {line}")));
    }
    lines
}
