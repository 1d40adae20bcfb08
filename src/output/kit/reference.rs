//! `reference.pdf`: a scenario's costs, connections, clock and agenda; the expedition sheet of a
//! journey; or a whole rules text.

use serde::Serialize;

use crate::output::{Content, Output, Planner};
use crate::print::Export;
use crate::view::gm::{self, Expedition, GmSide, Reference};

pub(super) const OUTPUT: Output = Output {
    part: "reference",
    content: Content::Text(plan),
};

#[derive(Serialize)]
struct Sheet {
    #[serde(flatten)]
    reference: Reference,
    #[serde(skip_serializing_if = "Option::is_none")]
    expedition: Option<Expedition>,
}

fn plan(gm: &GmSide, planner: &mut Planner) {
    let paper = planner.options.paper;
    planner.sheet(
        "reference.pdf",
        "reference",
        paper,
        Export::Book,
        |formatter| {
            let (reference, expedition) =
                (gm::reference(gm, formatter), gm::expedition(gm, formatter));
            (reference.is_some() || expedition.is_some()).then(|| Sheet {
                reference: reference.unwrap_or_default(),
                expedition,
            })
        },
    );
}
