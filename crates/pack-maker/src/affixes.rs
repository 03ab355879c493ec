//! Reads a Hunspell dictionary, and spells out the forms of its stems. Compounds aren't made.

use anyhow::{Context, Result};
use fnv::FnvHashMap;

pub type Flag = u64;

/// What an `.aff` file says about inflection.
#[derive(Default)]
pub struct Affixes {
    notation: Notation,
    /// Sets of flags that are referred to by number, from 1.
    aliases: Vec<Vec<Flag>>,
    ignored: String,
    conversions: Vec<(String, String)>,
    prefixes: FnvHashMap<Flag, Vec<Affix>>,
    suffixes: FnvHashMap<Flag, Vec<Affix>>,
    needs_affix: Option<Flag>,
    circumfix: Option<Flag>,
    only_in_compound: Option<Flag>,
    forbidden: Option<Flag>,
}

#[derive(Default)]
enum Notation {
    #[default]
    Characters,
    Pairs,
    Numbers,
}

struct Affix {
    strip: String,
    add: String,
    /// The letters that it adds, less those that it strips.
    growth: isize,
    condition: Vec<Letters>,
    /// Whether it can go with an affix at the other end.
    crosses: bool,
    flags: Vec<Flag>,
}

/// One place in a condition.
struct Letters {
    listed: Vec<char>,
    negated: bool,
}

/// A line of a `.dic` file.
pub struct Stem<'a> {
    pub text: String,
    pub flags: Vec<Flag>,
    /// Its grammar, in the dictionary's own terms.
    pub tags: &'a str,
}

/// A stem with up to two suffixes.
struct Suffixed<'a> {
    text: String,
    suffixes: [Option<&'a Affix>; 2],
}

/// Catalan has a middle dot inside words.
pub fn is_lower_case(text: &str) -> bool {
    text.chars().all(|c| c.is_lowercase() || c == '·')
}

fn has(flags: &[Flag], flag: Option<Flag>) -> bool {
    flag.is_some_and(|flag| flags.contains(&flag))
}

fn parse_condition(text: &str) -> Vec<Letters> {
    let mut places = Vec::new();
    let mut chars = text.chars().peekable();
    while let Some(first) = chars.next() {
        let (negated, listed) = match first {
            '.' => (true, Vec::new()),
            '[' => (
                chars.next_if_eq(&'^').is_some(),
                chars.by_ref().take_while(|&c| c != ']').collect(),
            ),
            letter => (false, vec![letter]),
        };
        places.push(Letters { listed, negated });
    }
    places
}

fn fits<'a>(
    mut condition: impl Iterator<Item = &'a Letters>,
    mut word: impl Iterator<Item = char>,
) -> bool {
    condition.all(|place| {
        word.next()
            .is_some_and(|letter| place.listed.contains(&letter) != place.negated)
    })
}

impl Affix {
    fn before(&self, word: &str) -> Option<String> {
        let rest = word.strip_prefix(&self.strip)?;
        fits(self.condition.iter(), word.chars()).then(|| [&self.add, rest].concat())
    }

    fn after(&self, word: &str) -> Option<String> {
        let rest = word.strip_suffix(&self.strip)?;
        fits(self.condition.iter().rev(), word.chars().rev()).then(|| [rest, &self.add].concat())
    }
}

/// The affixes that `flags` allow, and that leave `word` no longer than `longest`.
fn allowed<'a>(
    table: &'a FnvHashMap<Flag, Vec<Affix>>,
    flags: &'a [Flag],
    word: &str,
    longest: usize,
) -> impl Iterator<Item = &'a Affix> + use<'a> {
    let room = longest.cast_signed() - word.chars().count().cast_signed();
    let affixes = flags.iter().filter_map(|flag| table.get(flag)).flatten();
    affixes.filter(move |affix| affix.growth <= room)
}

