use super::*;
use crate::dictionary::Hunspell;

const AFF: &str = "COMPOUNDFLAG C
SFX S Y 1
SFX S 0 s .
";

/// Each word's spelling, with `+` if it is common and `!` if it is offensive.
fn chosen(recipe: &str, stems: &str, used: &[(&str, Zipf)]) -> Vec<String> {
    let recipe: Recipe = toml::from_str(&format!(
        r#"name = ""
dictionaries = []
frequencies = ""
alphabet = {{ letters = "abcdefghijklmnopqrstuvwxyz", vowels = "aeiou", folds = {{ "é" = "e" }} }}
{recipe}"#
    ))
    .unwrap();
    let list = |words: &[(&str, Zipf)]| {
        words
            .iter()
            .map(|&(word, zipf)| (word.into(), zipf))
            .collect()
    };
    let own = list(&[used, &[("with", 400)]].concat());
    let english = list(&[("with", 680), ("once", 560)]);
    let frequencies = Frequencies::new(own, english, &recipe.transliteration);
    let dic = format!("9\n{}", stems.replace(' ', "\n"));
    let hunspell = Hunspell::new(AFF, dic, &recipe, FnvHashSet::default()).unwrap();
    let dictionaries = [Dictionary::Hunspell(hunspell.into())];
    let profanities = ["zut".into()].into_iter().collect();
    let words = choose(&recipe, &dictionaries, &frequencies, &profanities).unwrap();
    let marked = |Word {
                      spelling, entry, ..
                  }| match (entry.tier, entry.offensive) {
        (Tier::Full, false) => spelling,
        (Tier::Full, true) => spelling + "!",
        _ => spelling + "+",
    };
    words.into_iter().map(marked).collect()
}

#[test]
fn names_abbreviations_and_numerals_are_left_out() {
    let stems = "Paris/S ONU km/S xiv etc chat/S";
    let words = chosen(
        "labels.not-words = 'etc'",
        stems,
        &[("paris", 550), ("km", 500)],
    );
    assert_eq!(words, ["chat", "chats"]);
}

#[test]
fn a_word_is_not_common_for_being_spelled_like_a_name_or_an_english_word() {
    let stems = "Marc marc/S Rose rose/S once";
    let used = [("marc", 480), ("rose", 470), ("roses", 420), ("once", 330)];
    assert_eq!(
        chosen("", stems, &used),
        ["rose+", "roses+", "marc", "once", "marcs"]
    );
}

#[test]
fn the_most_used_spelling_of_the_same_tiles_is_kept() {
    assert_eq!(
        chosen("", "cote coté", &[("coté", 500), ("cote", 400)]),
        ["coté+"]
    );
}

#[test]
fn an_obscenity_takes_its_forms_with_it_but_not_another_word() {
    let used = [("zut", 450), ("bars", 500), ("bar", 430)];
    let words = chosen("labels.offensive = 'bar'", "zut/S bar/S bars", &used);
    assert_eq!(words, ["bars+", "zut!", "bar!", "zuts!"]);
    assert_eq!(
        chosen("labels.innocent = 'zut'", "zut/S", &used),
        ["zut+", "zuts"]
    );
}

#[test]
fn a_compound_is_kept_only_if_it_is_in_use_and_no_name() {
    let used = [("sandberg", 400), ("bergsand", 400), ("sandsand", 400)];
    let words = chosen(
        "labels.not-compounds = '*berg'",
        "sand/C berg/C Sandsand",
        &used,
    );
    assert_eq!(words, ["bergsand+", "sand", "berg"]);
}

#[test]
fn nouns_keep_their_capitals_where_the_language_has_them() {
    let recipe = "rules.noun-flags = ['S']\nlabels.not-words = 'Hamburg'";
    let words = chosen(
        recipe,
        "Haus Hamburg hau/S",
        &[("haus", 500), ("hamburg", 500)],
    );
    assert_eq!(words, ["Haus+", "hau"]);
}

#[test]
fn a_frequent_word_outlives_the_abbreviation_that_it_is_filed_under() {
    let recipe = "labels.not-words = 'ab it'";
    assert_eq!(
        chosen(recipe, "ab/S it/S", &[("its", 600), ("abs", 300)]),
        ["its+"]
    );
}

#[test]
fn a_mark_that_texts_leave_out_is_shown_unless_it_makes_a_far_rarer_word() {
    let used = [("cafe", 450), ("café", 380), ("pale", 450), ("palé", 200)];
    let stems = "cafe café pale palé";
    let words = chosen("rules.often-unmarked = 'é'", stems, &used);
    assert_eq!(words, ["café+", "pale+"]);
}

#[test]
fn a_known_word_is_common_though_the_dictionary_lacks_it_or_has_a_name_like_it() {
    let used = [("isla", 480), ("noen", 470)];
    assert_eq!(chosen("", "Isla isla", &used), ["isla"]);
    let known = chosen("labels.known = 'isla noen'", "Isla isla", &used);
    assert_eq!(known, ["isla+", "noen+"]);
}
