//! Codes that name a field and its team, like `ICE1-4G1G-0000-0ABC-D`.
//!
//! After the prefix come base-32 digits. From the top: a format (3 bits); then for an Expedition its
//! number (22), and otherwise the difficulty (2), the team's size less 3 (3), each character's role and
//! player (2) and the seed (64 under the first rules, 32 under the second); then three check digits.

use std::{fmt, str::FromStr};

use adjoin_game::{
    GameId, Opening, Seed,
    base32::{self, Reader, Writer},
};

use crate::{
    Difficulty, IceError, IceField, RulesVersion, Setup, deal_under, expedition,
    setup::{Control, Member, Occasion, Role},
};

const PREFIX: &str = "ICE1";
const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
const EXPEDITION: u8 = 2;
/// Enough to fill two groups, so that the code can be told from other words in a message.
const NUMBER_BITS: u32 = 22;
const CHECK_DIGITS: usize = 3;
/// More characters than any code has, with a space or a dash after each.
const LONGEST: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    rules: RulesVersion,
    setup: Setup,
    seed: Seed,
}

impl Code {
    /// `None` for the tutorial, the daily field and a live game, and for a seed too long for its rules.
    pub(crate) fn of(rules: RulesVersion, setup: &Setup, seed: Seed) -> Option<Self> {
        let secret =
            setup.tutorial || setup.live || matches!(setup.occasion, Some(Occasion::Daily { .. }));
        let setup = setup.clone();
        (!secret && seed == Self::shorten(rules, seed)).then_some(Self { rules, setup, seed })
    }

    /// As much of a seed as a code carries.
    pub fn shorten(rules: RulesVersion, Seed(seed): Seed) -> Seed {
        Seed(seed & u64::MAX >> (64 - seed_bits(rules)))
    }

    pub fn rules(&self) -> RulesVersion {
        self.rules
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn opening(self, id: GameId) -> Result<Opening<IceField>, IceError> {
        deal_under(self.rules, id, self.setup, self.seed)
    }

    fn body(&self) -> Writer {
        let mut bits = Writer::default();
        if let Some(number) = self.setup.expedition() {
            bits.put(EXPEDITION, 3).put(number, NUMBER_BITS);
            return bits;
        }
        bits.put(self.rules.number() - 1, 3)
            .put(self.setup.difficulty as u8, 2)
            .put(self.setup.team.len() as u8 - 3, 3);
        for member in &self.setup.team {
            bits.put(member.role == Role::Explorer, 1)
                .put(member.control == Control::Computer, 1);
        }
        bits.put(self.seed.0, seed_bits(self.rules));
        bits
    }

    fn read(bits: &mut Reader<'_>) -> Option<Self> {
        let rules = match bits.take(3)? {
            0 => RulesVersion::V1,
            1 => RulesVersion::V2,
            EXPEDITION => {
                let number = bits.take(NUMBER_BITS)?;
                let setup = expedition::setup(number).ok()?;
                return Self::of(RulesVersion::V2, &setup, expedition::seed(number));
            }
            _ => return None,
        };
        let difficulty = *DIFFICULTIES.get(bits.take::<usize>(2)?)?;
        let mut setup = Setup::mixed(3 + bits.take::<usize>(3)?, 0, difficulty);
        for Member { role, control } in &mut setup.team {
            *role = [Role::Inuit, Role::Explorer][bits.take::<usize>(1)?];
            *control = [Control::Person, Control::Computer][bits.take::<usize>(1)?];
        }
        // Whoever is sent a field wants to play it, even if its sender only watched.
        if setup.is_watched() {
            setup.team[0].control = Control::Person;
        }
        Self::of(rules, &setup, Seed(bits.take(seed_bits(rules))?))
    }
}

fn seed_bits(rules: RulesVersion) -> u32 {
    match rules {
        RulesVersion::V1 => 64,
        RulesVersion::V2 => 32,
    }
}

/// The digits, then a CRC-15 of them.
pub(crate) fn sealed(body: &[u8]) -> Vec<u8> {
    const CRC: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::CRC_15_MPT1327);
    let mut check = Writer::default();
    check.put(CRC.checksum(body), 15);
    [body, check.digits()].concat()
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = sealed(self.body().digits());
        write!(f, "{PREFIX}-{}", base32::text(&digits, 4))
    }
}

/// Case, spaces and dashes make no difference, nor does writing O for 0, or I or L for 1.
impl FromStr for Code {
    type Err = IceError;

    fn from_str(text: &str) -> Result<Self, IceError> {
        let digits = |text: &str| -> Option<Vec<u8>> {
            let typed = text.chars().filter(|c| c.is_alphanumeric());
            typed.map(base32::digit).collect()
        };
        let typed = Some(text.trim()).filter(|text| text.len() <= LONGEST);
        let (typed, prefix) =
            (typed.and_then(digits).zip(digits(PREFIX))).ok_or(IceError::BadCode)?;
        let all = typed.strip_prefix(&*prefix).ok_or(IceError::BadCode)?;
        let body = &all[..all.len().saturating_sub(CHECK_DIGITS)];
        if body.is_empty() || sealed(body) != all {
            return Err(IceError::BadCode);
        }
        let mut bits = Reader::new(body);
        let code = Self::read(&mut bits).filter(|_| bits.split().1.is_empty());
        code.ok_or(IceError::NewerCode)
    }
}