impl Affixes {
    /// Leaves out the affixes named in `skipped`, and those that add anything but small letters.
    pub fn parse(aff: &str, skipped: &[String]) -> Result<Self> {
        let mut this = Self::default();
        let lines = || aff.lines().map(|line| line.split_ascii_whitespace());
        // Flags may be used before their notation is given.
        for line in lines() {
            match line.take(2).collect::<Vec<_>>()[..] {
                ["FLAG", "long"] => this.notation = Notation::Pairs,
                ["FLAG", "num"] => this.notation = Notation::Numbers,
                ["IGNORE", letters] => this.ignored = letters.into(),
                _ => {}
            }
        }
        let mut aliases_begun = false;
        // The affix whose rules are being read: how many are left, and whether they cross.
        let (mut left, mut crosses) = (0, false);
        for line in lines() {
            match line.collect::<Vec<_>>()[..] {
                ["NEEDAFFIX" | "ONLYROOT", name, ..] => this.needs_affix = this.flag(name),
                ["CIRCUMFIX", name, ..] => this.circumfix = this.flag(name),
                ["ONLYINCOMPOUND", name, ..] => this.only_in_compound = this.flag(name),
                ["FORBIDDENWORD", name, ..] => this.forbidden = this.flag(name),
                ["OCONV", from, to, ..] => this.conversions.push((from.into(), to.into())),
                ["AF", flags, ..] if aliases_begun => this.aliases.push(this.split(flags)),
                ["AF", ..] => aliases_begun = true,
                ["PFX" | "SFX", name, cross, count, ..] if left == 0 => {
                    crosses = cross == "Y";
                    left = (count.parse::<usize>())
                        .with_context(|| format!("the affix {name} has no count of rules"))?;
                }
                [end @ ("PFX" | "SFX"), name, strip, add, ref rest @ ..] => {
                    left -= 1;
                    let affix = this.affix(strip, add, rest.first().unwrap_or(&"."), crosses);
                    let wanted = is_lower_case(&affix.add) && !skipped.iter().any(|s| s == name);
                    if let (true, Some(flag)) = (wanted, this.flag(name)) {
                        let table = match end {
                            "PFX" => &mut this.prefixes,
                            _ => &mut this.suffixes,
                        };
                        table.entry(flag).or_default().push(affix);
                    }
                }
                _ => {}
            }
        }
        let only_in_compound = this.only_in_compound;
        for affixes in this.prefixes.values_mut().chain(this.suffixes.values_mut()) {
            affixes.retain(|affix| !has(&affix.flags, only_in_compound));
        }
        Ok(this)
    }

    fn affix(&self, strip: &str, add: &str, condition: &str, crosses: bool) -> Affix {
        let (add, flags) = add.split_once('/').unwrap_or((add, ""));
        let [strip, add] = [strip, add].map(|text| self.plain(if text == "0" { "" } else { text }));
        Affix {
            growth: add.chars().count().cast_signed() - strip.chars().count().cast_signed(),
            strip,
            add,
            condition: parse_condition(condition),
            crosses,
            flags: self.flags(flags),
        }
    }

    fn plain(&self, text: &str) -> String {
        text.replace(|c| self.ignored.contains(c), "")
    }

    fn split(&self, text: &str) -> Vec<Flag> {
        let chars = || text.chars().map(Flag::from);
        match self.notation {
            Notation::Characters => chars().collect(),
            Notation::Pairs => (chars().step_by(2).zip(chars().skip(1).step_by(2)))
                .map(|(first, second)| first << 32 | second)
                .collect(),
            Notation::Numbers => text.split(',').filter_map(|n| n.parse().ok()).collect(),
        }
    }

    fn flags(&self, text: &str) -> Vec<Flag> {
        let alias = |number: usize| self.aliases.get(number.checked_sub(1)?);
        (text.parse().ok().and_then(alias).cloned()).unwrap_or_else(|| self.split(text))
    }

    fn flag(&self, name: &str) -> Option<Flag> {
        self.split(name).first().copied()
    }

    pub fn has_any(&self, stem: &Stem, names: &[String]) -> bool {
        names.iter().any(|name| has(&stem.flags, self.flag(name)))
    }

    pub fn is_forbidden(&self, stem: &Stem) -> bool {
        has(&stem.flags, self.forbidden)
    }

    /// The stems that can stand outside a compound.
    pub fn stems<'a>(&'a self, dic: &'a str) -> impl Iterator<Item = Stem<'a>> {
        let stems = dic.lines().skip(1).map(|line| {
            // Tags follow a tab, or the flags and a space, or look like " po:".
            let at_tag = line.find(':').and_then(|colon| line[..colon].rfind(' '));
            let at_flags = line.find('/');
            let after_flags = at_flags.and_then(|at| Some(at + line[at..].find(' ')?));
            let ends = [line.find('\t'), after_flags, at_tag];
            let (entry, tags) =
                line.split_at(ends.into_iter().flatten().min().unwrap_or(line.len()));
            let (text, flags) = entry.split_once('/').unwrap_or((entry, ""));
            Stem {
                text: self.plain(text.trim_end()),
                flags: self.flags(flags),
                tags,
            }
        });
        stems.filter(|stem| !stem.text.is_empty() && !has(&stem.flags, self.only_in_compound))
    }

    /// As it is printed: Dutch's dictionary holds *ij* as one character.
    pub fn printed(&self, mut word: String) -> String {
        for (from, to) in &self.conversions {
            if word.contains(from) {
                word = word.replace(from, to);
            }
        }
        word
    }

