//! Gives each outcome of a roll its totals, from its range or from its name.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::fault::Fault;
use super::ranges::{all_but, ranges, without};
use crate::base::{names, pattern, writing};
use crate::format::game::Outcome;

const RANGE_HELP: &str = "for odds, give every outcome a range such as “7”, “7-9”, “6-” or “10+”; \
    those of a check may be Success, Failure, or “Success by 5 or more”";

/// What the name of an outcome says of the roll.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Success,
    Failure,
    /// It gave whatever the other outcomes leave.
    Otherwise,
}

impl Verdict {
    /// Reads an outcome's name, such as "On a failed save".
    pub(crate) fn of(name: &str) -> Option<Self> {
        let (verdict, margin) = verdict_and_margin(name)?;
        margin.is_none().then_some(verdict)
    }

    /// Which way a name leans that is not understood, such as "Critical success".
    fn suggested_by(name: &str) -> Option<Self> {
        let found = pattern!(r"(?i-u)\b(?:(?<success>{dice.success})|{dice.failure})\b");
        Some(match found.captures(name)?.name("success") {
            Some(_) => Self::Success,
            None => Self::Failure,
        })
    }
}

/// Reads a name such as "Failure by 5 or more".
fn verdict_and_margin(name: &str) -> Option<(Verdict, Option<RangeInclusive<i32>>)> {
    let words = names::plain_words(name);
    let found = pattern!(r"^{dice.verdict}$").captures(&words)?;
    let has = |group| found.name(group).is_some();
    let verdict = match (has("success"), has("failure")) {
        (true, _) => Verdict::Success,
        (_, true) => Verdict::Failure,
        _ => Verdict::Otherwise,
    };
    let Some(margin) = found.name("margin") else {
        return Some((verdict, None));
    };
    let margin = writing::number(margin.as_str()).filter(|&it| it < 1000)? as i32;
    let margins = match (has("less"), has("more"), has("most")) {
        (true, ..) => 0..=margin - 1,
        (_, true, _) => margin + 1..=i32::MAX,
        (.., true) => 0..=margin,
        _ => margin..=i32::MAX,
    };
    Some((verdict, Some(margins)))
}

/// One outcome's part of a roll.
#[derive(Clone, Default)]
pub(crate) struct Share {
    pub totals: Vec<RangeInclusive<i32>>,
    /// Its probability. It is `None` for a roll with no dice, and if it depends on the state.
    pub odds: Option<f64>,
    /// What this outcome is, if the author left it out.
    pub left_out: Option<Verdict>,
}

impl Share {
    fn of(totals: Vec<RangeInclusive<i32>>) -> Self {
        Self {
            totals,
            ..Self::default()
        }
    }

    fn left_out(verdict: Verdict, totals: Vec<RangeInclusive<i32>>) -> Self {
        Self {
            left_out: Some(verdict),
            ..Self::of(totals)
        }
    }
}

fn not_understood(outcome: &Outcome) -> Fault {
    let Outcome { name, range, .. } = outcome;
    let reason = match (name.is_empty(), range.is_empty()) {
        (true, true) => "this outcome has no name and no range".to_owned(),
        _ if name.text == Outcome::unexplained() => {
            "it is not clear when the rules after this roll apply".to_owned()
        }
        (false, false) => format!("the outcome “{name} ({range})” is not understood"),
        _ => format!("it is not clear which totals give “{name}{range}”"),
    };
    Fault::unread(outcome.span, reason, RANGE_HELP)
}

/// A share with no totals for each outcome. If those cannot be all that may happen, the rest is
/// added, since an only outcome would pass for certain.
pub(super) fn without_totals(outcomes: &[Outcome]) -> Vec<Share> {
    let mut leanings = outcomes
        .iter()
        .map(|it| Verdict::suggested_by(&it.name.text));
    let missing: &[Verdict] = match leanings.all_equal_value() {
        _ if outcomes.is_empty() => &[Verdict::Success, Verdict::Failure],
        Ok(Some(Verdict::Success)) => &[Verdict::Failure],
        Ok(Some(Verdict::Failure)) => &[Verdict::Success],
        _ if outcomes.len() == 1 => &[Verdict::Otherwise],
        _ => &[],
    };
    let missing = missing.iter().map(|&it| Share::left_out(it, Vec::new()));
    let written = outcomes.iter().map(|_| Share::default());
    written.chain(missing).collect()
}

