//! Tests that maps are legible, lose no words, and keep the directions that the author gave.

use proptest::collection::vec;
use proptest::prelude::any;
use proptest::proptest;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::format::{Hex, Keyword, Terrain};
use crate::icons::Icon;
use itertools::iproduct;

const NAMES: [&str; 6] = [
    "Well",
    "Flooded gallery",
    "The Widow’s Mountain Mine",
    "Дальняя пещера",
    "Mill",
    "Old river cave",
];
const PAGE: Frame = Frame {
    width: 168.0,
    heights: &[130.0, 170.0, 220.0],
    text_sizes: &[9.5, 8.5, 8.0],
    land: None,
};

/// A path to every place from one of the three before it, with shortcuts between near ones, as
/// dungeons have.
fn dungeon(steps: &[(usize, u8)]) -> (Vec<MapPlace>, Vec<Way>) {
    let place = |n: usize, kind: u8| MapPlace {
        key: (n + 1).to_string(),
        name: NAMES[usize::from(kind) % NAMES.len()].to_owned(),
        terrain: Terrain::named_in(NAMES[usize::from(kind) % NAMES.len()]),
        icon: Icon::named("castle").filter(|_| kind > 100),
        is_start: n == 0,
        ..MapPlace::default()
    };
    let way = |ends, kind: u8| Way {
        label: ["Follow the rope", "", "Down the long and slippery stair"][usize::from(kind % 3)]
            .into(),
        note: if kind > 220 {
            "needs a lantern".into()
        } else {
            String::new()
        },
        is_conditional: kind > 220,
        one_way: kind < 30,
        ..Way::described(ends, "")
    };
    let places = [place(0, 0)]
        .into_iter()
        .chain(steps.iter().zip(1..).map(|(&(_, kind), n)| place(n, kind)));
    let ways = steps
        .iter()
        .zip(1_usize..)
        .map(|(&(back, kind), n)| way((n.saturating_sub(back), n), kind));
    (
        places.collect(),
        ways.chain((4..=steps.len()).step_by(5).map(|n| way((n - 4, n), 0)))
            .collect(),
    )
}

fn assert_nothing_collides(map: &Map, places: &[MapPlace], ways: &[Way]) {
    let keys = map.places.iter().map(|spot| Area {
        at: spot.at,
        width: spot.key_width,
        height: 2.0 * map.radius,
    });
    let labels = || {
        map.places
            .iter()
            .map(|spot| &spot.label)
            .chain(map.paths.iter().flat_map(|path| &path.label))
    };
    let areas = itertools::chain!(
        keys,
        labels()
            .filter(|label| label.area.width > 0.0 && label.turn == 0.0)
            .map(|label| label.area),
        map.places
            .iter()
            .flat_map(|spot| &spot.landmark)
            .map(|landmark| landmark.area),
        map.numbers.iter().map(|(area, _)| *area),
        map.compass,
    );
    let areas = areas.map(|area| area.grown(-0.01)).collect_vec();
    let sheet = Sheet {
        width: map.width,
        height: map.height,
        text_size: map.size,
    };
    assert!(areas.iter().all(|area| area.is_within(sheet.area())));
    assert!(
        areas
            .iter()
            .array_combinations()
            .all(|[a, b]| !a.overlaps(*b))
    );
    let turned = labels().filter(|label| label.turn != 0.0).collect_vec();
    for (index, label) in turned.iter().enumerate() {
        let earlier = turned[..index].iter().flat_map(|it| it.footprint());
        let others = earlier.chain(areas.iter().copied()).collect_vec();
        for piece in label.footprint() {
            assert!(piece.is_within(sheet.area()));
            assert!(
                !others
                    .iter()
                    .any(|other| other.overlaps(piece.grown(-0.01)))
            );
        }
    }
    let in_legend = map.legend.iter().map(|(_, words)| words.clone());
    let printed = labels()
        .map(|label| label.lines.join(" "))
        .chain(in_legend)
        .join("|");
    let wanted = places
        .iter()
        .map(|place| &place.name)
        .chain(ways.iter().map(|way| &way.label));
    assert_eq!(
        wanted
            .filter(|words| !printed.contains(*words))
            .collect_vec(),
        [""; 0]
    );
}

