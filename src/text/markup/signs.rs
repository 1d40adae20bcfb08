//! Keeps Markdown from taking the signs of arithmetic for markup, as in `2d6*10` or `>10: a hit`.
//!
//! comrak is given a control character in the place of each such sign. An escape would move the
//! text after it, and would print if the line proved to be code.

use comrak::nodes::{AstNode, NodeValue};

use super::rewritten::MarkdownLine;
use crate::base::pattern;

/// Each sign, and what stands for it. Sources hold no control characters of their own.
const STAND_INS: [(char, char); 6] = [
    ('*', '\u{1}'),
    ('=', '\u{2}'),
    ('^', '\u{3}'),
    ('>', '\u{4}'),
    ('+', '\u{5}'),
    ('-', '\u{6}'),
];

/// The line at an index, with stand-ins for its signs.
pub(super) fn guarded(lines: &[MarkdownLine], index: usize) -> String {
    let line = &lines[index];
    let mut text = line.text.clone();
    if line.in_code || !text.contains(|c: char| c.is_ascii_digit()) {
        return text;
    }
    let beside = |index: usize| lines.get(index).map_or("", |line| line.text.as_str());
    let (above, below) = (beside(index.wrapping_sub(1)), beside(index + 1));
    let signs = (multiplications(&line.text).into_iter())
        .chain(double_stars(&line.text))
        .chain(equations(&line.text))
        .chain(power(&line.text))
        .chain(comparison(above, &line.text))
        .chain(wrapped_operator(above, &line.text, below));
    for at in signs {
        let pair = STAND_INS.iter().find(|pair| text[at..].starts_with(pair.0));
        if let Some((_, stand_in)) = pair {
            text.replace_range(at..=at, stand_in.encode_utf8(&mut [0; 4]));
        }
    }
    text
}

/// The lone stars that multiply. One between digits always does. One between a number and a word,
/// as in `10*level`, does unless it may end some emphasis.
fn multiplications(line: &str) -> Vec<usize> {
    if !line.contains('*') {
        return Vec::new();
    }
    let (mut found, mut is_in_emphasis) = (Vec::new(), false);
    // The star of `1d6 *10`, which multiplies unless something such as `*10 feet*` ends it.
    let mut doubtful = None;
    // Escapes, code and addresses are matched only to be passed over.
    let stars = pattern!(r"\\.|`[^`]*`|\]\([^()]*\)|<[a-z]+:[^<> ]*>|\*+").find_iter(line);
    for star in stars.filter(|star| star.as_str() == "*") {
        let (before, after) = (&line[..star.start()], &line[star.end()..]);
        let left = before.chars().next_back().unwrap_or(' ');
        let right = after.chars().next().unwrap_or(' ');
        let is_die = matches!(
            after.as_bytes(),
            [b'A'..=b'Z' | b'a'..=b'z', b'0'..=b'9', ..]
        );
        let are_numbers = left.is_ascii_digit() && (right.is_ascii_digit() || is_die);
        let are_operands = (left.is_ascii_alphanumeric() || ")]%".contains(left))
            && (right.is_ascii_alphanumeric() || "([".contains(right))
            && !(left.is_ascii_alphabetic() && right.is_ascii_alphabetic());
        if are_numbers || (are_operands && !is_in_emphasis) {
            found.push(star.start());
        } else if let Some(opener) = doubtful.take()
            && left.is_ascii_digit()
            && after.trim_start().starts_with(|c: char| c.is_ascii_digit())
        {
            found.extend([opener, star.start()]);
        } else if is_in_emphasis {
            is_in_emphasis = left.is_whitespace();
        } else {
            let follows_number = before.trim_end().ends_with(|c: char| c.is_ascii_digit());
            doubtful = (follows_number && right.is_ascii_digit()).then_some(star.start());
            is_in_emphasis = !right.is_whitespace() && doubtful.is_none();
        }
    }
    found
}

/// The stars of `2**3 and 4**5`, if every pair of stars in the line is between digits.
fn double_stars(line: &str) -> Vec<usize> {
    let is_digit = |c: char| c.is_ascii_digit();
    let pairs = Vec::from_iter(line.match_indices("**").map(|(at, _)| at));
    let is_power =
        |&at: &usize| line[..at].ends_with(is_digit) && line[at + 2..].starts_with(is_digit);
    let are_powers = pairs.iter().all(is_power);
    let powers = pairs.into_iter().filter(|_| are_powers);
    powers.flat_map(|at| [at, at + 1]).collect()
}

