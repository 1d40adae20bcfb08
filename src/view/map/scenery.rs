//! The country around the places: each one's terrain spreads until it meets another's.

use itertools::Itertools;

use super::art::{Art, closed};
use super::contour::Lattice;
use super::geometry::{Area, Point, noise, point};
use super::graph::Graph;
use super::plan::Plan;
use super::scatter::{Occupancy, ground_ink, scatter};
use crate::format::Terrain;
use crate::view::story::Land;
use crate::vocabulary::word_set;

/// A terrain around a point.
struct Patch {
    terrain: Terrain,
    at: Point,
    reach: f64,
}

/// The distance that there would be between neighbouring places if they were evenly spread.
fn spacing(plan: &Plan) -> f64 {
    (plan.sheet.width * plan.sheet.height / plan.sites.len().max(4) as f64).sqrt()
}

/// Whether there is any sign of open country. A "Garden deck" in space is none.
fn is_out_of_doors(graph: &Graph) -> bool {
    let is_in_space =
        graph.land == Some(Land::Space) || graph.count_called(word_set!("cover.space")) > 1;
    let has_terrain = graph.places.iter().any(|place| place.terrain.is_some());
    !is_in_space && (has_terrain || graph.land.and_then(Land::terrain).is_some())
}

fn patches(graph: &Graph, plan: &Plan) -> Vec<Patch> {
    if !is_out_of_doors(graph) {
        return Vec::new();
    }
    let (middle, spacing) = (plan.sheet.area().at, spacing(plan));
    let count = |terrain| {
        graph
            .places
            .iter()
            .filter(|place| place.terrain == Some(terrain))
            .count()
    };
    let is_town = 3 * count(Terrain::Town) >= graph.places.len();
    let of_places =
        graph
            .places
            .iter()
            .zip(&plan.sites)
            .enumerate()
            .map(|(index, (place, site))| {
                let terrain = place.terrain.unwrap_or(if is_town {
                    Terrain::Town
                } else {
                    Terrain::Plain
                });
                let inland = graph
                    .neighbours(index)
                    .map(|other| (plan.sites[other].at - site.at).unit());
                let outward = inland
                    .fold((site.at - middle).unit() * 0.6, |sum, step| sum - step)
                    .unit();
                let (at, reach) = match terrain {
                    // Water lies to one side, so that the place is on its shore.
                    Terrain::Water => (site.at + outward * (0.3 * spacing), 0.95),
                    Terrain::Town if is_town => (site.at, 0.56),
                    Terrain::Town => (site.at, 0.42),
                    Terrain::Plain => (site.at, 0.45),
                    _ => (site.at, 0.8),
                };
                Patch {
                    terrain,
                    at,
                    reach: reach * spacing,
                }
            });
    let mut patches: Vec<Patch> = of_places.collect();
    // What the places leave empty stays plain, unless the story or a harsh place says what is there.
    let harsh = [Terrain::Desert, Terrain::Snow, Terrain::Mountains];
    let harsh = harsh.into_iter().find(|&harsh| count(harsh) > 0);
    let fill = graph.land.and_then(Land::terrain).or(harsh);
    let mut random = fastrand::Rng::with_seed(graph.seed);
    for (_, terrain) in (0..60).zip(fill.into_iter().cycle()) {
        let at = point(
            random.f64() * plan.sheet.width,
            random.f64() * plan.sheet.height,
        );
        let gap = |patch: &Patch| {
            if patch.terrain == Terrain::Water {
                patch.reach
            } else {
                0.62 * spacing
            }
        };
        if patches
            .iter()
            .all(|patch| patch.at.distance(at) > gap(patch))
        {
            patches.push(Patch {
                terrain,
                at,
                reach: 0.42 * spacing,
            });
        }
    }
    patches
}

/// The terrain over a sheet. Its ground and its symbols are painted in two steps, since a river or
/// a road goes between them.
pub(super) struct Scenery {
    lattice: Lattice,
    /// For each terrain, how far inside it each point of the lattice is.
    depths: Vec<(Terrain, Vec<f64>)>,
    is_winter: bool,
}

impl Scenery {
    pub(super) fn new(graph: &Graph, plan: &Plan, taken: &[Area]) -> Self {
        let (patches, spacing) = (patches(graph, plan), spacing(plan));
        let lattice = Lattice::over(
            plan.sheet,
            (plan.sheet.width * plan.sheet.height).sqrt() / 56.0,
        );
        let terrains = patches.iter().map(|patch| patch.terrain).sorted().dedup();
        let mut depths = terrains.map(|terrain| (terrain, Vec::new())).collect_vec();
        let mut nearness = vec![0.0; depths.len()];
        let slots = patches
            .iter()
            .map(|patch| depths.partition_point(|(terrain, _)| *terrain < patch.terrain))
            .collect_vec();
        for at in lattice.points() {
            let drift = |size: f64, seed| {
                point(
                    noise(at * (1.0 / size), seed),
                    noise(at * (1.0 / size), seed + 1),
                ) * size
            };
            let warped = at
                + drift(0.5 * spacing, graph.seed) * 0.3
                + drift(0.17 * spacing, graph.seed + 2) * 0.24;
            nearness.fill(f64::MIN);
            for (patch, &slot) in patches.iter().zip(&slots) {
                nearness[slot] = nearness[slot]
                    .max((1.0 - warped.distance(patch.at) / patch.reach) * 0.6 * spacing);
            }
            for (slot, (_, values)) in depths.iter_mut().enumerate() {
                let rival = (0..nearness.len())
                    .filter(|&other| other != slot)
                    .map(|other| nearness[other]);
                values.push(nearness[slot] - rival.fold(0.0, f64::max));
            }
        }
        let mut scenery = Self {
            lattice,
            depths,
            is_winter: graph.land == Some(Land::Snow),
        };
        scenery.keep_dry(graph, plan, taken);
        scenery
    }