/// The shares of outcomes that each state their own chance, as "30%" does, on percentile dice.
pub(super) fn by_percentages(outcomes: &[Outcome]) -> Option<Vec<Share>> {
    let (mut shares, mut used) = (Vec::new(), 0);
    for (index, outcome) in outcomes.iter().enumerate() {
        let stated = pattern!(r"(?i-u)^([0-9]{1,2}) ?%(?: {dice.chance-noun})?$");
        let is_rest = index > 0 && Verdict::of(&outcome.name.text) == Some(Verdict::Otherwise);
        let percent: i32 = match stated.captures(&outcome.name.text) {
            Some(found) => found[1].parse().ok()?,
            None => is_rest.then_some(100 - used)?,
        };
        if percent == 0 || used + percent > 100 || !outcome.range.is_empty() {
            return None;
        }
        shares.push(Share::of(vec![RangeInclusive::new(
            used + 1,
            used + percent,
        )]));
        used += percent;
    }
    // Two chances that leave some over may be two rolls.
    if used < 100 {
        (outcomes.len() == 1).then_some(())?;
        let rest = vec![RangeInclusive::new(used + 1, 100)];
        shares.push(Share::left_out(Verdict::Otherwise, rest));
    }
    Some(shares)
}

/// The shares of outcomes that have ranges. A miss may go without one. `possible` are the totals
/// that the dice can give.
pub(super) fn by_ranges(
    outcomes: &[Outcome],
    possible: &RangeInclusive<i32>,
) -> Result<Vec<Share>, Fault> {
    let (mut shares, mut rest) = (Vec::new(), None);
    for (index, outcome) in outcomes.iter().enumerate() {
        let name = &outcome.name.text;
        let totals = match (outcome.range.is_empty(), Verdict::of(name)) {
            (false, _) => ranges(&outcome.range.text)
                .filter(|totals| totals.iter().all(|totals| !totals.is_empty()))
                .filter(|_| !pattern!(r"(?i-u){dice.qualifies-range}").is_match(name)),
            (true, Some(verdict @ (Verdict::Failure | Verdict::Otherwise))) => {
                rest.replace((index, verdict)).is_none().then(Vec::new)
            }
            (true, _) => None,
        };
        shares.push(Share::of(totals.ok_or_else(|| not_understood(outcome))?));
    }
    if let Some((index, verdict)) = rest {
        let mut left = all_but(shares.iter().flat_map(|share| &share.totals));
        left.retain(|it| it.start() <= possible.end() && it.end() >= possible.start());
        // A miss lies at one end, so any other totals that are left are a gap.
        if verdict == Verdict::Failure {
            left.truncate(1);
        }
        if left.is_empty() || outcomes.len() == 1 {
            return Err(not_understood(&outcomes[index]));
        }
        shares[index].totals = left;
    }
    Ok(shares)
}

/// An outcome of a check.
struct Degree<'a> {
    index: usize,
    outcome: &'a Outcome,
    verdict: Verdict,
    margins: Option<RangeInclusive<i32>>,
}

