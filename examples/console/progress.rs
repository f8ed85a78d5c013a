//! A progress bar on standard error that shows up only for long work, and only on a terminal.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// Counts finished items. The bar is wiped when this is dropped.
pub struct Progress {
    bar: ProgressBar,
    start: Instant,
    may_show: bool,
}

impl Progress {
    /// A bar for `total` items, or a running count where the total is unknown.
    pub fn new(total: Option<u64>, items: &'static str) -> Self {
        match total {
            Some(_) => Self::styled(
                "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left",
                total,
                items,
            ),
            None => Self::styled("{spinner} {human_pos} {msg} in {elapsed}", total, items),
        }
    }

    /// A bar for about `total` items.
    pub fn roughly(total: u64, items: &'static str) -> Self {
        Self::styled(
            "{wide_bar} {human_pos} {msg}, {eta} left",
            Some(total),
            items,
        )
    }

    fn styled(template: &str, total: Option<u64>, items: &'static str) -> Self {
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template).expect("a valid template"))
            .with_message(items)
            .with_finish(ProgressFinish::AndClear);
        Self {
            bar,
            start: Instant::now(),
            may_show: io::stderr().is_terminal(),
        }
    }

    /// Keeps the bar from ever showing.
    pub fn hide(&mut self) {
        self.may_show = false;
    }

    /// Counts `items` more as done.
    pub fn advance(&self, items: u64) {
        if self.may_show && self.bar.is_hidden() && self.start.elapsed() > PATIENCE {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(items);
    }

    /// Runs `print` with the bar out of its way.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}
