//! The statement's ranges, as a user types them: `N:2..500 M:2..500`.

use gridjudge_core::format::{Format, MAX_RECORDS};
use gridjudge_core::text::MAX_SIDE;
use gridjudge_core::{Cell, Localize, Message, msg};

use crate::alphabet::Alphabet;
use crate::layout::Cases;
use crate::outline::{Field, Line, Outline, Role};
use crate::regularity::Rule;
use crate::sample::Value;

/// What the values of a grid of numbers go by.
pub(crate) const CELL: &str = "cell";
/// The number of cases.
const CASES: &str = "T";

/// What sides are cut down to, in turn, where a board within the limits may be too large to make.
const CAPS: [i64; 5] = [MAX_SIDE as i64, 2000, 1000, 150, 40];

/// The outline with these ranges, which the `samples` must keep, and the cap on its sizes if it needs one.
pub(crate) fn applied(
    outline: &Outline,
    text: &str,
    samples: &[String],
) -> Result<(Outline, Option<i64>), Message> {
    let mut outline = outline.clone();
    for limit in entries(text) {
        let malformed = || msg!("limits-malformed", limit = limit.as_str());
        let (names, range) = limit.split_once(':').ok_or_else(malformed)?;
        if range.contains('|') {
            names.split(',').try_for_each(|name| choose(&mut outline, name, range, malformed))?;
            continue;
        }
        let (least, most) = range.split_once("..").unwrap_or((range, range));
        let ends = [least, most].map(plain);
        if ends.iter().any(|end| {
            end.is_empty() || !end.chars().all(|sign| sign.is_ascii_alphanumeric() || "+-*()".contains(sign))
        }) {
            return Err(malformed());
        }
        for name in names.split(',') {
            state(&mut outline, name, &ends).ok_or_else(|| unknown(&outline, name))??;
        }
    }
    tie_twins(&mut outline);
    let parsed = |outline: &Outline| Format::parse(&outline.bare().input());
    let (outline, format, cap) = match parsed(&outline) {
        Ok(format) => (outline, format, None),
        Err(flaw) => {
            let fitting = |side: i64| {
                let (capped, cap) = capped(&outline, side)?;
                parsed(&capped).ok().map(|format| (capped, format, Some(cap)))
            };
            CAPS.into_iter()
                .find_map(fitting)
                .ok_or_else(|| msg!("limits-unusable", reason = flaw.message))?
        }
    };
    for (at, sample) in samples.iter().enumerate() {
        let read = format.read_text(sample);
        read.map_err(|error| msg!("limits-broken", number = at + 1, reason = error.message()))?;
    }
    Ok((outline, cap))
}

/// With no side above `side` and no list too long to make, and the least of the caps that it took. `None` if it took none.
fn capped(outline: &Outline, side: i64) -> Option<(Outline, i64)> {
    let (mut outline, mut caps) = (outline.clone(), Vec::new());
    for field in outline.fields_mut().filter(|field| field.is_size()) {
        let cap = if field.role == Role::Side { side } else { MAX_RECORDS as i64 };
        if let Some([_, most]) = field.stated.as_mut().filter(|_| field.most > cap) {
            (*most, field.most) = (cap.to_string(), cap);
            caps.push(cap);
        }
    }
    Some((outline, caps.into_iter().min()?))
}

/// The samples' own ranges, with what the `stated` ones show: which cells there are, and which numbers are no places.
pub(crate) fn with_meanings_of(stated: &Outline, seen: &Outline) -> Outline {
    let mut outline = seen.clone();
    let longest = stated.fields().filter(|field| field.role == Role::Side).map(|side| side.most).max();
    for (line, stated) in outline.lines.iter_mut().zip(&stated.lines) {
        if let (Some(alphabet), Line::Grid { alphabet: all, .. }) = (line.alphabet_mut(), stated) {
            alphabet.clone_from(all);
        }
        for (field, stated) in line.fields_mut().iter_mut().zip(stated.fields()) {
            if field.is_coordinate()
                && stated.stated.is_some()
                && longest.is_some_and(|side| stated.most > side)
            {
                field.role = Role::Plain;
            }
        }
    }
    outline
}

/// Whether the rule holds one number below another, where the `stated` ranges show that the statement does not.
pub(crate) fn overrules(stated: &Outline, rule: &Rule) -> bool {
    let [low, "<" | "<=", high] = rule.terms()[..] else { return false };
    let most = |name: &str| {
        Some(stated.fields().find(|field| field.name == name)?.stated.as_ref()?[1].parse::<i64>())
    };
    let is_on_first_line = |name: &str| stated.lines[0].fields().iter().any(|field| field.name == name);
    match (most(low), most(high)) {
        (Some(Ok(low)), Some(Ok(high))) => low > high,
        // A place that is said to stay within one side need not stay within the other.
        (Some(Err(_)), _) => is_on_first_line(high) && !is_on_first_line(low),
        _ => false,
    }
}

/// Each `NAME:LEAST..MOST`, without the spaces and commas that people put in and between them.
fn entries(text: &str) -> Vec<String> {
    let mut text = text
        .replace(';', " ")
        .replace('~', "..")
        .replace('×', "*")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    for sign in [":", "..", "*", "+", "^", "|"] {
        text = text.replace(&format!(" {sign}"), sign).replace(&format!("{sign} "), sign);
    }
    let (mut entries, mut names) = (Vec::new(), String::new());
    for word in text.split_whitespace() {
        if word.ends_with(',') && !word.contains(':') {
            names += word;
        } else {
            entries.push(std::mem::take(&mut names) + word.trim_end_matches(','));
        }
    }
    entries.extend((!names.is_empty()).then_some(names));
    entries
}

