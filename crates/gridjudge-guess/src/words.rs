//! A guess in short lines, as a person would note it down.

use gridjudge_core::assume::Assumption;
use gridjudge_core::format::Format;
use gridjudge_core::{Case, Message, msg};

use crate::building;
use crate::layout::Cases;
use crate::limits::CELL;
use crate::outline::{Count, Field, Line, Outline, Role};
use crate::regularity::{Regularity, Rule};

fn names(fields: &[Field]) -> String {
    fields.iter().map(|field| field.name.as_str()).collect::<Vec<_>>().join(" ")
}

pub(crate) fn layout(outline: &Outline) -> Vec<Message> {
    let cases = match outline.cases {
        Cases::One => None,
        Cases::Counted => Some(msg!("layout-cases")),
        Cases::UntilZeros => Some(msg!("layout-until-zeros")),
    };
    let kind = |spaced: &bool| if *spaced { "spaced" } else { "packed" };
    let line = |line: &Line| match line {
        Line::Numbers(fields) => msg!("literal", text = names(fields)),
        Line::Grid { sides: [layers, rows, cols], spaced, alphabet, .. } => {
            let grid = if alphabet.are_letters {
                msg!("layout-letters", symbols = alphabet.text())
            } else {
                msg!("layout-numbers", name = CELL, symbols = alphabet.text())
            };
            let grid =
                grid.with("rows", rows.as_str()).with("cols", cols.as_str()).with("kind", kind(spaced));
            if layers == "1" { grid } else { msg!("layout-layers", layers = layers.as_str(), grid = grid) }
        }
        Line::List { length, fields, is_inline } => {
            msg!(
                if *is_inline { "layout-inline" } else { "layout-list" },
                length = length.as_str(),
                names = names(fields)
            )
        }
        Line::Cells { length, sides: [rows, cols], first } => {
            msg!(
                "layout-cells",
                length = length.as_str(),
                rows = rows.as_str(),
                cols = cols.as_str(),
                first = *first
            )
        }
        Line::Commands { length, alphabet, .. } => {
            let length = length
                .split_once("..")
                .filter(|(least, most)| least == most)
                .map_or(&**length, |both| both.0);
            msg!("layout-commands", length = length, symbols = alphabet.text())
        }
    };
    let Some(call) = &outline.call else {
        return cases.into_iter().chain(outline.lines.iter().map(line)).collect();
    };
    let arguments = outline.lines.iter().zip(&call.holders).filter_map(|(own, name)| {
        Some(msg!(
            "call-argument",
            name = name.as_deref()?,
            holds = match own {
                Line::Grid { sides: [_, rows, cols], alphabet, .. } => {
                    msg!("call-grid", rows = rows.as_str(), cols = cols.as_str(), symbols = alphabet.text())
                }
                Line::List { length, fields, .. } =>
                    msg!("call-list", length = length.as_str(), names = names(fields)),
                other => line(other),
            }
        ))
    });
    let literal = |text: &String| msg!("literal", text = text.as_str());
    [literal(&call.signature.to_string())]
        .into_iter()
        .chain(arguments)
        .chain(call.choices.iter().map(literal))
        .collect()
}

/// Neighbours that have the same range share it: `1 ≤ a, b ≤ N`.
fn ranges(fields: &[Field]) -> String {
    let is_range =
        |field: &Field| field.stated.is_some() || !matches!(field.role, Role::Among(_) | Role::Twin(_));
    let range = |alike: &[Field]| {
        let (names, [least, most]) = (names(alike).replace(' ', ", "), alike[0].ends());
        match &alike[0].role {
            Role::Twin(first) => format!("{names} = {first}"),
            Role::Among(values) if !is_range(&alike[0]) => format!("{names} = {}", values.join("/")),
            _ if least == most => format!("{} = {least}", names.replace(", ", " = ")),
            _ => format!("{least} ≤ {names} ≤ {most}"),
        }
    };
    let is_alike = |one: &Field, next: &Field| {
        [one, next].into_iter().all(|field| is_range(field) && !matches!(field.role, Role::Twin(_)))
            && one.ends() == next.ends()
    };
    fields.chunk_by(is_alike).map(range).collect::<Vec<_>>().join("; ")
}

fn count(Count { symbols, least, most }: Count) -> Message {
    let words = match most {
        None => msg!("kept-at-least"),
        Some(most) if most == least => msg!("kept-exactly"),
        Some(most) if least == 0 => msg!("kept-at-most", most = most),
        Some(most) => msg!("kept-between", most = most),
    };
    words.with("least", least).with("symbols", symbols)
}

