//! Counts, in Prometheus's text format. None names a room, a player or an address.

use std::{
    collections::BTreeMap,
    fmt,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use crate::lock;

const BUCKETS_MS: [u32; 10] = [1, 2, 5, 10, 25, 50, 100, 250, 1000, 5000];

#[derive(Default)]
pub struct Metrics {
    pub made: Counter,
    pub claimed: Counter,
    pub dropped: Counter,
    pub deleted: Counter,
    pub relayed: Counter,
    pub received: Counter,
    pub sent: Counter,
    pub sent_bytes: Counter,
    pub entries: Counter,
    pub commits: Histogram,
    pub answers: Histogram,
    pub refusals: Mutex<BTreeMap<String, u64>>,
}

#[derive(Default)]
pub struct Counter(AtomicU64);

impl Counter {
    pub fn add(&self, count: usize) {
        self.0.fetch_add(count as u64, Relaxed);
    }

    fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

#[derive(Default)]
pub struct Histogram {
    /// The last has no bound.
    buckets: [Counter; BUCKETS_MS.len() + 1],
    micros: Counter,
}

impl Histogram {
    pub fn observe(&self, took: Duration) {
        let bucket = BUCKETS_MS.partition_point(|&ms| Duration::from_millis(ms.into()) < took);
        self.buckets[bucket].add(1);
        self.micros.add(took.as_micros() as usize);
    }
}

/// The metrics, with the gauges as they are now.
pub struct Report<'a> {
    pub metrics: &'a Metrics,
    pub rooms: usize,
    pub sockets: u32,
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let metrics = self.metrics;
        for (name, value) in [("open", self.rooms), ("sockets", self.sockets as usize)] {
            let name = declare(f, name, "gauge")?;
            writeln!(f, "{name} {value}")?;
        }
        for (name, counter) in [
            ("made_total", &metrics.made),
            ("claimed_total", &metrics.claimed),
            ("dropped_total", &metrics.dropped),
            ("deleted_total", &metrics.deleted),
            ("relayed_sockets_total", &metrics.relayed),
            ("received_messages_total", &metrics.received),
            ("sent_messages_total", &metrics.sent),
            ("sent_bytes_total", &metrics.sent_bytes),
            ("stored_entries_total", &metrics.entries),
        ] {
            let name = declare(f, name, "counter")?;
            writeln!(f, "{name} {}", counter.get())?;
        }
        let name = declare(f, "refusals_total", "counter")?;
        for (reason, count) in lock(&metrics.refusals).iter() {
            writeln!(f, "{name}{{reason=\"{reason}\"}} {count}")?;
        }
        for (name, histogram) in [
            ("commit_seconds", &metrics.commits),
            ("answer_seconds", &metrics.answers),
        ] {
            let (name, mut count) = (declare(f, name, "histogram")?, 0);
            let bounds = BUCKETS_MS.map(|ms| (f64::from(ms) / 1e3).to_string());
            let bounds = bounds.iter().map(String::as_str).chain(["+Inf"]);
            for (bound, bucket) in bounds.zip(&histogram.buckets) {
                count += bucket.get();
                writeln!(f, "{name}_bucket{{le=\"{bound}\"}} {count}")?;
            }
            let seconds = histogram.micros.get() as f64 / 1e6;
            writeln!(f, "{name}_sum {seconds}\n{name}_count {count}")?;
        }
        Ok(())
    }
}

fn declare(f: &mut fmt::Formatter<'_>, name: &str, kind: &str) -> Result<String, fmt::Error> {
    let name = format!("adjoin_rooms_{name}");
    writeln!(f, "# TYPE {name} {kind}")?;
    Ok(name)
}
