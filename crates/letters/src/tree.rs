//! Steps through a list's words letter by letter, whichever way the list is kept.

use crate::{
    grid::CODES,
    language::automaton,
    trie::{IS_NEVER_SHOWN, IS_WORD, Node, members},
};

pub(crate) const WORD: u64 = 1 << 63;
pub(crate) const NEVER_SHOWN: u64 = 1 << 62;
pub(crate) const LETTERS: u64 = (1 << CODES) - 1;

#[derive(Clone, Copy)]
pub(crate) enum Tree<'a> {
    Table(&'a [Node]),
    /// A pack's states, which have been checked, and where one of its lists starts.
    Automaton(&'a [u8], u32),
}

/// Where some letters lead.
#[derive(Clone, Copy)]
pub(crate) struct State {
    /// A bit for each letter that may follow, and the flags.
    pub bits: u64,
    /// Where the next states are found.
    pub link: u32,
}

impl State {
    pub fn letters(self) -> u64 {
        self.bits & LETTERS
    }

    pub fn leads_to(self, code: u8) -> bool {
        self.bits >> code & 1 == 1
    }

    pub fn is_word(self) -> bool {
        self.bits & WORD != 0
    }

    pub fn is_never_shown(self) -> bool {
        self.bits & NEVER_SHOWN != 0
    }

    /// Its flags, as a table has them.
    pub fn flags(self) -> u32 {
        (self.bits >> 32) as u32 & (IS_WORD | IS_NEVER_SHOWN)
    }

    /// As the node of a word with `length` letters.
    pub fn word(self, length: u8) -> Node {
        Node {
            letters: self.flags(),
            link: u32::from(length) << 24,
        }
    }
}

impl From<Node> for State {
    fn from(node: Node) -> Self {
        let flags = node.letters & (IS_WORD | IS_NEVER_SHOWN);
        Self {
            bits: u64::from(flags) << 32 | u64::from(node.letters ^ flags),
            link: node.base(),
        }
    }
}

impl Tree<'_> {
    pub fn root(self) -> State {
        match self {
            Self::Table(nodes) => nodes[0].into(),
            Self::Automaton(states, root) => automaton::state(states, root),
        }
    }

    /// `state` must [lead to](State::leads_to) `code`.
    #[inline]
    pub fn child(self, state: State, code: u8) -> State {
        match self {
            Self::Table(nodes) => nodes[state.link as usize + usize::from(code)].into(),
            Self::Automaton(states, _) => automaton::child(states, state, code),
        }
    }

    pub fn step(self, state: State, code: u8) -> Option<State> {
        state.leads_to(code).then(|| self.child(state, code))
    }

    /// The state that ends `word`, if it is one.
    pub fn find(self, mut word: impl Iterator<Item = u8>) -> Option<State> {
        let end = word.try_fold(self.root(), |state, code| self.step(state, code));
        end.filter(|end| end.is_word())
    }

    /// Visits, in order, each word of up to `longest` tiles that has only these `letters`.
    pub fn each(self, letters: u64, longest: usize, visit: &mut dyn FnMut(&[u8], State)) {
        self.each_from(self.root(), &mut Vec::new(), (letters, longest), visit);
    }

    fn each_from(
        self,
        state: State,
        prefix: &mut Vec<u8>,
        limits @ (letters, longest): (u64, usize),
        visit: &mut dyn FnMut(&[u8], State),
    ) {
        if state.is_word() {
            visit(prefix, state);
        }
        if prefix.len() < longest {
            for code in members(state.letters() & letters) {
                prefix.push(code);
                self.each_from(self.child(state, code), prefix, limits, visit);
                prefix.pop();
            }
        }
    }
}