/// Shorter words than a description has for the assumptions about a board's shape.
fn briefly(assumption: &str) -> Option<Message> {
    let (head, tail) = assumption.split_once(": ")?;
    let span = |text: &str| match text.split_once("..") {
        Some((first, last)) if first == last => first.to_owned(),
        _ => text.to_owned(),
    };
    Some(match (&head.split(' ').collect::<Vec<_>>()[..], &tail.split(' ').collect::<Vec<_>>()[..]) {
        (["pieces", "not", wall], [count]) => {
            let words = match *count {
                "1" => msg!("kept-pieces", kind = "one"),
                "2.." => msg!("kept-pieces", kind = "several"),
                most => msg!("kept-pieces", kind = "most", most = most),
            };
            words.with("wall", *wall)
        }
        (["joined", "corners"], ["not", wall]) => msg!("kept-corner-path", wall = *wall),
        (["joined", ends @ ..], ["not", wall]) => msg!("kept-path", ends = ends.join(" "), wall = *wall),
        (["zone", symbol], [rows, cols]) => {
            msg!("kept-zone", symbol = *symbol, rows = span(rows), cols = span(cols))
        }
        _ => return None,
    })
}

pub(crate) fn of(kept: &Regularity, format: &Format) -> Message {
    match (&kept.words, &kept.rule) {
        (Some(words), _) => words.clone(),
        (_, Rule::AtLeast(symbols, least)) => count(Count { symbols, least: *least, most: None }),
        (_, Rule::AtMost(symbols, most)) => count(Count { symbols, least: 0, most: Some(*most) }),
        (_, Rule::Assumption(text)) => {
            let parsed = || Assumption::parse(text, format).map_or_else(|why| why, |parsed| parsed.words);
            briefly(text).unwrap_or_else(parsed)
        }
        _ => unreachable!("every other regularity comes with its words"),
    }
}

/// The ranges, the comparisons, the counts, and then the rest. What follows from the others is left out.
pub(crate) fn kept(outline: &Outline, format: &Format) -> Vec<Message> {
    let cases = (outline.cases == Cases::Counted).then(|| format!("T ≤ {}", outline.most_cases));
    let ranges: Vec<String> =
        cases.into_iter().chain(outline.lines.iter().map(|line| ranges(line.fields()))).collect();
    let (drawn, mut comparisons, mut others) = (any_cases(outline), Vec::new(), Vec::new());
    let is_kept = |text: String| {
        outline.kept.iter().any(|kept| matches!(&kept.rule, Rule::Assumption(kept) if *kept == text))
    };
    let is_permuted = |name: &str| {
        outline.kept.iter().any(|kept| matches!(&kept.rule, Rule::Permutation(own, _) if own == name))
    };
    for kept in outline.kept.iter().filter(|kept| can_break(kept, outline, drawn.as_ref())) {
        match kept.rule.terms()[..] {
            [one, "<=" | "!=", other]
                if is_kept(format!("{one} < {other}")) || is_kept(format!("{other} < {one}")) => {}
            ["distinct", name, ..] if is_permuted(name) => {}
            ["distinct", name, _] if is_kept(format!("distinct {name}")) => {}
            [one, sign @ ("<" | "<=" | "!="), other] if one != "cells" => {
                comparisons.push(format!("{one} {} {other}", sign.replace("<=", "≤").replace("!=", "≠")));
            }
            _ => others.push(of(kept, format)),
        }
    }
    others.dedup();
    let formulas = [ranges, comparisons].map(|mut all| {
        all.retain(|text| !text.is_empty());
        all.join("; ")
    });
    let formulas =
        formulas.into_iter().filter(|text| !text.is_empty()).map(|text| msg!("literal", text = text));
    formulas.chain(outline.counts().into_iter().map(count)).chain(others).collect()
}

/// Small cases within the ranges that need keep nothing else, and their format.
fn any_cases(outline: &Outline) -> Option<(Format, Vec<Case>)> {
    const DRAWN: usize = 60;
    let (format, inputs) = building::drawn(&outline.bare(), DRAWN)?;
    Some((format, inputs.flat_map(|input| input.cases).collect()))
}

/// Whether it says more than the ranges, or than another regularity. Counts are said together.
fn can_break(kept: &Regularity, outline: &Outline, drawn: Option<&(Format, Vec<Case>)>) -> bool {
    let breaks = |holds: &dyn Fn(&Format, &Case) -> bool| {
        drawn.is_none_or(|(format, cases)| !cases.iter().all(|case| holds(format, case)))
    };
    match &kept.rule {
        // That an answer is not nonsense goes without saying.
        Rule::AtLeast(..) | Rule::AtMost(..) | Rule::Finite => false,
        Rule::Assumption(text) if text.starts_with("answer") => {
            text.ends_with(" 0") || text.ends_with("negative")
        }
        Rule::Assumption(text) => {
            let parsed = drawn.and_then(|(format, _)| Assumption::parse(text, format).ok());
            parsed.is_none_or(|parsed| breaks(&|format, case| parsed.holds(format, case)))
        }
        Rule::Habit(habit) => breaks(&*habit.holds),
        Rule::Trait(line, "distinct") => {
            let is_own = |name: &str| outline.lines[*line].fields().iter().any(|field| field.name == name);
            !outline.kept.iter().any(|other| match &other.rule {
                Rule::Trait(at, "increasing") => at == line,
                Rule::Permutation(name, _) => is_own(name),
                Rule::Assumption(text) => {
                    text.strip_prefix("distinct ").is_some_and(|names| names.split(' ').all(is_own))
                }
                _ => false,
            })
        }
        Rule::Line(_) | Rule::Trait(..) | Rule::Permutation(..) => true,
    }
}
