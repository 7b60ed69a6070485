//! How the examples take questions, one a line, and print `QUESTION => ANSWER`.

use std::io::Write;
use std::str::FromStr;

use hexmap::Point;

use crate::exit::Outcome;
use crate::input;

/// Answers standard input. `usages` are the forms of the questions, and `answer` gets the first word and the rest.
pub(crate) fn serve(
    usages: &[&str],
    mut answer: impl FnMut(&str, &[&str]) -> Outcome<String>,
) -> Outcome {
    let mut out = std::io::stdout().lock();
    for line in input::lines() {
        let (number, line) = line?;
        let question = line.split("=>").next().unwrap_or("").trim();
        let words: Vec<&str> = question.split_whitespace().collect();
        let answer = verb_of(usages, &words)
            .and_then(|verb| answer(&verb, &words[1..]))
            .map_err(|error| format!("line {number}, `{question}`: {error}"))?;
        writeln!(out, "{question} => {answer}")?;
    }
    Ok(())
}

/// A question's first word, if the question has one of the forms.
fn verb_of(usages: &[&str], words: &[&str]) -> Outcome<String> {
    let verb = words.first().unwrap_or(&"").to_lowercase();
    let usage = usages.iter().find(|usage| usage.split(' ').next() == Some(&verb));
    let usage = usage.ok_or("no such question; --help lists them")?;
    // A name may have spaces in it.
    let expected = usage.split(' ').count();
    if words.len() < expected || words.len() > expected && !usage.ends_with("NAME") {
        return Err(format!("expected `{usage}`").into());
    }
    Ok(verb)
}

/// The first `N` words, as numbers.
pub(crate) fn numbers<T: FromStr + Copy + Default, const N: usize>(
    words: &[&str],
) -> Outcome<[T; N]> {
    let mut numbers = [T::default(); N];
    for (number, word) in numbers.iter_mut().zip(words) {
        *number = word.parse().map_err(|_| format!("`{word}` is not a number that fits here"))?;
    }
    Ok(numbers)
}

pub(crate) fn xy(words: &[&str]) -> Outcome<Point> {
    Ok(Some(Point::from(numbers::<f64, 2>(words)?))
        .filter(|point| point.is_finite())
        .ok_or("coordinates must be finite")?)
}
