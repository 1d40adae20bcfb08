//! The sums that Homebrewery allows in `$[…]`, such as `$[signed(floor((str - 10) / 2))]`.

use itertools::Itertools;

use crate::base::{pattern, writing};

/// Longer sums are not tried, which also bounds how deep their brackets go.
const LONGEST: usize = 200;

struct Parser<'a> {
    rest: &'a str,
    variable: &'a mut dyn FnMut(&str) -> Option<String>,
}

/// The value of a sum as text, or `None` if it is not one. `variable` looks a name up.
pub(super) fn evaluate(
    text: &str,
    variable: &mut dyn FnMut(&str) -> Option<String>,
) -> Option<String> {
    let mut number = |text: &str| {
        let mut parser = Parser {
            rest: text,
            variable: &mut *variable,
        };
        parser
            .terms()
            .filter(|value| parser.rest.trim().is_empty() && value.is_finite())
    };
    let formatted = pattern!(r"^(sign|signed|to[A-Za-z]+)\((.*)\)$").captures(text);
    match formatted {
        _ if text.len() > LONGEST => None,
        Some(found) => format_number(&found[1], number(&found[2])?),
        None => Some((number(text)? + 0.0).to_string()),
    }
}

fn format_number(function: &str, value: f64) -> Option<String> {
    let whole = value.clamp(0.0, 1e9) as usize;
    let words = || num2words::Num2Words::new(whole as i64).to_words().ok();
    match function {
        "sign" => Some((if value < 0.0 { "-" } else { "+" }).to_owned()),
        "signed" => Some(format!("{:+}", value + 0.0)),
        "toRomans" | "toRomansUpper" => Some(writing::roman(whole)),
        "toRomansLower" => Some(writing::roman(whole).to_lowercase()),
        "toChar" | "toCharUpper" => Some(writing::lettered(whole)),
        "toCharLower" => Some(writing::lettered(whole).to_lowercase()),
        "toWords" | "toWordsLower" => words(),
        "toWordsUpper" => Some(words()?.to_uppercase()),
        "toWordsCaps" => Some(words()?.split(' ').map(writing::capitalise).join(" ")),
        _ => None,
    }
}

impl Parser<'_> {
    fn eat(&mut self, sign: char) -> bool {
        let rest = self.rest.trim_start().strip_prefix(sign);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn terms(&mut self) -> Option<f64> {
        let mut value = self.factors()?;
        while let Some(sign) = ['+', '-'].into_iter().find(|sign| self.eat(*sign)) {
            let term = self.factors()?;
            value += if sign == '+' { term } else { -term };
        }
        Some(value)
    }

    fn factors(&mut self) -> Option<f64> {
        let mut value = self.power()?;
        while let Some(sign) = ['*', '/'].into_iter().find(|sign| self.eat(*sign)) {
            let by = self.power()?;
            value = if sign == '*' { value * by } else { value / by };
        }
        Some(value)
    }

    fn power(&mut self) -> Option<f64> {
        if self.eat('-') {
            return Some(-self.power()?);
        }
        let base = self.atom()?;
        Some(if self.eat('^') {
            base.powf(self.power()?)
        } else {
            base
        })
    }

    /// A number, a variable, a bracket or a function.
    fn atom(&mut self) -> Option<f64> {
        let end = self.rest.find(|c| "+-*/^()".contains(c));
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;
        if !self.eat('(') {
            let value = (self.variable)(word.trim());
            return value.as_deref().unwrap_or(word).trim().parse().ok();
        }
        let inner = self.terms().filter(|_| self.eat(')'))?;
        match word.trim() {
            "" => Some(inner),
            // JavaScript rounds halves up.
            "round" => Some((inner + 0.5).floor()),
            "floor" => Some(inner.floor()),
            "ceil" => Some(inner.ceil()),
            "abs" => Some(inner.abs()),
            _ => None,
        }
    }
}
