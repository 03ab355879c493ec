//! What the dealers draw on, in one language. Frozen, like all of dealing.

use std::sync::Arc;

use adjoin_game::Rng;

use crate::{
    Alphabet, Board, LanguagePack, Lexicon, RecipeError, Source, Weights, alphabet, grid::Grid,
    lists::is_short, trie::members,
};

const DICE: usize = 25;
const FACES: usize = 6;

const ENGLISH_DICE: [&[u8; FACES]; DICE] = [
    b"aaafrs", b"aaeeee", b"aafirs", b"adennn", b"aeeeem", b"aeegmu", b"aegmnn", b"afirsy",
    b"bjkqxz", b"ccenst", b"ceiilt", b"ceilpt", b"ceipst", b"ddhnot", b"dhhlor", b"dhlnor",
    b"dhlnor", b"eiiitt", b"emottt", b"ensssu", b"fiprsy", b"gorrvw", b"iprrry", b"nootuw",
    b"ooottu",
];

/// Letters in about the shares that English words have them.
const ENGLISH_HAT: &[u8] =
    b"aaaaaaaabbccccddddeeeeeeeeeeeffggghhhiiiiiiijkklllllmmmnnnnnnoooooopppq\
                             rrrrrrrsssstttttttuuuuvwwxyyz";

/// What each step of a pack's weights is worth. A large alphabet has many rare letters, and at
/// English's 1 to 5 they would fill the board.
pub(crate) const TICKETS: [u32; 5] = [1, 8, 24, 48, 80];
/// How often a letter is drawn again because the board has enough of it.
const REDRAWS: usize = 3;

pub(crate) struct Stock {
    pub lexicon: Lexicon,
    pub alphabet: Arc<Alphabet>,
    /// `None` in English.
    pub pack: Option<Arc<LanguagePack>>,
}

impl Stock {
    pub fn of(lexicon: Lexicon) -> Result<Self, RecipeError> {
        let open = |id| LanguagePack::get(id).ok_or(RecipeError::PackMissing);
        let pack = lexicon.pack().map(open).transpose()?;
        let alphabet = (pack.as_ref()).map_or(&*alphabet::ENGLISH, |pack| pack.alphabet());
        Ok(Self {
            lexicon,
            alphabet: Arc::clone(alphabet),
            pack,
        })
    }

    pub fn is_short(&self) -> bool {
        self.pack.as_deref().is_some_and(is_short)
    }

    pub fn is_vowel(&self, code: u8) -> bool {
        self.alphabet.vowel_codes() >> code & 1 == 1
    }

    /// A square, in the language's own weights.
    pub fn usual(&self, size: u8) -> Source {
        let weights = (self.pack.as_deref()).map_or(Weights::ENGLISH, Weights::of_pack);
        Source::Draw { size, weights }
    }

    /// `codes` make a square.
    pub fn square(&self, codes: &[u8]) -> Grid {
        Grid::new(codes.len().isqrt(), codes, self.alphabet.qu_code())
    }

    pub fn board(&self, grid: &Grid) -> Board {
        self.alphabet.board_of(grid)
    }

    /// One letter, as often as words have it.
    pub fn any_letter(&self, rng: &mut Rng) -> u8 {
        let Some(pack) = &self.pack else {
            return ENGLISH_HAT[rng.index(ENGLISH_HAT.len())] - b'a';
        };
        let share = |code: u8| pack.shares()[usize::from(code)].into();
        draw(self.alphabet.all_codes(), &share, rng)
    }

    /// The letters, left where they fall. Weights have a step from 1 to 5 for each letter.
    pub fn roll(&self, source: Source, rng: &mut Rng) -> Grid {
        let mut codes = match (source, &self.pack) {
            (Source::Draw { size, weights }, _) => self.draw_square(size.into(), weights, rng),
            (Source::Dice, None) => (ENGLISH_DICE.map(|die| die[rng.index(FACES)] - b'a')).into(),
            (Source::Dice, Some(pack)) => dice(pack).map(|die| die[rng.index(FACES)]).into(),
        };
        rng.shuffle(&mut codes);
        self.square(&codes)
    }

    fn draw_square(&self, side: usize, weights: Weights, rng: &mut Rng) -> Vec<u8> {
        let tiles = side * side;
        let (vowel_tiles, worth, redraws) = match &self.pack {
            None => (tiles.div_ceil(5), [1, 2, 3, 4, 5], 0),
            Some(pack) => (vowels_among(tiles, pack), TICKETS, REDRAWS),
        };
        let tickets = |code: u8| worth[usize::from(weights.steps()[usize::from(code)]) - 1];
        let vowels = self.alphabet.vowel_codes();
        let consonants = self.alphabet.all_codes() ^ vowels;
        let mut codes = Vec::with_capacity(tiles);
        for tile in 0..tiles {
            let kind = if tile < vowel_tiles {
                vowels
            } else {
                consonants
            };
            let mut code = draw(kind, &tickets, rng);
            let enough = tiles / if tile < vowel_tiles { 5 } else { 8 };
            for _ in 0..redraws {
                if codes.iter().filter(|&&drawn| drawn == code).count() >= enough {
                    code = draw(kind, &tickets, rng);
                }
            }
            codes.push(code);
        }
        codes
    }
}

/// One of a set of codes, which has some tickets.
fn draw(codes: u64, tickets: &dyn Fn(u8) -> u32, rng: &mut Rng) -> u8 {
    let drawn = rng.index(members(codes).map(tickets).sum::<u32>() as usize) as u32;
    let mut passed = 0;
    let winner = members(codes).find(|&code| {
        passed += tickets(code);
        drawn < passed
    });
    winner.unwrap_or_default()
}

fn total_share(pack: &LanguagePack, codes: u64) -> usize {
    (members(codes).map(|code| usize::from(pack.shares()[usize::from(code)]))).sum()
}

/// As many as the language's words have, between a quarter and a half.
fn vowels_among(tiles: usize, pack: &LanguagePack) -> usize {
    let alphabet = pack.alphabet();
    let all = total_share(pack, alphabet.all_codes());
    let vowels = (tiles * total_share(pack, alphabet.vowel_codes()) + all / 2) / all;
    vowels.clamp(tiles.div_ceil(4), tiles / 2)
}

/// Each letter has its share of the faces. A die is all vowels or all consonants, so that no roll
/// is short of either, and a letter's faces are spread over the dice.
fn dice(pack: &LanguagePack) -> [[u8; FACES]; DICE] {
    let mut dice = [[0; FACES]; DICE];
    let (of_vowels, of_consonants) = dice.split_at_mut(vowels_among(DICE, pack));
    let vowels = pack.alphabet().vowel_codes();
    let consonants = pack.alphabet().all_codes() ^ vowels;
    for (dice, codes) in [(of_vowels, vowels), (of_consonants, consonants)] {
        let (faces, total) = (dice.len() * FACES, total_share(pack, codes));
        let (mut face, mut passed) = (0, 0);
        for code in members(codes) {
            passed += usize::from(pack.shares()[usize::from(code)]);
            while face < (passed * faces + total / 2) / total {
                dice[face % dice.len()][face / dice.len()] = code;
                face += 1;
            }
        }
    }
    dice
}
