//! The day of publishing. This is the only clock that the library reads.

use std::time::UNIX_EPOCH;

use crate::format::Date;

/// The day in UTC, or the one that `SOURCE_DATE_EPOCH` gives for a reproducible build. Fails with
/// that variable's value if it is no count of seconds.
pub(super) fn today() -> Result<Date, String> {
    let given = std::env::var("SOURCE_DATE_EPOCH").unwrap_or_default();
    let seconds = match given.as_str() {
        // WebAssembly has no clock, so its host says what day it is.
        "" if cfg!(target_family = "wasm") => Some(0),
        "" => Some(UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())),
        given => given.parse().ok(),
    };
    seconds.and_then(Date::after_epoch).ok_or(given)
}
