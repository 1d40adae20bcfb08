//! Finds a spot that covers nothing for each name, landmark and label. Text that finds none goes to
//! the legend.

use std::f64::consts::FRAC_PI_2;

use itertools::{Itertools, iproduct};
use serde::Serialize;

use super::art::{ARROW_AT, GATE_AT};
use super::geometry::{Area, Point, Track, point};
use super::graph::{Graph, MapPlace, Way};
use super::plan::{Plan, Site, key_area};
use super::text::{Label, NAME_SCALE, shaped};
use crate::icons::Icon;

#[derive(Clone, Serialize)]
pub(super) struct Landmark {
    #[serde(flatten)]
    pub area: Area,
    icon: Icon,
}

#[derive(Serialize)]
pub(super) struct DrawnPlace {
    pub at: Point,
    pub key: String,
    /// The width of the key's disc.
    #[serde(serialize_with = "super::geometry::rounded")]
    pub key_width: f64,
    start: bool,
    secret: bool,
    pub label: Label,
    pub landmark: Option<Landmark>,
}

#[derive(Serialize)]
pub(super) struct DrawnPath {
    from: Point,
    to: Point,
    dashed: bool,
    secret: bool,
    one_way: bool,
    pub label: Option<Label>,
}

pub(super) struct Labelling {
    pub spots: Vec<DrawnPlace>,
    pub paths: Vec<DrawnPath>,
    /// What had no room, under the key or letter that stands for it.
    pub legend: Vec<(String, String)>,
    /// All that scenery must keep out of.
    pub taken: Vec<Area>,
    /// How much had to be given up, such as names that went to the legend. The best is 0.
    pub penalty: f64,
}

/// The legend's letter for the way with this index: a to z, then aa to zz.
fn letter(index: usize) -> String {
    char::from(b'a' + (index % 26) as u8)
        .to_string()
        .repeat(index / 26 + 1)
}

/// Directions from a place in which its name may stand, the best first.
const SIDES: [(f64, f64); 16] = [
    (0.0, 1.0),
    (0.0, -1.0),
    (1.0, 0.0),
    (-1.0, 0.0),
    (0.35, 1.0),
    (-0.35, 1.0),
    (0.35, -1.0),
    (-0.35, -1.0),
    (1.0, 0.6),
    (1.0, -0.6),
    (-1.0, 0.6),
    (-1.0, -0.6),
    (0.8, 1.0),
    (-0.8, 1.0),
    (0.8, -1.0),
    (-0.8, -1.0),
];

/// The points of a track at which its label may stand, the best first, each with the direction
/// there.
fn stops(track: &Track) -> [(Point, Point); 7] {
    let length = track.length();
    [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74].map(|share| track.after(share * length))
}

/// Places labels one by one, and remembers the room that they take.
struct Labeller<'a> {
    plan: &'a Plan,
    em: f64,
    taken: Vec<Area>,
    legend: Vec<(String, String)>,
    letters: usize,
    penalty: f64,
}

impl<'a> Labeller<'a> {
    fn new(plan: &'a Plan, taken: Vec<Area>) -> Self {
        Self {
            plan,
            em: plan.sheet.em(),
            taken,
            legend: Vec::new(),
            letters: 0,
            penalty: 0.0,
        }
    }

    fn is_free(&self, area: Area) -> bool {
        self.is_free_except(area, None)
    }

    fn is_free_except(&self, area: Area, ignored: Option<&Track>) -> bool {
        let Plan {
            sheet,
            sites,
            tracks,
            obstacles,
            clearance,
            ..
        } = self.plan;
        let mut others = tracks
            .iter()
            .chain(obstacles)
            .filter(|&track| ignored.is_none_or(|ignored| !std::ptr::eq(ignored, track)));
        area.is_within(sheet.area().grown(-1.5))
            && !self.taken.iter().any(|other| other.overlaps(area))
            && !sites.iter().any(|site| site.area.overlaps(area))
            && !others.any(|track| track.enters(area.grown(*clearance)))
    }