    /// Pulls water back from each place and label, and from every way but those between two places on the
    /// water.
    fn keep_dry(&mut self, graph: &Graph, plan: &Plan, taken: &[Area]) {
        let Some((_, depths)) = self
            .depths
            .iter_mut()
            .find(|(terrain, _)| *terrain == Terrain::Water)
        else {
            return;
        };
        let is_wet = |place: usize| graph.places[place].terrain == Some(Terrain::Water);
        let ways = graph
            .ways
            .iter()
            .zip(&plan.tracks)
            // A secret way moves no shore, since the players' map must have the same ones.
            .filter(|(way, _)| !way.is_secret)
            .filter(|(way, _)| !(is_wet(way.ends.0) && is_wet(way.ends.1)));
        let tracks = ways
            .map(|(_, track)| track)
            .chain(&plan.obstacles)
            .collect_vec();
        let em = plan.sheet.em();
        let is_on_land = |area: &&Area| {
            let mut sites = plan.sites.iter();
            sites.any(|site| site.area.grown(2.0 * em).overlaps(**area))
                || tracks
                    .iter()
                    .any(|track| track.distance_to(area.at) < 2.5 * em)
        };
        let labels = taken.iter().filter(is_on_land).collect_vec();
        for (at, depth) in self
            .lattice
            .points()
            .zip(depths)
            .filter(|(_, depth)| **depth > -4.0)
        {
            let bays = noise(at * (0.3 / em), graph.seed) + noise(at * (0.9 / em), graph.seed + 1);
            let shore = (1.9 + 0.7 * bays) * em;
            let from_sites = labels.iter().map(|area| {
                at.distance_to_line((area.corner(-0.7, 0.0), area.corner(0.7, 0.0)))
                    - 0.4 * area.height
            });
            let from_tracks = tracks.iter().map(|track| track.distance_to(at));
            *depth = depth.min(from_sites.chain(from_tracks).fold(f64::MAX, f64::min) - shore);
        }
    }

    pub(super) fn ground(&self, art: &mut Art, plan: &Plan) {
        let unit = plan.sheet.em() / 3.3;
        if self.is_winter {
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
            art.shape(
                "snow",
                0.0,
                closed(&corners.map(|(x, y)| plan.sheet.area().corner(x, y))),
            );
        }
        for (terrain, depths) in self
            .depths
            .iter()
            .filter(|(terrain, _)| *terrain != Terrain::Plain)
        {
            // Each layer has its ink, the width of its outline, and how far inside it begins.
            let layers: &[(&str, f64, f64)] = match (*terrain, self.is_winter) {
                (Terrain::Water, true) => &[
                    ("ice", 0.45, 0.0),
                    ("deep-ice", 0.12, 1.6),
                    ("ripple", 0.2, 3.8),
                ],
                (Terrain::Water, false) => &[
                    ("shallows", 0.35, 0.0),
                    ("water", 0.15, 1.5),
                    ("ripple", 0.15, 3.6),
                ],
                // Snow covers all the land.
                (_, true) => &[],
                (land, false) => &[(ground_ink(land), 0.2, 0.8)],
            };
            for &(ink, width, depth) in layers {
                art.shape(
                    ink,
                    width * unit,
                    self.lattice.outline(depths, depth * unit),
                );
            }
        }
    }

    /// Strews trees, hills and houses. `occupancy` holds what else the style has drawn.
    pub(super) fn symbols(
        &self,
        art: &mut Art,
        graph: &Graph,
        plan: &Plan,
        taken: &[Area],
        mut occupancy: Occupancy,
    ) {
        let scale = (plan.sheet.width * plan.sheet.height)
            .sqrt()
            .clamp(110.0, 220.0)
            / 138.0;
        taken
            .iter()
            .chain(plan.sites.iter().map(|site| &site.area))
            .for_each(|area| occupancy.take(area.grown(0.6)));
        plan.tracks
            .iter()
            .for_each(|track| occupancy.take_track(track, 0.9 * plan.sheet.em()));
        scatter(
            art,
            plan.sheet,
            &occupancy,
            (scale, graph.seed, self.is_winter),
            |at| {
                let index = self.lattice.nearest(at);
                let deepest = self
                    .depths
                    .iter()
                    .map(|(terrain, depths)| (*terrain, depths[index]))
                    .max_by(|a, b| a.1.total_cmp(&b.1));
                match deepest? {
                    (Terrain::Water, depth) if depth > -2.0 => {
                        (depth > 4.5).then_some(Terrain::Water)
                    }
                    (Terrain::Plain, _) if self.is_winter => Some(Terrain::Snow),
                    (terrain, depth) => Some(if depth > 0.8 { terrain } else { Terrain::Plain }),
                }
            },
        );
    }
}
