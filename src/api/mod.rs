//! The public library: from a source, on disk or in memory, to the bytes of a kit.

mod icons;
mod options;
mod preview;
mod results;
mod source;

pub use icons::find_icons;
pub use options::{OptionError, Options};
pub use preview::Preview;
pub use results::{Error, Extract, Kit};
pub use source::Source;
