use std::fs;

/// The CPU time that a process has used, with that of PostgreSQL and its children.
pub fn cpu_ms(process: u32, postgres: Option<u64>) -> f64 {
    let own = u64::from(process);
    let ticks = fs::read_dir("/proc").unwrap().filter_map(|entry| {
        let stat = fs::read_to_string(entry.ok()?.path().join("stat")).ok()?;
        let pid: u64 = stat.split(' ').next()?.parse().ok()?;
        let fields: Vec<_> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let parent = fields[1].parse().ok()?;
        let ours = pid == own || [Some(pid), Some(parent)].contains(&postgres);
        ours.then(|| {
            fields[11..15]
                .iter()
                .map(|n| n.parse::<f64>().unwrap())
                .sum::<f64>()
        })
    });
    ticks.sum::<f64>() * 10.0
}
