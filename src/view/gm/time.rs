//! Units of time as things to draw, and paces as tables of distance and time.

use itertools::Itertools;
use serde::Serialize;

use crate::base::writing;
use crate::format::{Modifier, TimeUnit};
use crate::model::{Labels, Scenario};
use crate::view::formatter::Formatter;
use crate::view::nodes::{Blocks, Row};

/// The minutes in a day.
const DAY: i32 = 1440;

#[derive(Serialize)]
pub(super) struct Time {
    units: Vec<Unit>,
    /// The largest unit that divides a day.
    day: Option<Division>,
    /// The largest unit that divides `day`'s. With no `day`, it divides the largest unit, or else
    /// an hour.
    small: Option<Division>,
}

#[derive(Serialize)]
struct Unit {
    name: String,
    length: String,
}

#[derive(Serialize)]
struct Division {
    name: String,
    /// How many make the larger unit, as in "4 to a day".
    ratio: String,
    count: i32,
    parts: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Travel {
    /// The title of the table of distances, such as "Miles per watch".
    rate: String,
    paces: Vec<String>,
    terrain: Vec<Ground>,
    modifiers: Vec<Ground>,
    /// The title of the table of times, such as "Time to cover, in watches".
    journey: String,
    distances: Vec<String>,
    /// For each pace on each terrain, the time that each distance takes.
    times: Vec<Journey>,
    notes: Vec<Row>,
}

#[derive(Serialize)]
struct Ground {
    name: String,
    effect: String,
    distances: Vec<String>,
    text: Blocks,
}

#[derive(Serialize)]
struct Journey {
    pace: String,
    terrain: String,
    times: Vec<String>,
}

fn duration(minutes: i32, labels: &Labels) -> String {
    match minutes {
        60 => labels.get("one_hour").to_owned(),
        _ if minutes % 60 == 0 => {
            labels.count("hours_count", (minutes / 60).into(), &[&(minutes / 60)])
        }
        _ => labels.count("minutes_count", minutes.into(), &[&minutes]),
    }
}

pub(super) fn time(scenario: &Scenario, formatter: &Formatter) -> Option<Time> {
    let labels = &scenario.labels;
    let units: Vec<(&TimeUnit, i32)> = scenario
        .time
        .iter()
        .filter_map(|unit| Some((unit, unit.minutes.filter(|&minutes| minutes > 0)?)))
        .sorted_by_key(|(_, minutes)| -minutes)
        .collect();
    let name = |unit: &TimeUnit| formatter.plain(&writing::capitalise(&unit.name.text));
    let dividing = |whole: i32, most: i32| {
        units.iter().find(move |(_, minutes)| {
            whole % minutes == 0 && (2..=most).contains(&(whole / minutes))
        })
    };
    let division = |&(unit, minutes): &(&TimeUnit, i32), whole: i32, whole_name: &str| Division {
        name: name(unit),
        ratio: labels.fill("to_a", &[&(whole / minutes), &whole_name]),
        count: whole / minutes,
        parts: unit
            .parts
            .iter()
            .filter(|_| unit.parts.len() as i32 == whole / minutes)
            .map(|part| formatter.name(part))
            .collect(),
    };
    let day = dividing(DAY, 24);
    let (larger, larger_minutes) = *day.or(units.first())?;
    let small = dividing(larger_minutes, 72)
        .map(|unit| division(unit, larger_minutes, &formatter.name(&larger.name)));
    Some(Time {
        units: units
            .iter()
            .map(|&(unit, minutes)| Unit {
                name: name(unit),
                length: duration(minutes, labels),
            })
            .collect(),
        day: day.map(|unit| division(unit, DAY, labels.get("a_day"))),
        small: small.or_else(|| {
            dividing(60, 60)
                .filter(|_| day.is_none())
                .map(|unit| division(unit, 60, labels.get("an_hour")))
        }),
    })
}

/// A number to two decimal places, without trailing zeros. Adding zero turns −0 into 0.
fn figure(value: f64) -> String {
    ((value * 100.0).round() / 100.0 + 0.0)
        .to_string()
        .replace('-', "−")
}

pub(super) fn travel(scenario: &Scenario, formatter: &mut Formatter) -> Option<Travel> {
    let (travel, labels) = (scenario.travel.as_ref()?, &scenario.labels);
    let changed = |distance: f64, by: &Modifier| {
        (distance * by.times.unwrap_or(1.0) + by.add.unwrap_or(0.0))
            .max(travel.minimum.unwrap_or(0.0))
            .max(0.0)
    };
    let speeds: Vec<f64> = travel
        .paces
        .iter()
        .map(|pace| pace.distance.unwrap_or(0.0))
        .collect();
    let open = [Modifier {
        name: crate::format::Name::new(labels.get("open_ground"), travel.span),
        ..Modifier::default()
    }];
    let terrain = if travel.terrain.is_empty() {
        &open[..]
    } else {
        &travel.terrain
    };
    let mut grounds = |all: &[Modifier]| -> Vec<Ground> {
        let grounds = all.iter().map(|ground| {
            let effects = [
                ground.times.map(|times| format!("×{}", figure(times))),
                ground
                    .add
                    .map(|add| format!("{}{}", if add < 0.0 { "" } else { "+" }, figure(add))),
            ];
            let distances = speeds
                .iter()
                .map(|&speed| figure(changed(speed, ground)))
                .collect();
            Ground {
                name: formatter.name(&ground.name),
                effect: effects.iter().flatten().join(" "),
                distances,
                text: formatter.prose(&ground.text),
            }
        });
        grounds.collect()
    };
    let (terrain_rows, modifiers) = (grounds(terrain), grounds(&travel.modifiers));
    let slowest = speeds.iter().copied().reduce(f64::min).unwrap_or(1.0);
    let distances = if travel.distances.is_empty() {
        [1.0, 2.0, 4.0, 8.0].map(|times| times * slowest).to_vec()
    } else {
        travel.distances.clone()
    };
    let times = travel
        .paces
        .iter()
        .zip(&speeds)
        .cartesian_product(terrain)
        .map(|((pace, &speed), ground)| {
            let speed = changed(speed, ground);
            // Time is spent in whole units.
            let times = distances.iter().map(|distance| {
                if speed > 0.0 {
                    figure((distance / speed - 1e-9).ceil())
                } else {
                    "–".to_owned()
                }
            });
            Journey {
                pace: formatter.name(&pace.name),
                terrain: formatter.name(&ground.name),
                times: times.collect(),
            }
        });
    let times = times.collect();
    let per = [&travel.per]
        .into_iter()
        .chain(scenario.time.iter().map(|unit| &unit.name))
        .find(|name| !name.is_empty());
    let per = per.map_or(labels.in_sentence("day"), |name| formatter.name(name));
    let unit = if travel.unit.is_empty() {
        labels.get("distance").to_owned()
    } else {
        formatter.name(&travel.unit)
    };
    let noted = travel.paces.iter().filter(|pace| !pace.text.is_empty());
    Some(Travel {
        rate: writing::capitalise(&labels.fill("per", &[&unit, &per])),
        paces: travel
            .paces
            .iter()
            .map(|pace| formatter.name(&pace.name))
            .collect(),
        journey: labels.fill("time_to_cover", &[&per, &unit]),
        distances: distances.into_iter().map(figure).collect(),
        notes: noted
            .map(|pace| Row {
                term: formatter.name(&pace.name),
                blocks: formatter.prose(&pace.text),
                example: false,
            })
            .collect(),
        terrain: terrain_rows,
        modifiers,
        times,
    })
}
