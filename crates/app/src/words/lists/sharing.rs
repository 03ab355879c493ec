//! A short list's boards, and the links that carry one to a class.

use std::sync::Arc;

use adjoin_game::{Rng, Seed};
use adjoin_letters::{About, Board, LanguagePack, Lexicon, PackId, Tier, deal_around, solve};
use adjoin_words::{Choice, CodeError, Deal, Help, ListCode, Occasion, Setup, WordsError};
use serde::Serialize;
use ts_rs::TS;

use super::{ListError, Lists, OwnList, Reply, few_words, import::short_pack, spelled};
use crate::AppError;

/// How many words a board is asked to hold. It has room for about eight.
const ASKED: usize = 12;

#[derive(Debug, Serialize, TS)]
pub struct ListBoard {
    pub board: Board,
    /// What each tile spells.
    pub letters: Vec<String>,
    /// The list's words that it hides, in their true spellings.
    pub words: Vec<String>,
    /// `None` if it would be too long for a link.
    pub code: Option<String>,
}

/// What a link holds.
#[derive(Debug, Serialize, TS)]
pub struct SharedList {
    pub list: OwnList,
    pub board: Board,
    /// How many of the list's words the board hides.
    pub hidden: u32,
}

impl Lists<'_> {
    /// Boards that between them hide every word, the same ones for the same `round`. A long list
    /// has none.
    pub async fn boards(self, id: PackId, round: u32) -> Reply<Vec<ListBoard>> {
        let (pack, lexicon) = (self.pack(id)?, Lexicon::Pack(id));
        let mut waiting = few_words(&pack).unwrap_or_default();
        let words = spelled(&pack, &waiting);
        let mut rng = Rng::new(Seed(round.into()), [0, 6, 0]);
        rng.shuffle(&mut waiting);
        let mut boards = Vec::new();
        while !waiting.is_empty() {
            let asked = Vec::from_iter(waiting.iter().take(ASKED).map(String::as_str));
            let board = deal_around(lexicon, Deal::PRACTICE.side(), &asked, &mut rng);
            let board = board.map_err(AppError::internal)?;
            let hidden = hidden_on(&board, lexicon);
            // The first goes even if it found no room, so that this ends.
            waiting.remove(0);
            waiting.retain(|word| !hidden.contains(word));
            let code = ListCode {
                language: id.language(),
                name: pack.about().name.clone(),
                board: board.clone(),
                words: words.clone(),
            };
            boards.push(ListBoard {
                letters: board.tiles().filter_map(|tile| board.face(tile)).collect(),
                board,
                words: spelled(&pack, &hidden),
                code: Some(code.to_string()).filter(|code| code.len() <= ListCode::LONGEST),
            });
            self.app.breathe().await;
        }
        Ok(boards)
    }

    /// Reads the code in `text`, and keeps its list if asked to.
    pub async fn follow(self, text: &str, keep: bool) -> Reply<SharedList> {
        let link = |cause| ListError::Link { cause };
        let code: ListCode = text.parse().map_err(link)?;
        let make = || short_pack(&About::own(code.language, &code.name), &code.words);
        let pack: Arc<LanguagePack> = Arc::new(make()?);
        let list = OwnList::of(&pack);
        let hidden = pack.list(Tier::Full).solve(&code.board, 2);
        let hidden = hidden.map_err(|_| ListError::TooSlow)?.len() as u32;
        if hidden == 0 || !is_for_lesson(&code.board) {
            return Err(link(CodeError::Mistyped).into());
        }
        if keep {
            self.app.packs().keep(make()?).await?;
        }
        Ok(SharedList {
            list,
            board: code.board,
            hidden,
        })
    }
}

/// A Hunt for the words of a short list, which is open, on one of its boards.
pub(in crate::words) fn lesson(
    list: PackId,
    board: Board,
    help: Help,
) -> Result<(Setup, Deal), WordsError> {
    let lexicon = Lexicon::Pack(list);
    let is_own_letters = (lexicon.alphabet()).is_some_and(|letters| letters.has_letters_of(&board));
    let words = hidden_on(&board, lexicon);
    if !(lexicon.is_short() && is_for_lesson(&board) && is_own_letters) || words.is_empty() {
        return Err(WordsError::WrongBoard);
    }
    let deal = Deal {
        targets: words.clone(),
        ..board.into()
    };
    let size = Deal::PRACTICE;
    let setup = Setup::new(Choice::Hunt { size }, Occasion::Practice { words }, help);
    Ok((setup.using(lexicon), deal))
}

fn is_for_lesson(board: &Board) -> bool {
    [board.width(), board.height()] == [Deal::PRACTICE.side(); 2]
}

fn hidden_on(board: &Board, lexicon: Lexicon) -> Vec<String> {
    let found = solve(board, lexicon, Tier::Common, 2);
    found.into_iter().map(|found| found.word).collect()
}
