//! Whether type of one colour can be read on a ground of another. What an author cannot see is the
//! GM's, and every reader asks that here.

/// The least contrast ratio, as WCAG 2 defines it, of type that was meant to be seen. White on gold
/// has 1.6, and the pale greys that authors hide text in have less than 1.5 on white.
const LEAST_RATIO: f64 = 1.5;

/// Colours as bright as each other still differ plainly if their red or green is this far apart.
/// Blue does not count, since the eye sees little detail in it.
const LEAST_CHANNEL_GAP: u8 = 150;

/// An opaque sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rgb(pub [u8; 3]);

/// Whether type in `ink` can be read on `ground`.
pub(crate) fn is_legible(ink: Rgb, ground: Rgb) -> bool {
    let (one, other) = (ink.luminance() + 0.05, ground.luminance() + 0.05);
    let differs = |channel: usize| ink.0[channel].abs_diff(ground.0[channel]) >= LEAST_CHANNEL_GAP;
    one.max(other) / one.min(other) >= LEAST_RATIO || differs(0) || differs(1)
}

impl Rgb {
    pub(crate) const BLACK: Self = Self([0; 3]);
    pub(crate) const WHITE: Self = Self([255; 3]);

    /// Reads six hexadecimal digits, with or without a `#`.
    pub(crate) fn from_hex(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('#');
        let number = u32::from_str_radix(digits, 16).ok()?;
        let [_, red, green, blue] = number.to_be_bytes();
        (digits.len() == 6).then_some(Self([red, green, blue]))
    }

    /// One of the eight colours whose channels are each off or at `level`, by its lower-case name.
    pub(crate) fn of_hue(name: &str, level: u8) -> Option<Self> {
        let channels = match name {
            "black" => [0, 0, 0],
            "white" => [1, 1, 1],
            "red" => [1, 0, 0],
            "green" => [0, 1, 0],
            "blue" => [0, 0, 1],
            "yellow" => [1, 1, 0],
            "magenta" => [1, 0, 1],
            "cyan" => [0, 1, 1],
            _ => return None,
        };
        Some(Self(channels.map(|is_on: u8| is_on * level)))
    }

    /// This colour laid over another, with an opacity from 0 to 1.
    pub(crate) fn over(self, ground: Self, opacity: f64) -> Self {
        let opacity = opacity.clamp(0.0, 1.0);
        Self(std::array::from_fn(|at| {
            let (upper, lower) = (f64::from(self.0[at]), f64::from(ground.0[at]));
            (lower + (upper - lower) * opacity).round() as u8
        }))
    }

    /// The same hue and saturation at another HSL lightness, from 0 to 1. Office makes the tints
    /// and shades of a theme's colours in this way.
    pub(crate) fn with_lightness(self, change: impl FnOnce(f64) -> f64) -> Self {
        let [red, green, blue] = self.shares();
        let lightness = (red.max(green).max(blue) + red.min(green).min(blue)) / 2.0;
        let changed = change(lightness).clamp(0.0, 1.0);
        let room = |lightness: f64| 1.0 - (2.0 * lightness - 1.0).abs();
        let scale = room(changed) / room(lightness).max(f64::EPSILON);
        let moved = |share: f64| ((changed + (share - lightness) * scale) * 255.0).round() as u8;
        Self([red, green, blue].map(moved))
    }

    /// Relative luminance, from 0 for black to 1 for white.
    pub(crate) fn luminance(self) -> f64 {
        let [red, green, blue] = self.shares().map(|share| match share <= 0.04045 {
            true => share / 12.92,
            false => ((share + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn shares(self) -> [f64; 3] {
        self.0.map(|channel| f64::from(channel) / 255.0)
    }
}
