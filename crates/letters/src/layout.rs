//! How a word list is laid out in memory. The build script shares this file.

pub const QU: u8 = b'q' - b'a';
/// A q with no u after it, which no tile spells.
pub const LONE_Q: u8 = 26;
pub const IS_WORD: u32 = 1 << 31;

/// The letters that may follow, and the place of the first child.
pub type Node = [u32; 2];

/// One code a tile, or `None` unless `word` is all lower-case letters.
pub fn encode(word: &str) -> Option<Vec<u8>> {
    let mut codes = Vec::with_capacity(word.len());
    let mut letters = word.bytes().peekable();
    while let Some(letter) = letters.next() {
        codes.push(match letter {
            b'q' => letters.next_if_eq(&b'u').map_or(LONE_Q, |_| QU),
            b'a'..=b'z' => letter - b'a',
            _ => return None,
        });
    }
    Some(codes)
}

/// A trie, breadth first, so that a node's children stand side by side.
#[allow(dead_code, reason = "only the build script calls it")]
pub fn build(mut words: Vec<Vec<u8>>) -> Vec<Node> {
    words.sort();
    words.dedup();
    let mut queue = vec![(&words[..], 0)];
    let mut nodes = Vec::new();
    while let Some(&(mut group, depth)) = queue.get(nodes.len()) {
        let mut node = [0, queue.len() as u32];
        if group.first().is_some_and(|word| word.len() == depth) {
            node[0] = IS_WORD;
            group = &group[1..];
        }
        for child in group.chunk_by(|a, b| a[depth] == b[depth]) {
            node[0] |= 1 << child[0][depth];
            queue.push((child, depth + 1));
        }
        nodes.push(node);
    }
    nodes
}

pub fn child(nodes: &[Node], node: Node, code: u8) -> Option<Node> {
    let bit = 1 << code;
    (node[0] & bit != 0).then(|| nodes[(node[1] + (node[0] & (bit - 1)).count_ones()) as usize])
}
