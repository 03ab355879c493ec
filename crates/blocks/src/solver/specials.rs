//! Bombs and eliminators on the solver's board, where they share one code.
//!
//! Falling and sliding never change the order of blocks, counted column by column. So the specials
//! that a search began with, and which of them are left, tell them apart.

use super::{
    bitboard::{Bitboard, SPECIAL, code},
    mask::Mask,
};
use crate::{Board, Kind};

/// Bit `n` is set while the `n`th special is on the board.
pub(super) type Remaining = u8;

#[derive(Clone, Copy, Default)]
pub(super) struct Specials([Option<Kind>; 2]);

impl Specials {
    pub(super) fn on(board: &Board) -> Self {
        let kinds = board.blocks().map(|(_, block)| block.kind);
        let mut specials = kinds.filter(|kind| kind.is_special());
        Self([specials.next(), specials.next()])
    }

    pub(super) fn all(&self) -> Remaining {
        (1 << self.0.iter().flatten().count()) - 1
    }

    /// What tapping the special at `tapped` destroys, and the specials that are left after it.
    #[inline(always)]
    pub(super) fn blast<M: Mask>(
        &self,
        board: Bitboard<M>,
        before: Remaining,
        tapped: M,
    ) -> (M, Remaining) {
        let (mut destroyed, mut left) = (tapped, before);
        // Twice, as a bomb may set off a special that comes before it.
        for _ in 0..2 {
            let mut places = board.with_code(SPECIAL);
            for (n, &kind) in self.0.iter().enumerate() {
                if before >> n & 1 == 0 {
                    continue;
                }
                let place = places.first();
                places = places.without(place);
                if (place & destroyed).is_empty() {
                    continue;
                }
                left &= !(1 << n);
                destroyed = destroyed
                    | if let Some(Kind::Eliminator(colour)) = kind {
                        board.with_code(code(Kind::Plain(colour)))
                    } else {
                        let tall = place | place.up() | place.down();
                        (tall | tall.left() | tall.right()) & board.occupied()
                    };
            }
        }
        (destroyed, left)
    }
}
