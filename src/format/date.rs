//! The date of publication, as a PDF's metadata needs it.

use crate::base::pattern;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Date {
    pub year: i32,
    pub month: u8,
    pub day: u8,
}

impl Date {
    pub(crate) const EPOCH: Self = Self {
        year: 1970,
        month: 1,
        day: 1,
    };

    /// Reads a year, a month or a day in the form of ISO 8601, and ignores any time of day after
    /// it.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let found =
            pattern!(r"^([0-9]{4})(?:-([0-9]{1,2})(?:-([0-9]{1,2})(?:[T ][0-9]{1,2}:.*)?)?)?$")
                .captures(text)?;
        let part = |index: usize| {
            found
                .get(index)
                .map_or(Some(1), |part| part.as_str().parse().ok())
        };
        let date = Self {
            year: found[1].parse().ok()?,
            month: part(2)?,
            day: part(3)?,
        };
        time::Date::from_calendar_date(date.year, date.month.try_into().ok()?, date.day)
            .ok()
            .map(|_| date)
    }

    /// The date of a file that must have one: what `text` says, or else `today`.
    pub(crate) fn of(text: &str, today: Self) -> Self {
        Self::parse(text)
            .or_else(|| Self::start_of_year_in(text))
            .unwrap_or(today)
    }

    /// The first day of the year that a text names, as "Spring 2024" does.
    pub(crate) fn start_of_year_in(text: &str) -> Option<Self> {
        let year = pattern!(r"(?-u)(?:19|20)[0-9]{2}").find(text)?;
        Self::parse(year.as_str())
    }

    pub(crate) fn after_epoch(seconds: u64) -> Option<Self> {
        let moment = time::UtcDateTime::from_unix_timestamp(seconds.try_into().ok()?).ok()?;
        Some(Self {
            year: moment.year(),
            month: moment.month().into(),
            day: moment.day(),
        })
    }
}
