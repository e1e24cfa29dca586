//! Why a position cannot be set up.

use crate::input::drawing::DrawingError;

/// An option at fault, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {cause}")]
pub struct SetupError {
    /// The option's name.
    pub field: &'static str,
    /// What is wrong, and the way out.
    pub cause: String,
    /// Whether it could not even be read. Otherwise it is illegal.
    pub is_unreadable: bool,
}

impl SetupError {
    /// An option that was understood, but breaks a rule or a limit.
    pub fn illegal(field: &'static str, cause: String) -> Self {
        Self { field, cause, is_unreadable: false }
    }

    pub(super) fn unreadable(field: &'static str, cause: String) -> Self {
        Self { field, cause, is_unreadable: true }
    }
}

impl From<DrawingError> for SetupError {
    fn from(error: DrawingError) -> Self {
        match error {
            DrawingError::Unreadable(cause) => Self::unreadable("board", cause),
            DrawingError::Misfit(cause) => Self::illegal("board", cause),
        }
    }
}

/// Fails with an illegal option's name and a formatted cause.
macro_rules! refuse {
    ($field:expr, $($cause:tt)+) => {
        return Err($crate::game::SetupError::illegal($field, format!($($cause)+)))
    };
}
pub(crate) use refuse;