/// The signs of `Tide==3`, two of which would highlight the text between them.
fn equations(line: &str) -> Vec<usize> {
    if !line.contains("==") {
        return Vec::new();
    }
    let found = pattern!(r"\]\([^()]*\)|[A-Za-z0-9](==)-?[0-9]").captures_iter(line);
    let signs = found.filter_map(|found| found.get(1));
    signs.flat_map(|signs| signs.range()).collect()
}

/// The sign of `10 ^2` at the end of a line, where Obsidian would take it for a block's id.
fn power(line: &str) -> Option<usize> {
    let (base, exponent) = line.trim_end().rsplit_once('^')?;
    let is_power = base.trim_end().ends_with(|c: char| c.is_ascii_digit())
        && exponent.parse::<u8>().is_ok_and(|exponent| exponent < 10);
    is_power.then_some(base.len())
}

/// The sign of a range such as `>10: a hit` or `- >= 15`, which would begin a quote.
fn comparison(above: &str, line: &str) -> Option<usize> {
    let sign_in = |line: &str| {
        let range = pattern!(concat!(
            r"^ *(?:[-*+] +)?(>)",
            r"(?:= ?[0-9]|[0-9]{1,3}%?(?::(?: |$)| *[=→|)]| [-–—] | *$))",
            r"|^ *[-*+] +(>) [0-9]{1,3}%?:(?: |$)",
        ));
        let found = line.contains('>').then(|| range.captures(line))??;
        Some(found.get(1).or(found.get(2))?.start())
    };
    let is_in_quote = || above.trim_start().starts_with('>') && sign_in(above).is_none();
    sign_in(line).filter(|_| !is_in_quote())
}

/// The sign of a sum that was wrapped before it, as in "1d6 / + 2 damage", which would be a bullet.
fn wrapped_operator(above: &str, line: &str, below: &str) -> Option<usize> {
    let unindented = |line: &str| line.trim_start_matches([' ', '\t', '>']).len();
    let at = line.len() - unindented(line);
    let [sign @ (b'+' | b'*' | b'-'), b' ', b'0'..=b'9', ..] = line.as_bytes()[at..] else {
        return None;
    };
    let is_bullet = |other: &str| {
        other.as_bytes()[other.len() - unindented(other)..].starts_with(&[sign, b' '])
    };
    // A dash is the usual bullet, so only dice before it make it a minus.
    let last_word = above.rsplit(' ').next().unwrap_or_default();
    let is_operand = match sign {
        b'-' => pattern!(r"^\(?[0-9]*[A-Za-z][0-9]+$").is_match(last_word),
        _ => last_word.ends_with(|c: char| c.is_ascii_digit()),
    };
    let is_wrapped = is_operand && above.len() > 40 && !above.starts_with('#');
    (is_wrapped && !is_bullet(above) && !is_bullet(below)).then_some(at)
}

/// Puts the signs back, wherever comrak has kept their stand-ins.
pub(super) fn restore<'a>(root: &'a AstNode<'a>) {
    let has_stand_in = |text: &str| text.bytes().any(|byte| (1..=6).contains(&byte));
    let restore = |text: &mut String| {
        if has_stand_in(text) {
            let sign = |c| STAND_INS.iter().find(|it| it.1 == c).map_or(c, |it| it.0);
            *text = text.chars().map(sign).collect();
        }
    };
    for node in root.descendants() {
        match &mut node.data.borrow_mut().value {
            NodeValue::Text(text) if has_stand_in(text) => restore(text.to_mut()),
            NodeValue::Code(code) => restore(&mut code.literal),
            NodeValue::CodeBlock(code) => restore(&mut code.literal),
            NodeValue::HtmlInline(html) => restore(html),
            NodeValue::HtmlBlock(html) => restore(&mut html.literal),
            NodeValue::MultilineComment(comment) => restore(&mut comment.literal),
            NodeValue::WikiLink(link) => restore(&mut link.url),
            NodeValue::Link(link) | NodeValue::Image(link) => {
                restore(&mut link.url);
                restore(&mut link.title);
            }
            _ => {}
        }
    }
}
