//! Results as spreadsheets, with a language's words, separator and decimal mark.

use std::collections::HashMap;

use csv::{QuoteStyle, WriterBuilder};
use twister_protocol::{Entrant, EntrantId, Format, Status, TournamentInfo};
use twister_text::{Language, Text, text};
use twister_tournament::Score;

use crate::{
    error::{Result, request_error},
    language::translate_former_players,
};

/// What a spreadsheet takes for the start of a formula.
pub(super) const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

pub(crate) fn standings_csv(info: &TournamentInfo, language: &Language) -> Result<Vec<u8>> {
    let entrants = by_id(info);
    let rows = info.standings.iter().filter_map(|row| {
        let entrant = entrants.get(&row.entrant)?;
        Some(vec![
            row.place.to_string(),
            row.entrant.to_string(),
            text(&row.name, language),
            text(&entrant.member_names.join(" & "), language),
            language.say(&text!("csv-status", status = entrant.status.to_string())),
            number(row.points, language),
            number(rounded(row.opponents_points), language),
            number(rounded(row.difference), language),
            row.games.to_string(),
            row.byes.to_string(),
        ])
    });
    let headings = [
        text!("csv-place"),
        text!("csv-entrant"),
        text!("csv-name"),
        text!("csv-members"),
        text!("csv-entrant-status"),
        text!("csv-points"),
        text!("csv-opponents-points"),
        text!("csv-difference"),
        text!("csv-games"),
        text!("csv-byes"),
    ];
    spreadsheet(&headings, rows, language)
}

/// One row for each entrant of each game, and for each bye. Points are not rounded, so that they
/// add up to the standings.
pub(crate) fn games_csv(info: &TournamentInfo, language: &Language) -> Result<Vec<u8>> {
    let entrants = by_id(info);
    let name =
        |id| entrants.get(id).map(|entrant| text(&entrant.name, language)).unwrap_or_default();
    let bye = if info.terms.format == Format::RoundRobin { Score::ZERO } else { Score::WIN };
    let ending = |ending: &str| language.say(&text!("csv-ending", ending));
    let mut rows = Vec::new();
    for round in &info.rounds {
        let row = |table, id: &'_ EntrantId, name, rest: [String; 4]| {
            [[round.number.to_string(), table, id.to_string(), name], rest].concat()
        };
        for table in &round.tables {
            for (place, id) in table.entrants.iter().enumerate() {
                let rest = table.result.as_ref().map(|result| {
                    let cell = |list: &[u8]| list.get(place).map(u8::to_string).unwrap_or_default();
                    let how = match result.ending {
                        _ if round.void => "void".into(),
                        _ if result.ruled => "ruled".into(),
                        _ if result.absent.contains(id) => "absent".into(),
                        Some(ending) => ending.to_string(),
                        None => "walkover".into(),
                    };
                    [
                        cell(&result.ranks),
                        cell(&result.scores),
                        number(result.points[place], language),
                        ending(&how),
                    ]
                });
                rows.push(row(table.number.to_string(), id, name(id), rest.unwrap_or_default()));
            }
        }
        // A bye counts from the start of its round.
        let points =
            if round.status == Status::Open { "".into() } else { number(bye.to_f64(), language) };
        for id in &round.byes {
            let rest = ["", "", &points, &ending("bye")].map(String::from);
            rows.push(row(String::new(), id, name(id), rest));
        }
    }
    let headings = [
        text!("csv-round"),
        text!("csv-table"),
        text!("csv-entrant"),
        text!("csv-name"),
        text!("csv-rank"),
        text!("csv-victory-points"),
        text!("csv-points"),
        text!("csv-game-ending"),
    ];
    spreadsheet(&headings, rows, language)
}

fn by_id(info: &TournamentInfo) -> HashMap<EntrantId, &Entrant> {
    info.entrants.iter().map(|entrant| (entrant.id, entrant)).collect()
}

/// An apostrophe keeps a name from being run as a formula.
fn text(name: &str, language: &Language) -> String {
    let name = translate_former_players(name, language);
    if name.starts_with(FORMULA_SIGNS) { format!("'{name}") } else { name }
}

fn rounded(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}

fn number(value: f64, language: &Language) -> String {
    let digits = value.to_string();
    match digits.split_once('.') {
        Some((whole, fraction)) => language.say(&text!("csv-decimal", whole, fraction)),
        None => digits,
    }
}

/// Without the byte-order mark, Excel misreads accents.
fn spreadsheet(
    headings: &[Text],
    rows: impl IntoIterator<Item = Vec<String>>,
    language: &Language,
) -> Result<Vec<u8>> {
    let separator = if language.say(&text!("csv-separator")) == ";" { b';' } else { b',' };
    let write = || -> csv::Result<Vec<u8>> {
        let mut bytes = Vec::from("\u{feff}");
        let mut csv = WriterBuilder::new()
            .delimiter(separator)
            .quote_style(QuoteStyle::NonNumeric)
            .from_writer(&mut bytes);
        csv.write_record(headings.iter().map(|heading| language.say(heading)))?;
        rows.into_iter().try_for_each(|row| csv.write_record(row))?;
        csv.flush()?;
        drop(csv);
        Ok(bytes)
    };
    write().map_err(|cause| request_error!(Internal, "csv-fault", cause = cause.to_string()))
}
