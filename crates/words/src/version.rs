//! Which rules a record or a code names: the earliest that can play it, so that an older build opens
//! all that it can, and leaves the rest alone.

use adjoin_letters::Lexicon;

use crate::{Choice, Occasion, Setup};

// V2 adds the second list, Hunt, Rush, late dailies and races, and plays V1's games as V1 does.
// V3 adds packs: other languages, and a player's own lists.
adjoin_game::versions!(RulesVersion: V1, V2, V3);

impl RulesVersion {
    pub(crate) fn for_choice(choice: Choice, lexicon: Lexicon) -> Self {
        use Choice::*;
        match (choice, lexicon) {
            (Classic { .. } | BigDice { .. } | WordCube { .. }, Lexicon::English1) => Self::V1,
            (Hunt { .. } | Rush, Lexicon::English1) | (_, Lexicon::English2) => Self::V2,
            (_, Lexicon::Pack(_)) => Self::V3,
        }
    }

    pub(crate) fn for_setup(setup: &Setup) -> Self {
        match (
            Self::for_choice(setup.choice, setup.lexicon),
            &setup.occasion,
        ) {
            (Self::V1, Occasion::Late { .. } | Occasion::Live { .. }) => Self::V2,
            (version, _) => version,
        }
    }

    pub(crate) fn number(self) -> u32 {
        self as u32 + 1
    }
}