    /// The first free area of this size that is `gap` from a site, and nearer to it than to any
    /// other.
    fn beside(&self, site: &Site, (width, height): (f64, f64), gap: f64) -> Option<Area> {
        let from_middle = site.at - self.plan.sheet.area().at;
        let reach =
            point(site.area.width + width, site.area.height + height) * 0.5 + point(gap, gap);
        let mut areas = SIDES.iter().map(|(x, y)| {
            let step = point(
                x * from_middle.x.signum() * reach.x,
                y * from_middle.y.signum() * reach.y,
            );
            Area {
                at: site.area.at + step,
                width,
                height,
            }
        });
        let neighbours = |area: Area| {
            self.plan
                .sites
                .iter()
                .filter(|other| other.area.overlaps(area.grown(gap + 0.1)))
                .count()
        };
        areas.find(|&area| self.is_free(area) && neighbours(area) <= 1)
    }

    /// Places a name beside its site, under a landmark that is `side` wide unless that is 0.
    fn outside(
        &self,
        place: &MapPlace,
        site: &Site,
        side: f64,
        gap: f64,
    ) -> Option<(Label, Option<Landmark>)> {
        [9.0, 6.0, 14.0, 3.0].iter().find_map(|&most| {
            let label = shaped(&place.name, "", most, NAME_SCALE * self.em);
            let whole = self.beside(
                site,
                (label.area.width.max(side), label.area.height + side),
                gap * self.em,
            )?;
            let area = Area::square(
                whole.at - point(0.0, label.area.height / 2.0),
                (side - 0.4).max(0.0),
            );
            let landmark = place
                .icon
                .filter(|_| side > 0.0)
                .map(|icon| Landmark { area, icon });
            Some((label.moved(whole.at + point(0.0, side / 2.0)), landmark))
        })
    }

    /// Places a key over its name, inside a room or a hex. A landmark stands beside the key if
    /// there is room.
    fn inside(&self, place: &MapPlace, site: &Site) -> Option<(Point, Label, Option<Landmark>)> {
        let (room, key) = (site.inside?, key_area(site.at, &place.key, self.plan.sheet));
        let key_height = if place.key.is_empty() {
            0.0
        } else {
            key.height + 0.6
        };
        let label = shaped(
            &place.name,
            "",
            room.width / (NAME_SCALE * self.em) - 0.3,
            NAME_SCALE * self.em,
        );
        let spare = room.height - label.area.height;
        if label.area.width > room.width || spare < key_height {
            return None;
        }
        let key_width = if place.key.is_empty() {
            0.0
        } else {
            key.width + 1.2
        };
        let side = spare.min(room.width - key_width).min(3.2 * self.em);
        let icon = place.icon.filter(|_| side > 1.7 * self.em);
        let (above, side) = if icon.is_some() {
            (side.max(key_height), side)
        } else {
            (key_height, 0.0)
        };
        let top = room.at - point(0.0, label.area.height / 2.0);
        let area = Area::square(top + point(key_width / 2.0, 0.0), (side - 0.4).max(0.0));
        let at = top - point(side / 2.0, 0.0);
        Some((
            at,
            label.moved(room.at + point(0.0, above / 2.0)),
            icon.map(|icon| Landmark { area, icon }),
        ))
    }

    /// Labels a place. A name that finds no room goes to the legend, which needs the place's key.
    fn label_place(
        &mut self,
        place: &MapPlace,
        site: &Site,
        landmark_side: f64,
    ) -> Option<DrawnPlace> {
        let outside = || {
            let tries = [
                (1.0, 0.02),
                (0.75, 0.02),
                (0.75, 0.7),
                (0.0, 0.02),
                (0.0, 0.8),
                (0.0, 1.7),
            ];
            let mut tries = tries
                .into_iter()
                .filter(|&(share, _)| share == 0.0 || place.icon.is_some());
            let (label, landmark) = tries
                .find_map(|(share, gap)| self.outside(place, site, share * landmark_side, gap))?;
            Some((site.at, label, landmark))
        };
        let inside = self.inside(place, site);
        let is_forced_outside = site.inside.is_some() && inside.is_none();
        let (at, label, landmark) = match inside.or_else(outside) {
            Some(found) => found,
            None if place.key.is_empty() => return None,
            None => {
                self.legend.push((place.key.clone(), place.name.clone()));
                self.penalty += 2.0;
                (site.at, Label::default().moved(site.at), None)
            }
        };
        self.penalty += 0.5 * f64::from(is_forced_outside)
            + 0.2 * f64::from(place.icon.is_some() && landmark.is_none());
        let key = key_area(at, &place.key, self.plan.sheet);
        self.taken.extend(
            [key, label.area]
                .into_iter()
                .chain(landmark.as_ref().map(|landmark| landmark.area)),
        );
        let (start, secret) = (place.is_start, place.is_secret);
        Some(DrawnPlace {
            at,
            key: place.key.clone(),
            key_width: key.width,
            start,
            secret,
            label,
            landmark,
        })
    }