/// `100,000`, `10^5`, `2*10^5` and `1e5` as digits. Any other bound stays as it is.
fn plain(bound: &str) -> String {
    let (sign, size) = bound.strip_prefix('-').map_or((1, bound), |size| (-1, size));
    let factor = |text: &str| match (text.split_once('^'), text.split_once(['e', 'E'])) {
        (Some((base, power)), _) => base.parse::<i64>().ok()?.checked_pow(power.parse().ok()?),
        (_, Some((times, zeros))) => {
            times.parse::<i64>().ok()?.checked_mul(10i64.checked_pow(zeros.parse().ok()?)?)
        }
        _ => text.replace([',', '_'], "").parse().ok(),
    };
    let product = size.split('*').try_fold(sign, |product: i64, text| product.checked_mul(factor(text)?));
    product.map_or_else(|| bound.to_owned(), |number| number.to_string())
}

fn unknown(outline: &Outline, name: &str) -> Message {
    msg!("limits-unknown", name = name, names = known(outline).join(" "))
}

/// Gives a field its only values, as in `U|D|L|R`.
fn choose(
    outline: &mut Outline,
    name: &str,
    values: &str,
    malformed: impl Fn() -> Message,
) -> Result<(), Message> {
    let unknown = unknown(outline, name);
    let field = outline.fields_mut().find(|field| field.name == name).ok_or(unknown)?;
    let is_value = |value: &str| {
        matches!(Value::of(value), Some(Value::Number(_) | Value::Letter(b'A'..=b'Z' | b'a'..=b'z')))
    };
    if field.is_size() || !values.split('|').all(is_value) {
        return Err(malformed());
    }
    (field.role, field.stated) = (Role::Among(values.split('|').map(str::to_owned).collect()), None);
    Ok(())
}

/// `None` if nothing has that name.
fn state(outline: &mut Outline, name: &str, ends: &[String; 2]) -> Option<Result<(), Message>> {
    let names = known(outline);
    // Only where there is no doubt does `n` stand for `N`.
    let name = names.iter().find(|known| *known == name).or_else(|| {
        names.iter().find(|known| {
            known.eq_ignore_ascii_case(name) && ["N", "M", "H", CASES].contains(&known.as_str())
        })
    })?;
    let numbers = ends.each_ref().map(|end| end.parse::<i64>().ok());
    if let Some(field) = outline.fields_mut().find(|field| field.name == *name) {
        (field.least, field.most) = (numbers[0].unwrap_or(field.least), numbers[1].unwrap_or(field.most));
        field.stated = Some(ends.clone());
        return Some(Ok(()));
    }
    let cells = numbers
        .map(|number| number.filter(|number| number.abs() <= 1_000_000_000).map(|number| number as Cell));
    let [Some(least), Some(most)] = cells else {
        return Some(Err(msg!("limits-need-numbers", name = name.as_str())));
    };
    if name == CASES {
        outline.most_cases = most.max(1) as usize;
    } else if let Some(alphabet) =
        outline.lines.iter_mut().filter(|line| is_of_numbers(line)).find_map(Line::alphabet_mut)
    {
        // Zero is the simplest, wherever it lies.
        let zero = Alphabet::of((least..=most).contains(&0).then_some(0), false);
        *alphabet = Alphabet { is_stated: true, ..zero.with(least.max(0), most).with(least, most) };
    }
    Some(Ok(()))
}

/// Two sides that were always equal stay so, within both their ranges.
fn tie_twins(outline: &mut Outline) {
    let twin =
        outline.fields().find(|field| matches!(field.role, Role::Twin(_)) && field.stated.is_some()).cloned();
    let Some(Field { role: Role::Twin(first), least, most, .. }) = twin else { return };
    for side in outline.fields_mut().filter(|field| field.name == first) {
        if side.stated.is_some() {
            (side.least, side.most) = (side.least.max(least), side.most.min(most));
        } else {
            (side.least, side.most) = (least, most);
        }
        side.stated = Some([side.least, side.most].map(|end| end.to_string()));
    }
}

fn is_of_numbers(line: &Line) -> bool {
    matches!(line, Line::Grid { alphabet, .. } if !alphabet.are_letters)
}

fn known(outline: &Outline) -> Vec<String> {
    let cases = (outline.cases == Cases::Counted).then_some(CASES);
    let fields = outline.fields().map(|field| field.name.as_str());
    cases
        .into_iter()
        .chain(fields)
        .chain(outline.lines.iter().any(is_of_numbers).then_some(CELL))
        .map(str::to_owned)
        .collect()
}

pub(crate) fn has_any(outline: &Outline) -> bool {
    let is_stated = |line: &Line| matches!(line, Line::Grid { alphabet, .. } if alphabet.is_stated);
    outline.fields().any(|field| field.stated.is_some()) || outline.lines.iter().any(is_stated)
}

/// Where there is neither a side nor a length, any number may decide how long a program takes.
pub(crate) fn unstated_sizes(outline: &Outline) -> Vec<String> {
    let has_sizes = outline.fields().any(Field::is_size);
    let sizes =
        outline.header().filter(|field| if has_sizes { field.is_size() } else { field.role == Role::Plain });
    sizes.filter(|field| field.stated.is_none()).map(|field| field.name.clone()).collect()
}