    /// The stem if it is a word, and its forms of up to `longest` letters, in order and once each.
    pub fn forms(&self, stem: &Stem, longest: usize) -> Vec<String> {
        let mut forms = Vec::new();
        if !has(&stem.flags, self.needs_affix) {
            forms.push(stem.text.clone());
        }
        for prefix in allowed(&self.prefixes, &stem.flags, &stem.text, longest) {
            if !has(&prefix.flags, self.needs_affix) && !has(&prefix.flags, self.circumfix) {
                forms.extend(prefix.before(&stem.text));
            }
            for suffixed in self.suffixed(&stem.text, &prefix.flags, longest) {
                forms.extend(self.crossed(prefix, &suffixed));
            }
        }
        for suffixed in self.suffixed(&stem.text, &stem.flags, longest) {
            let suffixes = || suffixed.suffixes.iter().flatten();
            for flags in suffixes().map(|suffix| &suffix.flags).chain([&stem.flags]) {
                let prefixes = allowed(&self.prefixes, flags, &suffixed.text, longest);
                forms.extend(prefixes.filter_map(|prefix| self.crossed(prefix, &suffixed)));
            }
            let unfinished = suffixes().all(|suffix| has(&suffix.flags, self.needs_affix));
            if !unfinished && !self.is_circumfixed(&suffixed) {
                forms.push(suffixed.text);
            }
        }
        let mut forms: Vec<_> = forms.into_iter().map(|form| self.printed(form)).collect();
        forms.sort_unstable();
        forms.dedup();
        forms
    }

    fn suffixed<'a>(&'a self, stem: &str, flags: &'a [Flag], longest: usize) -> Vec<Suffixed<'a>> {
        let mut all = Vec::new();
        for first in allowed(&self.suffixes, flags, stem, longest) {
            let Some(text) = first.after(stem) else {
                continue;
            };
            for second in allowed(&self.suffixes, &first.flags, &text, longest) {
                let suffixes = [Some(first), Some(second)];
                all.extend(second.after(&text).map(|text| Suffixed { text, suffixes }));
            }
            let suffixes = [Some(first), None];
            all.push(Suffixed { text, suffixes });
        }
        all
    }

    fn is_circumfixed(&self, word: &Suffixed) -> bool {
        (word.suffixes.iter().flatten()).any(|suffix| has(&suffix.flags, self.circumfix))
    }

    /// Both of two suffixes must allow a prefix, where a checker asks only the outer one.
    fn crossed(&self, prefix: &Affix, word: &Suffixed) -> Option<String> {
        let goes = prefix.crosses
            && word.suffixes.iter().flatten().all(|suffix| suffix.crosses)
            && has(&prefix.flags, self.circumfix) == self.is_circumfixed(word);
        goes.then(|| prefix.before(&word.text))?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AFF: &str = "FLAG long
NEEDAFFIX Na
CIRCUMFIX Cf
ONLYINCOMPOUND Oc
PFX Un Y 2
PFX Un 0 un [^a]
PFX Un 0 l' a
PFX Ge Y 1
PFX Ge 0 ge/Cf .
SFX Pp Y 1
SFX Pp 0 t/CfGe .
SFX Pl Y 2
SFX Pl y ies [^aeiou]y
SFX Pl 0 s [^y]
SFX Er Y 1
SFX Er 0 er/Pl .
SFX Es N 1
SFX Es 0 es .
";

    fn forms(entry: &str, skipped: &[String], longest: usize) -> Vec<String> {
        let affixes = Affixes::parse(AFF, skipped).unwrap();
        let dic = format!("1\n{entry}");
        let stems = affixes.stems(&dic);
        stems
            .flat_map(|stem| affixes.forms(&stem, longest))
            .collect()
    }

    #[test]
    fn makes_the_forms_that_a_checker_accepts_and_no_others() {
        let starts = ["", "un", "ge", "unge"];
        let middles = ["try", "tri", "lock", "act"];
        let ends = ["", "s", "es", "t", "er", "ers", "ts", "ser"];
        let entries = [
            "try/PlUn",
            "lock/ErUnPlEs",
            "lock/NaPp",
            "act/UnPl",
            "lock/OcPl",
        ];
        for entry in entries {
            let checker = spellbook::Dictionary::new(AFF, &format!("1\n{entry}")).unwrap();
            let mut accepted = Vec::new();
            for start in starts {
                for middle in middles {
                    accepted.extend(ends.map(|end| [start, middle, end].concat()));
                }
            }
            accepted.retain(|word| checker.check(word));
            accepted.sort();
            assert_eq!(forms(entry, &[], 25), accepted, "{entry}");
        }
    }

    #[test]
    fn keeps_to_a_length_and_skips_named_affixes() {
        assert_eq!(forms("lock/ErUnPl", &[], 5), ["lock", "locks"]);
        assert_eq!(forms("lock/UnPl", &["Un".into()], 25), ["lock", "locks"]);
    }

    #[test]
    fn tells_tags_from_words_and_flags() {
        assert_eq!(forms("lock/Pl po:noun", &[], 25), ["lock", "locks"]);
        assert_eq!(forms("mice st:mouse", &[], 25), ["mice"]);
        assert_eq!(forms("lock\t[a/b]", &[], 25), ["lock"]);
        assert_eq!(forms("a priori", &[], 25), ["a priori"]);
    }
}