    /// The first free spot, `gap` from a track, that is nearer to it than to any other.
    fn beside_track(&self, track: &Track, shapes: &[Label], gap: f64) -> Option<Label> {
        iproduct!(stops(track), shapes, [1.0, -1.0]).find_map(|((at, direction), label, side)| {
            let (normal, size) = (
                direction.across() * side,
                label.area.grown(self.plan.clearance),
            );
            let reach =
                (normal.x.abs() * size.width + normal.y.abs() * size.height) / 2.0 + gap * self.em;
            let area = Area {
                at: at + normal * reach,
                ..label.area
            };
            let is_rival = |other: &Track| {
                !std::ptr::eq(other, track) && other.distance_to(area.at) < 1.15 * reach
            };
            (self.is_free(area) && !self.plan.tracks.iter().any(is_rival))
                .then(|| label.moved(area.at))
        })
    }

    /// A spot on a thin track, which leaves enough of it to be seen.
    fn on_track(&self, track: &Track, shapes: &[Label]) -> Option<Label> {
        let most = 0.6 * track.length() - 2.0 * self.plan.sheet.radius();
        iproduct!(stops(track), shapes).find_map(|((at, direction), label)| {
            let area = Area { at, ..label.area };
            let hidden = (area.width / direction.x.abs().max(1e-6))
                .min(area.height / direction.y.abs().max(1e-6));
            let is_fit = self.plan.clearance < 0.3 * self.em
                && hidden < most
                && self.is_free_except(area, Some(track));
            is_fit.then(|| Label {
                covers_way: true,
                ..label.moved(at)
            })
        })
    }

    /// A spot at which a label runs along a thin track, `gap` from it.
    fn along_track(&self, track: &Track, label: &Label, gap: f64) -> Option<Label> {
        let (length, half) = (track.length(), label.area.width / 2.0);
        if self.plan.clearance >= 0.3 * self.em {
            return None;
        }
        iproduct!([0.5, 0.42, 0.58], [-1.0, 1.0]).find_map(|(share, side)| {
            let middle = share * length;
            if half > middle.min(length - middle) {
                return None;
            }
            let stretch = (-4..=4).map(|step| track.after(middle + half * f64::from(step) / 4.0).0);
            let stretch = stretch.collect_vec();
            let (start, end) = (stretch[0], stretch[8]);
            let chord = if end.x < start.x {
                start - end
            } else {
                end - start
            };
            let turn = chord.y.atan2(chord.x);
            let (normal, at) = (
                Point::heading(turn + side * FRAC_PI_2),
                start.towards(end, 0.5),
            );
            let bulges = stretch
                .iter()
                .map(|&it| (it - at).x * normal.x + (it - at).y * normal.y);
            let reach = bulges.fold(0.0, f64::max) + label.area.height / 2.0 + gap * self.em;
            let turned = Label {
                turn: turn.to_degrees().round() + 0.0,
                ..label.moved(at + normal * reach)
            };
            let is_free = |area: &Area| self.is_free_except(*area, Some(track));
            turned.footprint().iter().all(is_free).then_some(turned)
        })
    }

