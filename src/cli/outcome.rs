//! How a command ends.

use std::error::Error;
use std::io;

/// A command's result. Its error is shown to the user as it is.
pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub fn is_broken_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
