//! The read-only page at `/`.

use std::sync::Arc;

use adjoin_letters::{Language, catalogue};
use adjoin_online::{DailyBoard, GameKind, LeaderboardId, Row, Standings};
use axum::{
    extract::{Query, State, rejection::QueryRejection},
    http::header,
    response::{Html, IntoResponse},
};
use serde::Deserialize;

use super::{ApiError, Service};
use crate::{db, today};

const ROWS: u32 = 25;
const PLAY: &str = r#"<a href="play/">Play in your browser</a>"#;
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

#[derive(Deserialize)]
pub struct Wanted {
    /// Of Words' boards. English unless given.
    language: Option<Language>,
}

pub async fn boards(
    State(service): State<Arc<Service>>,
    wanted: Result<Query<Wanted>, QueryRejection>,
) -> Result<impl IntoResponse, ApiError> {
    let language = wanted?.language.unwrap_or(Language::ENGLISH);
    let today = today();
    let mut boards = vec![
        (
            "Destructo-Block, all time".to_owned(),
            LeaderboardId::Blocks,
        ),
        (
            "Destructo-Block, this week".to_owned(),
            LeaderboardId::BlocksThisWeek.on(today),
        ),
    ];
    for day in [Ok(today), today.yesterday(), today.tomorrow()]
        .into_iter()
        .flatten()
    {
        for daily in DailyBoard::all(language) {
            let game = match daily {
                DailyBoard::Hunt(language) => named("Hunt", language),
                DailyBoard::Words(language) => named("Words", language),
                DailyBoard::Blocks => "Destructo-Block".into(),
                DailyBoard::Ice => "Ice Field".into(),
            };
            let title = format!("{game}, {}", day.strftime("%-d %B %Y"));
            boards.push((title, LeaderboardId::Daily(daily, day)));
        }
    }
    let sections = service.read(move |sql| {
        let mut sections = String::new();
        for (title, board) in boards {
            let standings = db::page(sql, board, 0, ROWS, None)?;
            // It is already tomorrow somewhere, but only worth showing once someone there has played.
            let is_other_day = matches!(board, LeaderboardId::Daily(_, day) if day != today);
            if !(is_other_day && standings.rows.is_empty()) {
                sections += &section(&title, &standings);
            }
        }
        Ok(sections)
    });
    let play = service.web.as_ref().map_or("", |_| PLAY);
    let page = include_str!("page.html").replace("<!-- play -->", play);
    let page = page.replace("<!-- languages -->", &languages(&service));
    let page = page.replace("<!-- boards -->", &sections.await?);
    Ok(([(header::CONTENT_SECURITY_POLICY, POLICY)], Html(page)))
}

fn named(game: &str, language: Language) -> String {
    let listing = catalogue().iter().find(|one| one.id.language() == language);
    match listing {
        _ if language == Language::ENGLISH => game.into(),
        Some(listing) => format!("{game} ({})", escape(&listing.about.name)),
        None => format!("{game} ({language})"),
    }
}

/// A link for each language that this server can rank, if it has any besides English.
fn languages(service: &Service) -> String {
    let held = catalogue()
        .iter()
        .filter(|one| service.packs.join(one.id.file_name()).is_file());
    let links = Vec::from_iter(held.map(|one| {
        let (code, name) = (one.id.language(), escape(&one.about.name));
        format!(r#"<a href="?language={code}" lang="{code}">{name}</a>"#)
    }));
    if links.is_empty() {
        return String::new();
    }
    format!(
        r#"<p>Words in <a href="?language=en">English</a> · {}</p>"#,
        links.join(" · ")
    )
}

fn section(title: &str, Standings { board, rows, total }: &Standings) -> String {
    if rows.is_empty() {
        return format!("<section><h2>{title}</h2><p>No scores yet.</p></section>\n");
    }
    let is_field = board.game() == GameKind::Ice;
    let rows: String = rows.iter().map(|one| row(one, is_field)).collect();
    let figures = if is_field {
        "Rounds</th><th>Lives"
    } else {
        "Score"
    };
    let players = if *total == 1 { "player" } else { "players" };
    format!(
        "<section><h2>{title}</h2><p>{total} {players}</p><table>\n\
         <tr><th>Rank</th><th>Name</th><th>{figures}</th></tr>\n{rows}</table></section>\n"
    )
}

fn row(row: &Row, is_field: bool) -> String {
    let Row { rank, score, .. } = row;
    let name = match row.name.as_str() {
        "" => "<i>Anonymous</i>".into(),
        name => format!("<bdi>{}</bdi>", escape(name)),
    };
    let figures = if is_field {
        format!("{}</td><td>{}", 100 - score / 100, score % 100)
    } else {
        score.to_string()
    };
    format!("<tr><td>{rank}</td><td>{name}</td><td>{figures}</td></tr>\n")
}

/// For an element's text. No name goes in an attribute.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
