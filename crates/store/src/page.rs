use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Which part of a long list to read.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct PageRequest {
    pub offset: u32,
    /// At most 200 rows are returned, whatever is asked.
    pub limit: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Page<T> {
    pub rows: Vec<T>,
    /// Whether rows follow these.
    pub more: bool,
}

impl PageRequest {
    const MOST_ROWS: u32 = 200;

    /// The SQL limit: one row extra shows whether more follow, without counting them all.
    pub(crate) fn probe(self) -> u32 {
        self.limit.min(Self::MOST_ROWS) + 1
    }

    pub(crate) fn page<T>(self, mut rows: Vec<T>) -> Page<T> {
        let limit = self.probe() as usize - 1;
        let more = rows.len() > limit;
        rows.truncate(limit);
        Page { rows, more }
    }
}
