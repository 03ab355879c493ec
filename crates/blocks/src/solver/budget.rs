/// About 5 ms in a browser.
const STEP_NODES: u64 = 12_000;

/// How much searching to do.
#[derive(Clone, Copy)]
pub enum Budget<'a> {
    /// Judge about this many boards. The result is the same on every machine.
    Nodes(u64),
    /// Search until this, the share of the allowed time that has passed, reaches 1.
    Clock(&'a (dyn Fn() -> f64 + Sync)),
}

/// A budget in use.
pub(super) struct Meter<'a> {
    budget: Budget<'a>,
    /// Boards judged.
    pub nodes: u64,
    paused_at: u64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(budget: Budget<'a>) -> Self {
        Self {
            budget,
            nodes: 0,
            paused_at: 0,
        }
    }

    /// Whether a step's worth of boards has been judged. If so, the next step begins.
    pub(super) fn ends_step(&mut self) -> bool {
        let ends = self.nodes - self.paused_at >= STEP_NODES;
        if ends {
            self.paused_at = self.nodes;
        }
        ends
    }

    /// The budget that is left.
    pub(super) fn rest(&self) -> Budget<'a> {
        match self.budget {
            Budget::Nodes(nodes) => Budget::Nodes(nodes.saturating_sub(self.nodes)),
            clock => clock,
        }
    }

    /// The share of the budget that is gone.
    pub(super) fn spent(&self) -> f64 {
        match self.budget {
            Budget::Nodes(nodes) => (self.nodes as f64 + 1.0) / (nodes as f64 + 1.0),
            Budget::Clock(passed) => passed(),
        }
    }
}