impl Degree<'_> {
    /// Its totals, before narrower outcomes take theirs.
    fn totals(&self, success: &RangeInclusive<i32>) -> Option<Vec<RangeInclusive<i32>>> {
        let Some(margins) = &self.margins else {
            return Some(all_totals(self.verdict, success));
        };
        let (least, most) = (*margins.start(), *margins.end());
        let target = Some(*success.start()).filter(|_| *success.end() == i32::MAX)?;
        let totals = match (self.verdict, most) {
            (Verdict::Success, i32::MAX) => target + least..=i32::MAX,
            (Verdict::Success, _) => target + least..=target + most,
            (_, i32::MAX) => i32::MIN..=target - least.max(1),
            _ => target - most..=target - least.max(1),
        };
        (!totals.is_empty()).then(|| vec![totals])
    }

    /// Whether it may be meant to happen as well as the plain outcome, and that would matter. One
    /// that repeats some of the plain outcome's effects takes its place.
    fn may_add_to(&self, plain: &Degree) -> bool {
        let changed = |outcome: &Outcome| {
            let labels = outcome.set.0.iter().chain(&outcome.add.0).map(|it| &it.0);
            let all = labels.chain(&outcome.reveal).chain([&outcome.closure]);
            let given = all.filter(|name| !name.is_empty());
            given.map(|name| names::fold(&name.text)).collect_vec()
        };
        let (own, plains) = (changed(self.outcome), changed(plain.outcome));
        (self.margins.is_some() && plain.margins.is_none() && self.verdict == plain.verdict)
            && self.outcome.closure.is_empty()
            && !plains.is_empty()
            && !plains.iter().any(|it| own.contains(it))
    }
}

fn all_totals(verdict: Verdict, success: &RangeInclusive<i32>) -> Vec<RangeInclusive<i32>> {
    match verdict {
        Verdict::Success => vec![success.clone()],
        Verdict::Failure => all_but([success]),
        Verdict::Otherwise => all_but([]),
    }
}

/// The shares of a check's outcomes, and then of any that the author left out.
pub(super) fn by_verdicts(
    outcomes: &[Outcome],
    success: &RangeInclusive<i32>,
    possible: &RangeInclusive<i32>,
) -> Result<Vec<Share>, Fault> {
    let mut degrees = Vec::new();
    for (index, outcome) in outcomes.iter().enumerate() {
        let (verdict, margins) = verdict_and_margin(&outcome.name.text)
            .filter(|(verdict, _)| *verdict != Verdict::Otherwise || outcomes.len() > 1)
            .ok_or_else(|| not_understood(outcome))?;
        degrees.push(Degree {
            index,
            outcome,
            verdict,
            margins,
        });
    }
    let mut pairs = degrees.iter().cartesian_product(&degrees);
    if let Some((degree, plain)) = pairs.find(|(one, other)| one.may_add_to(other)) {
        let (name, plain) = (&degree.outcome.name, &plain.outcome.name);
        let reason = format!("“{name}” may or may not have the effects of “{plain}” too");
        let help = "repeat under it the effects that it shares, or give both of them ranges";
        return Err(Fault::unread(degree.outcome.span, reason, help));
    }
    // The narrowest outcome has the first pick of the totals.
    degrees.sort_by_key(|degree| {
        let margins = degree.margins.as_ref();
        let width = margins.map(|it| (Reverse(*it.start()), *it.end()));
        (degree.verdict == Verdict::Otherwise, width.is_none(), width)
    });
    let mut shares = vec![Share::default(); outcomes.len()];
    let unclaimed = |totals, shares: &[Share]| {
        let mut left = without(totals, shares.iter().flat_map(|share| &share.totals));
        // "Not 5–6" on a d6 would otherwise print with "7+".
        if left.len() > 1 {
            left.retain(|it| it.start() <= possible.end() && it.end() >= possible.start());
        }
        left
    };
    for degree in &degrees {
        let totals = degree.totals(success).map(|it| unclaimed(it, &shares));
        let totals = totals.filter(|totals| !totals.is_empty());
        shares[degree.index].totals = totals.ok_or_else(|| not_understood(degree.outcome))?;
    }
    for verdict in [Verdict::Success, Verdict::Failure] {
        let is_written = degrees.iter().any(|degree| {
            degree.margins.is_none() && [verdict, Verdict::Otherwise].contains(&degree.verdict)
        });
        let left = unclaimed(all_totals(verdict, success), &shares);
        if !is_written && !left.is_empty() {
            shares.push(Share::left_out(verdict, left));
        }
    }
    Ok(shares)
}
