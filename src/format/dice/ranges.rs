//! The totals that an outcome or a row of a dice table covers.

use std::ops::RangeInclusive;

use crate::base::pattern;

/// The totals in a text such as "3", "4–6", "1, 2 or 3", "6-", "11+" or "96–00".
pub(crate) fn ranges(text: &str) -> Option<Vec<RangeInclusive<i32>>> {
    let listed = pattern!(r",? {grammar.or} ([0-9])").replace_all(text, ",$1");
    listed.split(',').map(|part| range(part.trim())).collect()
}

fn range(text: &str) -> Option<RangeInclusive<i32>> {
    let signs = [
        (pattern!(r"(?i-u)^{condition.at-least} "), "≥"),
        (pattern!(r"(?i-u)^{condition.at-most} "), "≤"),
        (pattern!(r"(?i-u)^{dice.more-than} "), ">"),
        (pattern!(r"(?i-u)^{dice.less-than} "), "<"),
    ];
    let in_words = signs.into_iter().find(|(words, _)| words.is_match(text));
    let text = in_words.map_or(text.into(), |(words, sign)| words.replace(text, sign));
    let found = pattern!(concat!(
        r"^(?<sign>[<≤>≥]=?)? *(?<first>[-−]?[0-9]{1,5})",
        r"(?: *(?:[-–—−]|{dice.range-to}) *(?<last>[-−]?[0-9]{1,5})",
        r"|(?<up> ?\+| {dice.or-more})|(?<down> ?[-–—−]| {dice.or-less}))?\.?$",
    ))
    .captures(&text)?;
    // Percentile dice show a hundred as 00, but some tables start with it.
    let number = |digits: &str| {
        if digits == "00" {
            Some(100)
        } else {
            digits.replace('−', "-").parse().ok()
        }
    };
    let first: i32 = number(&found["first"])?;
    let sign = found.name("sign").map(|sign| sign.as_str());
    Some(match (sign, found.name("last")) {
        (Some(_), Some(_)) => return None,
        (Some("<"), _) => i32::MIN..=first - 1,
        (Some(">"), _) => first + 1..=i32::MAX,
        (Some(sign), _) if sign.starts_with(['<', '≤']) => i32::MIN..=first,
        (Some(_), _) => first..=i32::MAX,
        (None, Some(last)) if &found["first"] == "00" => 0..=number(last.as_str())?,
        (None, Some(last)) => first..=number(last.as_str())?,
        _ if found.name("up").is_some() => first..=i32::MAX,
        _ if found.name("down").is_some() => i32::MIN..=first,
        _ => first..=first,
    })
}

/// What is left of some ranges when others are taken out of them.
pub(super) fn without<'a>(
    mut ranges: Vec<RangeInclusive<i32>>,
    taken: impl IntoIterator<Item = &'a RangeInclusive<i32>>,
) -> Vec<RangeInclusive<i32>> {
    for taken in taken {
        let beside = |range: &RangeInclusive<i32>| {
            let (first, last) = (*range.start(), *range.end());
            let below = taken.start().checked_sub(1).map(|it| first..=it.min(last));
            let above = taken.end().checked_add(1).map(|it| it.max(first)..=last);
            below.into_iter().chain(above)
        };
        let parts = ranges.iter().flat_map(beside);
        ranges = parts.filter(|part| !part.is_empty()).collect();
    }
    ranges
}

/// Every total that is in none of some ranges.
pub(super) fn all_but<'a>(
    taken: impl IntoIterator<Item = &'a RangeInclusive<i32>>,
) -> Vec<RangeInclusive<i32>> {
    without(vec![RangeInclusive::new(i32::MIN, i32::MAX)], taken)
}
