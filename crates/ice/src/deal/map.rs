//! A field drawn as text, on a honeycomb.
//!
//! Each floe is three characters and a space, and every other row is indented by two. They are its
//! ice (`=` stable, `@` the start, `o` a hole, `a` to `c` holding 1 to 3), its layers of snow, and
//! its item (`P`, `F` and `C` for the parts, `s`hovel, `r`ope, `w`etsuit, `f`ood, or `.`).

use std::sync::Arc;

use adjoin_game::Rng;

use super::{between, shapes};
use crate::{
    FloeId,
    chart::Chart,
    difficulty::Conditions,
    field::{Field, Floe, Ice, Item},
};

/// How far a floe's point may stray from its place in the honeycomb.
const NUDGE: u32 = 15;

/// `rng` only roughens the outlines, and winds the blizzard counter. `None` if a side is too short.
pub(super) fn field(map: &[&str], conditions: &Conditions, rng: &mut Rng) -> Option<Field> {
    let width = map.iter().map(|row| row.len()).max()? as i64;
    let (mut sites, mut sea, mut floes, mut start) = (Vec::new(), Vec::new(), Vec::new(), None);
    for row in -2..map.len() as i64 + 2 {
        for column in (2 * (row & 1) - 8..width + 8).step_by(4) {
            let mut nudge = || i64::from(rng.below(2 * NUDGE + 1)) - i64::from(NUDGE);
            let site = [column * 27 + nudge(), row * 95 + nudge()];
            let Some(&[ice, snow, item]) = cell(map, row, column) else {
                sea.push(site);
                continue;
            };
            if ice == b'@' {
                start = Some(FloeId(floes.len() as u8));
            }
            floes.push(floe(ice, snow, item)?);
            sites.push(site);
        }
    }
    sites.append(&mut sea);
    Some(Field {
        chart: Arc::new(Chart {
            shapes: shapes::outline(&sites, floes.len())?,
            start: start?,
        }),
        floes,
        blizzard: between(rng, &conditions.blizzard_counter),
    })
}

fn cell<'a>(map: &[&'a str], row: i64, column: i64) -> Option<&'a [u8]> {
    let (row, column) = (usize::try_from(row).ok()?, usize::try_from(column).ok()?);
    let text = map.get(row)?.as_bytes().get(column..column + 3)?;
    (text != b"   ").then_some(text)
}

fn floe(ice: u8, snow: u8, item: u8) -> Option<Floe> {
    Some(Floe {
        ice: match ice {
            b'=' | b'@' => Ice::Stable,
            b'o' => Ice::Hole,
            b'a'..=b'c' => Ice::Unstable(ice - b'a' + 1),
            _ => return None,
        },
        snow: snow.checked_sub(b'0')?,
        item: match item {
            b'.' => None,
            b'P' => Some(Item::Pistol),
            b'F' => Some(Item::Flare),
            b'C' => Some(Item::Cartridge),
            b's' => Some(Item::Shovel),
            b'r' => Some(Item::Rope),
            b'w' => Some(Item::Wetsuit),
            b'f' => Some(Item::Food),
            _ => return None,
        },
    })
}
