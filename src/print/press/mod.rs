//! Files for a print-on-demand service: pages that suit its binding and, where it asks for that,
//! PDF/X-1a.

mod flatten;
mod pdf_x;
mod printers;
mod profile;
mod proof;
mod separate;

use std::sync::Arc;

use rayon::prelude::*;
use typst::layout::Abs;

pub(crate) use pdf_x::Standard;
pub(crate) use printers::{PRINTERS, Printer};
pub(crate) use profile::Profile;
pub(crate) use proof::Proof;

use super::impose::{blank_like, size_of, untagged};
use super::pdf::{self, Export};
use crate::format::Date;
use crate::render::{self, Failure, Page, PagedDocument};

/// The printer that a file is for.
#[derive(Clone, Debug)]
pub(crate) struct Press {
    pub printer: &'static Printer,
    /// The colour profile, which is used if the printer takes CMYK.
    pub profile: Option<Arc<Profile>>,
    pub standard: Standard,
    pub date: Date,
}

/// A book's pages with the blank ones that the printer needs, and no bleed at the spine if it takes
/// none.
pub(crate) fn bound(pages: &[Page], printer: &Printer) -> Vec<Page> {
    let mut pages = untagged(pages);
    let Some(last) = pages.last() else {
        return pages;
    };
    let count = (pages.len() + usize::from(printer.ends_blank))
        .next_multiple_of(printer.multiple(size_of(last)));
    pages.resize(count, blank_like(last));
    if !printer.bleeds_at_spine {
        for (index, page) in pages.iter_mut().enumerate() {
            match index % 2 {
                0 => page.bleed.left = Abs::zero(),
                _ => page.bleed.right = Abs::zero(),
            }
        }
    }
    pages
}

impl Press {
    pub(crate) fn pdf(
        &self,
        document: &PagedDocument,
        export: Export,
    ) -> Result<(Vec<u8>, Proof), Failure> {
        let (pages, proof) = (untagged(document.pages()), Proof::of(document.pages()));
        let cmyk = self.printer.inks.as_ref().zip(self.profile.as_ref());
        let flatten = |page| flatten::flattened(page, cmyk.is_some());
        let flattened = pages.par_iter().map(flatten).collect();
        let Some((inks, profile)) = cmyk else {
            return Ok((
                pdf::pdf(&render::rebound(document, flattened), export)?,
                proof,
            ));
        };
        let flat = pdf::pdf_1_4(&render::rebound(document, flattened))?;
        let (bytes, most_ink) = self.pdf_x(&flat, profile, inks.limit).map_err(|why| {
            let (printer, standard) = (self.printer.name, self.standard.name());
            Failure::unpublishable(
                format!("a file for {printer} cannot be {standard}: {why}"),
                "look for an unusual picture or font, or a custom template; otherwise report this",
            )
        })?;
        let most_ink = Some(most_ink);
        Ok((bytes, Proof { most_ink, ..proof }))
    }

    fn pdf_x(
        &self,
        flat: &[u8],
        profile: &Profile,
        limit: u32,
    ) -> Result<(Vec<u8>, f64), separate::Error> {
        let (mut pdf, mut bytes) = (lopdf::Document::load_mem(flat)?, Vec::new());
        let most_ink = separate::separate(&mut pdf, profile, limit)?;
        pdf::add_bleed_boxes(&mut pdf)?;
        pdf_x::declare(&mut pdf, self.standard, profile, self.date)?;
        pdf_x::audit(&pdf)?;
        pdf.save_to(&mut bytes)?;
        Ok((bytes, most_ink))
    }
}
