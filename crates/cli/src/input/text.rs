//! What a piece of text looks like, whatever kind of file it is in.

/// What parts a table's cells, the likeliest first.
pub const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || DELIMITERS.contains(&character)
}

/// Whether a line begins with a letter or a digit, as nearly all do. It saves asking more.
fn is_ordinary(line: &str) -> bool {
    matches!(line.as_bytes(), [first, ..] if first.is_ascii_alphanumeric())
}

/// A comment or a code fence.
pub fn is_aside(line: &str) -> bool {
    let is_failed_cell = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!"]
        .iter()
        .any(|error| line.starts_with(error));
    line.starts_with('#') && !is_failed_cell || line.starts_with("//") || line.starts_with("```")
}

/// A line that parts one thing from the next: a blank, an aside, an empty row or a rule.
pub fn is_gap(line: &str) -> bool {
    if is_ordinary(line) {
        // Excel's name for the delimiter.
        return line.len() <= 5 && line.starts_with("sep=");
    }
    is_aside(line)
        || line.chars().all(|c| is_separator(c) || c == '"')
        || (line.len() > 2 && line.chars().all(|c| "-=*".contains(c)))
}

/// A line of the frame round a table's cells.
pub fn is_frame(line: &str) -> bool {
    let is_drawn = |c| "+-=|: ".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    !is_ordinary(line) && line.contains(['+', '|', '─', '═']) && line.chars().all(is_drawn)
}

/// A lone `#` may be a hole in a grid, which must not be read as a comment.
pub fn without_comment(line: &str) -> &str {
    match line.split_once('#') {
        Some((before, comment))
            if before.ends_with(char::is_whitespace)
                && words(comment).any(|word| word.chars().nth(2).is_some()) =>
        {
            before.trim_end()
        }
        _ => line,
    }
}

/// The runs of letters.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let parts = text.split(|c: char| !c.is_alphabetic());
    parts.filter(|word| !word.is_empty())
}

pub fn is_among(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| word.eq_ignore_ascii_case(name))
}

pub fn is_capitalised(word: &str) -> bool {
    let mut letters = word.chars();
    word.chars().nth(2).is_some()
        && letters.next().is_some_and(char::is_uppercase)
        && letters.all(char::is_lowercase)
}

/// A count, a score, a date or an item's number, however it is written.
pub fn is_number(text: &str) -> bool {
    let text = text.trim_start_matches(['"', '(', '-', '+']);
    let text = text.trim_end_matches(['"', ')', '.', ':', '%']);
    text.starts_with(char::is_numeric)
        && text.ends_with(char::is_numeric)
        && text
            .chars()
            .all(|c| c.is_numeric() || c.is_whitespace() || ".,:'+-/eE".contains(c))
}

/// The start of `text`, to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// Stands in a line for bytes that are not UTF-8.
pub const UNDECODED: char = char::REPLACEMENT_CHARACTER;
pub const NOT_UTF8: &str = "it has bytes that are not UTF-8; save the file as UTF-8";