/// The last `secrets` places are the GM's alone.
fn assert_one_geography(steps: &[(usize, u8)], secrets: usize, style: MapStyle) {
    const PLAYERS_PAGE: Frame = Frame {
        width: 268.0,
        heights: &[156.0],
        text_sizes: &[13.0, 11.5, 10.0, 8.5],
        land: None,
    };
    let (places, mut ways) = dungeon(steps);
    let known = places.len() - secrets;
    ways.iter_mut()
        .for_each(|way| way.is_secret = way.ends.1 >= known);
    let open = ways.iter().filter(|way| !way.is_secret);
    let open = open.map(|way| Way {
        note: String::new(),
        is_conditional: false,
        ..way.clone()
    });
    let theirs = draw_shared(
        &places[..known],
        &open.collect_vec(),
        Some(style),
        &PLAYERS_PAGE,
    )
    .unwrap();
    let gms = draw_shared(&places, &ways, Some(style), &PAGE).expect("it is legible");
    assert_nothing_collides(&gms, &places, &ways);
    assert_eq!(gms.style, theirs.style);

    let shares = |map: &Map| {
        Vec::from_iter(
            map.places[..known]
                .iter()
                .map(|it| [it.at.x / map.width, it.at.y / map.height]),
        )
    };
    let (ours, theirs) = (shares(&gms), shares(&theirs));
    for (a, b, axis) in iproduct!(0..known, 0..known, 0..2) {
        let steps = [&ours, &theirs].map(|all| all[a][axis] - all[b][axis]);
        // A grid of rooms may grow by a row for a secret one, so there only the order is the same.
        let is_alike = match gms.style {
            MapStyle::Rooms => {
                steps.iter().all(|step| step.abs() < 0.08) || steps[0] * steps[1] > 0.0
            }
            _ => (ours[a][axis] - theirs[a][axis]).abs() < 0.04,
        };
        assert!(is_alike, "{style}: {ours:?} and {theirs:?}");
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn labels_never_collide_and_none_is_lost(
        steps in vec((1..4_usize, any::<u8>()), 1..26),
        style in select(MapStyle::ALL),
    ) {
        let (places, ways) = dungeon(&steps);
        let map = draw(&places, &ways, Some(style), &PAGE).expect("it is legible");
        assert_nothing_collides(&map, &places, &ways);
        assert!(map.style == style || places.len() > 6, "{style}");
    }

    #[test]
    fn public_places_lie_alike_on_both_maps(
        steps in vec((1..4_usize, any::<u8>()), 3..12),
        secrets in 1..3_usize,
        style in select(&[MapStyle::Terrain, MapStyle::Rooms, MapStyle::Line][..]),
    ) {
        assert_one_geography(&steps, secrets, style);
    }

    #[test]
    fn numbered_hexes_never_collide(hexes in vec((1..14, 1..10), 2..30)) {
        let (mut places, _) = dungeon(&vec![(1, 101); hexes.len() - 1]);
        for (place, (column, row)) in places.iter_mut().zip(hexes.into_iter().unique()) {
            (place.key, place.hex) = (format!("{column:02}{row:02}"), Some(Hex { column, row }));
        }
        let map = draw(&places, &[], Some(MapStyle::Hex), &PAGE).expect("it is legible");
        assert_nothing_collides(&map, &places, &[]);
    }
}

#[test]
fn a_map_with_too_many_crossings_is_left_to_the_route_table() {
    let (places, _) = dungeon(&[(1, 0); 11]);
    let every_pair = (0..12)
        .array_combinations()
        .map(|[a, b]| Way::described((a, b), ""))
        .collect_vec();
    assert!(draw(&places, &every_pair, None, &PAGE).is_none());
}

#[test]
fn hand_set_positions_and_told_directions_are_kept() {
    for (style, is_pinned) in iproduct!([MapStyle::Terrain, MapStyle::Rooms], [true, false]) {
        let (mut places, _) = dungeon(&[(1, 0); 2]);
        for (place, position) in places
            .iter_mut()
            .zip([[0.0, 0.0], [0.0, 5.0], [5.0, 5.0]])
            .filter(|_| is_pinned)
        {
            place.position = position.to_vec();
        }
        let told = |words| if is_pinned { "" } else { words };
        let ways = [
            Way::described((0, 1), told("a path runs south to")),
            Way::described((2, 1), told("west to")),
        ];
        let at = draw(&places, &ways, Some(style), &PAGE)
            .unwrap()
            .places
            .iter()
            .map(|spot| spot.at)
            .collect_vec();
        let (south, east) = (at[1] - at[0], at[2] - at[1]);
        assert!(
            south.y > 1.5 * south.x.abs() && east.x > 1.5 * east.y.abs(),
            "{style} {at:?}"
        );
    }
}

#[test]
fn a_label_states_a_direction_only_at_its_end() {
    let labels = [
        "Stairs north",
        "south-east",
        "North road",
        "The road from the west",
    ];
    let bearings = labels.map(|label| Way::labelled((0, 1), label).bearing);
    assert_eq!(bearings, [(0, -1), (1, 1), (0, 0), (0, 0)]);
}
