//! Keeps a long book's build small.
//!
//! Typst remembers every call and every box that it has laid out, which makes its later passes and
//! the next build quick. For hundreds of pages that takes gigabytes. So past a budget it is made to
//! forget whatever it has not just used.

use std::time::Duration;

/// A build gains little from what is remembered. `watch` gains at every save, and so may keep more.
pub(super) const FOR_A_BUILD: usize = 450 << 20;
pub(super) const FOR_WATCHING: usize = 1500 << 20;

/// Each trim walks the whole cache. A longer pause lets 1,000 locations come near a gigabyte.
const PAUSE: Duration = Duration::from_millis(400);

/// Starts a thread that trims Typst's cache whenever the process uses more than `budget` bytes.
pub(super) fn keep_near(budget: usize) {
    _ = std::thread::Builder::new().spawn(move || {
        loop {
            std::thread::sleep(PAUSE);
            if memory_stats::memory_stats().is_some_and(|used| used.physical_mem > budget) {
                crate::render::forget(1);
            }
        }
    });
}
