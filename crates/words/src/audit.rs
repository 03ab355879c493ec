//! Checks a record's boards against the dealer, and its words against the list.

use adjoin_game::{Game, Opening, Playthrough, Seed};
use adjoin_letters::RecipeError;

use crate::{Boards, Deal, Occasion, Rules, Words, WordsError, daily, require};

impl Words {
    /// [`Game::audit`], with the boards from `deal`, which may keep those that it has dealt.
    pub fn audit_with(
        played: &Playthrough<Self>,
        mut deal: impl FnMut(&Rules, Seed, u32) -> Result<Deal, RecipeError>,
    ) -> Result<(), WordsError> {
        let opening = &played.record().opening;
        let mut game = Self::start(opening, played.versions())?;
        let rules = game.rules;
        require(rules.lexicon)?;
        let first_board_fits = match &opening.setup.occasion {
            Occasion::Practice { words } => holds(&opening.board, &rules, words),
            Occasion::Daily { .. } | Occasion::Late { .. } if !is_daily(opening) => false,
            _ => {
                let dealt = deal(&rules, opening.seed, 0)?;
                let survey = opening.board.survey;
                opening.board == Deal { survey, ..dealt }
            }
        };
        if !first_board_fits || opening.board.survey != game.survey(&opening.board) {
            return Err(WordsError::WrongBoard);
        }

        for mv in played.record().moves() {
            if let Some(path) = mv.path()
                && game.submit(path.to_vec())? != *mv
            {
                return Err(WordsError::WrongMove);
            }
            if mv.is_reroll()
                && game.reroll(&deal(&rules, opening.seed, game.rerolls() + 1)?) != *mv
            {
                return Err(WordsError::WrongBoard);
            }
            game.play(mv)?;
        }
        Ok(())
    }
}

/// A practice board is built, not dealt: all that it promises is to hold the words.
fn holds(deal: &Deal, rules: &Rules, words: &[String]) -> bool {
    match rules.boards {
        Boards::Rolled(_) => words.iter().all(|word| deal.board.trace(word).is_some()),
        Boards::Hunt(..) => deal.targets == words,
        Boards::Rush(_) => false,
    }
}

fn is_daily(opening: &Opening<Words>) -> bool {
    daily::fits(&opening.setup) && daily::seed_of(&opening.setup) == Some(opening.seed)
}
