//! Every version's words at once, with endings shared as well as beginnings.

use crate::trie::{self, IS_NEVER_SHOWN, IS_WORD, Node, QU};

/// A state comes after all that it leads to, so the last is the start.
#[derive(Default)]
pub struct Automaton {
    states: Vec<State>,
    edges: Vec<Edge>,
}

#[derive(Clone, Copy)]
struct State {
    first_edge: u32,
    edges: u8,
    /// Of the word that ends here.
    marks: u16,
    /// Of the words that end here or further on.
    marks_ahead: u16,
}

#[derive(Clone, Copy)]
pub struct Edge {
    letter: u8,
    marks_ahead: u16,
    state: u32,
}

impl Automaton {
    pub fn states(&self) -> u32 {
        self.states.len() as u32
    }

    pub fn edge(&self, letter: u8, state: u32) -> Edge {
        Edge {
            letter,
            marks_ahead: self.states[state as usize].marks_ahead,
            state,
        }
    }

    /// Returns the new state's number.
    pub fn add(&mut self, marks: u16, edges: impl Iterator<Item = Edge>) -> u32 {
        let first = self.edges.len();
        self.edges.extend(edges);
        let edges = &self.edges[first..];
        self.states.push(State {
            first_edge: first as u32,
            edges: edges.len() as u8,
            marks,
            marks_ahead: edges.iter().fold(marks, |all, edge| all | edge.marks_ahead),
        });
        self.states() - 1
    }

    /// The trie of the words that have the mark `listed`.
    pub fn table(&self, listed: u16, never_shown: u16) -> Vec<Node> {
        let table = trie::lay_out(self.states() - 1, Some(QU), |state, _, children| {
            let state = self.states[state as usize];
            for edge in self.edges_of(state) {
                if edge.marks_ahead & listed != 0 {
                    children.push((edge.letter.into(), edge.state));
                }
            }
            match (state.marks & listed, state.marks & never_shown) {
                (0, _) => 0,
                (_, 0) => IS_WORD,
                _ => IS_WORD | IS_NEVER_SHOWN,
            }
        });
        table.expect("the built-in lists are far below the limit")
    }

    fn edges_of(&self, state: State) -> &[Edge] {
        &self.edges[state.first_edge as usize..][..state.edges.into()]
    }
}
