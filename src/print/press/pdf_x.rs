//! What makes a separated PDF a PDF/X-1a file, as ISO 15930-1 and 15930-4 describe it.

use lopdf::{Dictionary, Document, Object, Stream, StringFormat, dictionary};

use super::profile::Profile;
use super::separate::{Error, store};
use crate::format::Date;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Standard {
    Of2001,
    Of2003,
}

impl Standard {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Of2001 => "PDF/X-1a:2001",
            Self::Of2003 => "PDF/X-1a:2003",
        }
    }
}

/// Adds the output intent and the metadata by which a file claims to meet the standard.
pub(super) fn declare(
    pdf: &mut Document,
    standard: Standard,
    profile: &Profile,
    date: Date,
) -> Result<(), Error> {
    let text = |text: &str| Object::string_literal(text);
    let mut embedded = Stream::new(dictionary! { "N" => 4 }, Vec::new());
    store(&mut embedded, &profile.bytes)?;
    let intent = dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFX",
        "OutputConditionIdentifier" => text("Custom"),
        "OutputCondition" => text(&profile.name),
        "Info" => text(&profile.name),
        "DestOutputProfile" => pdf.add_object(embedded),
    };
    // All else in the catalogue is for screens, and much of it is newer than PDF 1.3.
    let pages = pdf.catalog()?.get(b"Pages")?.clone();
    *pdf.catalog_mut()? = dictionary! {
        "Type" => "Catalog",
        "Pages" => pages,
        "OutputIntents" => vec![intent.into()],
    };

    let mut info = pdf
        .trailer
        .get_deref(b"Info", pdf)
        .and_then(Object::as_dict)
        .cloned()
        .unwrap_or_default();
    let when = format!("D:{:04}{:02}{:02}000000Z", date.year, date.month, date.day);
    info.set("CreationDate", text(&when));
    info.set("ModDate", text(&when));
    info.set("Trapped", "False");
    if !info.has(b"Title") {
        info.set("Title", text("Untitled"));
    }
    let (x_version, pdf_version) = match standard {
        Standard::Of2001 => {
            info.set("GTS_PDFXConformance", text(standard.name()));
            ("PDF/X-1:2001", "1.3")
        }
        Standard::Of2003 => (standard.name(), "1.4"),
    };
    info.set("GTS_PDFXVersion", text(x_version));
    let info = pdf.add_object(info);
    pdf.trailer.set("Info", info);
    if !pdf.trailer.has(b"ID") {
        let id = Object::String(when.into_bytes(), StringFormat::Hexadecimal);
        pdf.trailer.set("ID", vec![id.clone(), id]);
    }
    pdf.version = pdf_version.to_owned();
    pdf.prune_objects();
    // A file that was never updated has no gap in its cross-reference table.
    pdf.renumber_objects();
    Ok(())
}

/// Looks through a finished file for anything that the standard forbids.
pub(super) fn audit(pdf: &Document) -> Result<(), Error> {
    let lacks_trim = |page| {
        pdf.get_dictionary(page)
            .is_ok_and(|page| !page.has(b"TrimBox"))
    };
    let fault = pdf.objects.values().find_map(forbidden_in);
    fault
        .or(pdf
            .page_iter()
            .any(lacks_trim)
            .then_some("a page has no TrimBox"))
        .map_or(Ok(()), |why| Err(why.into()))
}

fn forbidden_in(object: &Object) -> Option<&'static str> {
    match object {
        Object::Dictionary(dictionary)
        | Object::Stream(Stream {
            dict: dictionary, ..
        }) => forbidden(dictionary)
            .or_else(|| dictionary.iter().find_map(|(_, inner)| forbidden_in(inner))),
        Object::Array(items) => items.iter().find_map(forbidden_in),
        Object::Name(name)
            if matches!(&name[..], b"DeviceRGB" | b"ICCBased" | b"CalRGB" | b"Lab") =>
        {
            Some("a colour is not CMYK")
        }
        _ => None,
    }
}

fn forbidden(dictionary: &Dictionary) -> Option<&'static str> {
    let has_any = |keys: &[&str]| keys.iter().any(|key| dictionary.has(key.as_bytes()));
    let is_faint = |key: &[u8]| {
        dictionary
            .get(key)
            .and_then(Object::as_float)
            .is_ok_and(|alpha| alpha < 1.0)
    };
    let faults = [
        (
            has_any(&["SMask", "Group", "BM"]) || is_faint(b"ca") || is_faint(b"CA"),
            "something is transparent",
        ),
        (has_any(&["Annots"]), "a page has a link"),
        (
            dictionary.has_type(b"FontDescriptor")
                && !has_any(&["FontFile", "FontFile2", "FontFile3"]),
            "a font is not embedded",
        ),
    ];
    faults
        .into_iter()
        .find(|(is_so, _)| *is_so)
        .map(|(_, why)| why)
}
