use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::layout::{self, IS_WORD, Node};

/// One of the built-in word lists. Each holds all of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Tier {
    /// Every word that is accepted.
    Full,
    /// The words that most players know: targets, hints and missed words.
    Common,
    /// The 1,000 most frequent words.
    Everyday,
}

#[repr(C, align(64))]
struct Aligned<T: ?Sized>(T);

macro_rules! table {
    ($name:literal) => {{
        static BYTES: &Aligned<[u8]> =
            &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/", $name)));
        bytemuck::cast_slice(&BYTES.0)
    }};
}

impl Tier {
    /// Whether the list holds `word`, which is in lower case.
    pub fn contains(self, word: &str) -> bool {
        holds(self.nodes(), word)
    }

    pub(crate) fn nodes(self) -> &'static [Node] {
        match self {
            Self::Full => table!("full"),
            Self::Common => table!("common"),
            Self::Everyday => table!("everyday"),
        }
    }
}

/// Whether `word` is a slur or an obscenity: accepted if played, but never offered.
pub fn is_never_shown(word: &str) -> bool {
    holds(table!("never-shown"), word)
}

fn holds(nodes: &[Node], word: &str) -> bool {
    let step = |node, code| layout::child(nodes, node, code);
    layout::encode(word)
        .and_then(|codes| codes.into_iter().try_fold(nodes[0], step))
        .is_some_and(|node| node[0] & IS_WORD != 0)
}