    fn alongside(&mut self, track: &Track, shapes: &[Label]) -> Option<Label> {
        let beside = |gap| self.beside_track(track, shapes, gap);
        let label = beside(0.15)
            .or_else(|| beside(0.6))
            .or_else(|| self.on_track(track, shapes))
            .or_else(|| beside(1.5))?;
        self.taken.push(label.area);
        Some(label)
    }

    /// Labels a way. Words that find no room go to the legend, and a letter stands for them.
    fn label_way(&mut self, way: &Way, track: &Track, places: &[MapPlace]) -> Option<Label> {
        if way.label.is_empty() && way.note.is_empty() {
            return None;
        }
        // A lock is wider than its path.
        let gap = if way.is_conditional { 0.8 } else { 0.5 };
        let long = [24.0, 14.0, 9.0].map(|most| shaped(&way.label, &way.note, most, self.em));
        let mut flat = long
            .iter()
            .filter(|it| it.lines.len() + it.notes.len() <= 3);
        if let Some(label) = flat.find_map(|label| self.along_track(track, label, gap)) {
            self.taken.extend(label.footprint());
            return Some(label);
        }
        let shapes = [9.0, 6.0, 13.0].map(|most| shaped(&way.label, &way.note, most, self.em));
        if let Some(label) = self.alongside(track, &shapes) {
            return Some(label);
        }
        let words = [&way.label, &way.note]
            .iter()
            .filter(|text| !text.is_empty())
            .join(": ");
        let label = self.alongside(track, &[shaped(&letter(self.letters), "", 9.0, self.em)]);
        let ends = [way.ends.0, way.ends.1].map(|end| &places[end]);
        let ends = ends.map(|place| {
            if place.key.is_empty() {
                place.name.as_str()
            } else {
                &place.key
            }
        });
        self.legend.push((
            if label.is_some() {
                letter(self.letters)
            } else {
                ends.join("–")
            },
            words,
        ));
        self.letters += usize::from(label.is_some());
        self.penalty += if label.is_some() { 1.0 } else { 1.5 };
        label
    }
}

/// Labels every place and way. Gives `None` if some place has neither room for its name nor a key
/// for the legend.
pub(super) fn label_plan(graph: &Graph, plan: &Plan) -> Option<Labelling> {
    let (em, ways) = (plan.sheet.em(), || graph.ways.iter().zip(&plan.tracks));
    let signs = ways().flat_map(|(way, track)| {
        let shares = [
            way.is_conditional.then_some(GATE_AT),
            way.one_way.then_some(ARROW_AT),
        ];
        shares
            .into_iter()
            .flatten()
            .map(|share| Area::square(track.after(share * track.length()).0, 1.5 * em))
    });
    let mut labeller = Labeller::new(plan, signs.collect());
    let room_for_each = (plan.sheet.width * plan.sheet.height / graph.places.len() as f64).sqrt();
    let landmark_side = (0.24 * room_for_each).clamp(2.2 * em, 4.2 * em);
    let spots = graph
        .places
        .iter()
        .zip(&plan.sites)
        .map(|(place, site)| labeller.label_place(place, site, landmark_side));
    let spots = spots.collect::<Option<Vec<DrawnPlace>>>()?;
    let paths = ways().map(|(way, track)| DrawnPath {
        from: spots[way.ends.0].at,
        to: spots[way.ends.1].at,
        dashed: way.is_conditional,
        secret: way.is_secret,
        one_way: way.one_way,
        label: labeller.label_way(way, track, graph.places),
    });
    let paths = paths.collect();
    Some(Labelling {
        spots,
        paths,
        legend: labeller.legend,
        taken: labeller.taken,
        penalty: labeller.penalty,
    })
}

/// A free corner for the compass rose.
pub(super) fn compass(plan: &Plan, taken: &[Area]) -> Option<Area> {
    let (side, labeller) = (4.6 * plan.sheet.em(), Labeller::new(plan, taken.to_vec()));
    let inner = plan.sheet.area().grown(-side / 2.0 - 3.0);
    let corners = [(1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    corners
        .map(|(x, y)| Area::square(inner.corner(x, y), side))
        .into_iter()
        .find(|&area| labeller.is_free(area))
}
