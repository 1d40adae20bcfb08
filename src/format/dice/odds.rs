//! Works out the odds of each outcome of a roll that was read in full.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::context::Context;
use super::fault::Fault;
use super::notation::{EXAMPLES, NoDice, Notation};
use super::outcomes::{self, Share};
use super::remarks;
use super::totals::Totals;
use crate::base::diagnostic::Code;
use crate::base::limits;
use crate::format::game::{Choice, Outcome};
use crate::format::values::Amount;

/// The most sets of odds that the state can give one roll.
const MOST_BANDS: usize = 500;

/// What a choice's roll means.
pub(crate) struct Roll {
    /// A share for each outcome, and then for any that the author left out.
    pub shares: Vec<Share>,
    /// Its dice, if all of its wording was understood.
    pub dice: Option<Dice>,
    /// Why it has no dice, unless it has only a name.
    pub doubt: Option<Fault>,
}

/// The dice of a roll, and what their odds rest on.
#[derive(Clone)]
pub(crate) struct Dice {
    /// The lowest and the highest total, with any state.
    pub totals: RangeInclusive<i32>,
    pub assumes_bonus: bool,
    /// The sides of a die that the wording only implies.
    pub implied_die: Option<i32>,
    /// The indices of the state entries that are added, each with its sign.
    pub state: Vec<(usize, i32)>,
    /// The odds for every sum of those entries, from the lowest. With no state, that sum is 0.
    pub bands: Vec<Band>,
}

/// Some sums of the state that give the same odds.
#[derive(Clone)]
pub(crate) struct Band {
    pub sums: RangeInclusive<i32>,
    /// The probability of each share.
    pub odds: Vec<f64>,
}

/// Why a roll has no odds.
enum Obstacle {
    NameOnly,
    /// It is played as a roll with no dice.
    Doubt(Fault),
    /// It is wrong as it stands.
    Faults(Vec<Fault>),
}

impl From<Fault> for Obstacle {
    fn from(doubt: Fault) -> Self {
        Self::Doubt(doubt)
    }
}

impl Roll {
    /// Reads a choice's roll. It fails for a gap or an overlap in the ranges, and past a limit.
    pub(crate) fn of(choice: &Choice, context: &Context) -> Result<Self, Vec<Fault>> {
        if choice.outcomes.len() > limits::OUTCOMES {
            let message = format!("this roll has more than {} outcomes", limits::OUTCOMES);
            let help = "join those that play alike";
            let span = choice.roll.span.to(choice.title.span);
            return Err(vec![Fault::new(Code::OverLimit, span, message, help)]);
        }
        let without_dice = |shares, doubt| Self {
            shares,
            dice: None,
            doubt,
        };
        match Self::with_dice(choice, context) {
            Ok(roll) => Ok(roll),
            Err(Obstacle::NameOnly) => {
                let shares = vec![Share::default(); choice.outcomes.len()];
                Ok(without_dice(shares, None))
            }
            Err(Obstacle::Doubt(doubt)) => {
                let shares = outcomes::without_totals(&choice.outcomes);
                Ok(without_dice(shares, Some(doubt)))
            }
            Err(Obstacle::Faults(faults)) => Err(faults),
        }
    }

    fn with_dice(choice: &Choice, context: &Context) -> Result<Self, Obstacle> {
        let by_percentages =
            outcomes::by_percentages(&choice.outcomes).filter(|_| choice.roll.is_empty());
        let notation = match by_percentages {
            Some(_) => percentile_dice(),
            None => read_notation(choice, context)?,
        };
        let sums = state_sums(&notation, choice, context);
        let possible =
            notation.totals.lowest + sums.start()..=notation.totals.highest() + sums.end();
        let has_ranges = choice.outcomes.iter().any(|it| !it.range.is_empty());
        let mut shares = match (by_percentages, &notation.success) {
            (Some(shares), _) => shares,
            (_, Some(success)) if !has_ranges => {
                outcomes::by_verdicts(&choice.outcomes, success, &possible)?
            }
            _ => outcomes::by_ranges(&choice.outcomes, &possible)?,
        };
        remarks::check(choice, context)?;
        let bands = match bands(choice, &notation.totals, &shares, sums) {
            // The author may know that the state never gets as far as the gap.
            Err(Obstacle::Faults(mut faults)) if !notation.state.is_empty() => {
                return Err(faults.swap_remove(0).without_odds().into());
            }
            bands => bands?,
        };
        for (index, share) in shares.iter_mut().enumerate() {
            let mut odds = bands.iter().map(|band| band.odds[index]);
            share.odds = odds.all_equal_value().ok();
        }
        let dice = Dice {
            totals: possible,
            assumes_bonus: notation.assumes_bonus,
            implied_die: notation.implied_die,
            state: notation.state,
            bands,
        };
        Ok(Self {
            shares,
            dice: Some(dice),
            doubt: None,
        })
    }
}

fn percentile_dice() -> Notation {
    Notation {
        totals: Totals::sum(1, 100),
        success: None,
        state: Vec::new(),
        assumes_bonus: false,
        implied_die: Some(100),
    }
}

