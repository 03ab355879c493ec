//! A browser downloads the core in two parts. The early one has what Home and a game of Words ask
//! for, and the build puts whatever only the other requests reach in the late one.

use super::{Handler, REQUESTS};
use crate::AppError;

/// How the late requests' names begin.
const LATE: &[&str] = &[
    "blocks_",
    "data_",
    "ice_",
    "live_",
    "online_",
    "packs_add",
    "words_list",
];
/// Every start asks for these.
const NEVER_LATE: &[&str] = &["data_notice", "online_news"];

/// What answers the requests of one name.
#[derive(Clone, Copy)]
pub struct Request {
    pub(super) name: &'static str,
    pub(super) handler: Handler,
}

impl Request {
    pub fn early(name: &str) -> Option<Self> {
        static PART: Part = part(false);
        find(&PART, name)
    }

    /// For a name that isn't an early one.
    pub fn late(name: &str) -> Result<Self, AppError> {
        static PART: Part = part(true);
        find(&PART, name).ok_or_else(|| AppError::BadRequest {
            detail: format!("there is no request called {name}"),
        })
    }
}

/// The build fails if one outgrows this.
type Part = [Option<Request>; 128];

fn find(part: &Part, name: &str) -> Option<Request> {
    part.iter().flatten().find(|it| it.name == name).copied()
}

/// Chosen while compiling, so that neither part's table points into the other's code.
const fn part(is_late: bool) -> Part {
    let (mut part, mut count, mut areas) = ([None; _], 0, REQUESTS);
    while let [area, later_areas @ ..] = areas {
        let mut requests = *area;
        while let &[(name, handler), ref rest @ ..] = requests {
            if (begins(name, LATE) && !begins(name, NEVER_LATE)) == is_late {
                part[count] = Some(Request { name, handler });
                count += 1;
            }
            requests = rest;
        }
        areas = later_areas;
    }
    part
}

const fn begins(name: &str, starts: &[&str]) -> bool {
    let [start, others @ ..] = starts else {
        return false;
    };
    let (mut name_left, mut start_left) = (name.as_bytes(), start.as_bytes());
    while let ([a, name_rest @ ..], [b, start_rest @ ..]) = (name_left, start_left)
        && *a == *b
    {
        (name_left, start_left) = (name_rest, start_rest);
    }
    start_left.is_empty() || begins(name, others)
}