fn read_notation(choice: &Choice, context: &Context) -> Result<Notation, Obstacle> {
    let (title, roll, outcomes) = (&choice.title, &choice.roll, &choice.outcomes);
    if roll.is_empty() {
        let reason = format!("“{title}” has outcomes, but no roll");
        return Err(Fault::unread(title.span, reason, "say what is rolled, such as 2d6").into());
    }
    let is_unexplained = |name: &str| name == Outcome::unexplained();
    let doubt = |reason: String, help| Obstacle::Doubt(Fault::unread(roll.span, reason, help));
    Notation::read(roll, context).map_err(|no_dice| match no_dice {
        NoDice::Unread(doubt) => Obstacle::Doubt(doubt),
        NoDice::TooLarge(fault) => Obstacle::Faults(vec![fault]),
        NoDice::Named if outcomes.iter().any(|outcome| !outcome.range.is_empty()) => doubt(
            format!("“{roll}” names no dice, but its outcomes have ranges"),
            EXAMPLES,
        ),
        NoDice::Named if outcomes.is_empty() || outcomes.iter().any(|it| it.name.is_empty()) => {
            doubt(
                format!("the roll “{roll}” needs outcomes with names"),
                "write `outcomes: [{ name: Success }, { name: Failure }]`, each with its rules",
            )
        }
        NoDice::Named if outcomes.iter().any(|it| is_unexplained(&it.name.text)) => doubt(
            format!("it is not clear when the rules after “{roll}” apply"),
            "put them under “Success:” or “Failure:”, or above the roll if they always do",
        ),
        NoDice::Named => Obstacle::NameOnly,
    })
}

/// The least and the most that the state can add, once the choice's costs are paid.
fn state_sums(notation: &Notation, choice: &Choice, context: &Context) -> RangeInclusive<i32> {
    let (mut least, mut most) = (0, 0);
    for &(entry, sign) in &notation.state {
        let (min, max) = context.bounds[entry].clone().unwrap_or(0..=0).into_inner();
        let cost = choice.spend.0.iter().find_map(|(label, cost)| match cost {
            Amount::Number(cost) if context.labels.find(&label.text) == Some(entry) => Some(*cost),
            _ => None,
        });
        let ends = [min, (max - cost.unwrap_or(0).max(0)).max(min)].map(|end| sign * end);
        least += ends[0].min(ends[1]);
        most += ends[0].max(ends[1]);
    }
    least..=most
}

/// The odds for each of the `sums` that can be added to the dice.
fn bands(
    choice: &Choice,
    dice: &Totals,
    shares: &[Share],
    sums: RangeInclusive<i32>,
) -> Result<Vec<Band>, Obstacle> {
    // The odds change only at a sum that carries some total across the edge of a range.
    let (least, most) = sums.into_inner();
    let ranges = shares.iter().flat_map(|share| &share.totals);
    let edges = ranges.flat_map(|it| [i64::from(*it.start()), i64::from(*it.end()) + 1]);
    let mut starts = BTreeSet::from([least]);
    for edge in edges {
        let first = (edge - i64::from(dice.highest())).max(least.into());
        let last = (edge - i64::from(dice.lowest)).min(most.into());
        starts.extend((first..=last).take(MOST_BANDS + 1).map(|sum| sum as i32));
        if starts.len() > MOST_BANDS {
            let roll = &choice.roll;
            let reason = format!("the state gives “{roll}” more than {MOST_BANDS} sets of odds");
            let help = "for odds, roll smaller dice, or narrow the entry's bounds";
            return Err(Fault::unread(roll.span, reason, help).into());
        }
    }
    let ends = starts.iter().skip(1).map(|next| next - 1).chain([most]);
    let bands = starts.iter().zip(ends).map(|(&first, last)| {
        let odds = share_out(choice, &dice.clone().shifted(first), shares)?;
        let sums = first..=last;
        Ok(Band { sums, odds })
    });
    bands.collect()
}

/// The probability of each share, if every total belongs to exactly one.
fn share_out(choice: &Choice, dice: &Totals, shares: &[Share]) -> Result<Vec<f64>, Obstacle> {
    let mut owners: Vec<Option<usize>> = vec![None; dice.odds.len()];
    let (mut overlaps, mut second) = (BTreeSet::new(), None);
    let mut odds = vec![0.0; shares.len()];
    for (index, share) in shares.iter().enumerate() {
        for range in &share.totals {
            for total in dice.lowest.max(*range.start())..=dice.highest().min(*range.end()) {
                let at = (total - dice.lowest) as usize;
                match owners[at].replace(index) {
                    None => odds[index] += dice.odds[at],
                    Some(other) if other != index && dice.odds[at] > 0.0 => {
                        overlaps.insert(total);
                        second = second.or(choice.outcomes.get(index));
                    }
                    Some(_) => {}
                }
            }
        }
    }
    let is_gap = |&at: &usize| owners[at].is_none() && dice.odds[at] > 0.0;
    let gaps = (0..owners.len()).filter(is_gap);
    let gaps: BTreeSet<i32> = gaps.map(|at| dice.lowest + at as i32).collect();
    let (roll, mut faults) = (&choice.roll, Vec::new());
    if !gaps.is_empty() {
        let gaps = listed(&gaps);
        let message = format!("this {roll} roll has a gap: no outcome for {gaps}");
        let help = "add an outcome, or widen a range";
        faults.push(Fault::new(Code::DiceGap, roll.span, message, help));
    }
    if let Some(second) = second {
        let overlaps = listed(&overlaps);
        let message = format!("this {roll} roll has an overlap: two outcomes for {overlaps}");
        let help = "narrow or remove one of them";
        faults.push(Fault::new(
            Code::DiceOverlap,
            second.range.span,
            message,
            help,
        ));
    }
    if !faults.is_empty() {
        return Err(Obstacle::Faults(faults));
    }
    let whole: f64 = odds.iter().sum();
    Ok(odds.into_iter().map(|odds| odds / whole).collect())
}

fn listed(totals: &BTreeSet<i32>) -> String {
    totals.iter().take(12).join(", ") + if totals.len() > 12 { " and more" } else { "" }
}
