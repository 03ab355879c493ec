//! The floes' outlines.
//!
//! Points are scattered and triangulated. Each becomes a floe, with a corner in every triangle that
//! it belongs to. A Voronoi diagram would put that corner at the triangle's circumcentre, which
//! leaves some sides vanishingly short; ours lies near the centroid, which leaves none. Exactly three
//! floes meet at each corner, so floes that touch always share a side.
//!
//! All arithmetic is on integers, and nothing depends on the order of the library's triangles.

use adjoin_game::Rng;

use crate::{FloeId, chart::Shape};

pub(crate) type Site = [i64; 2];

/// The least distance between two floes' points.
const SPACING: i64 = 82;
/// The area of an average floe.
const AREA: i64 = 10_400;
/// Points this far beyond the field give its coast an outline.
const SEA: i64 = 190;
pub(crate) const SHORTEST_SIDE: i64 = 28;

/// `count` floes in a rounded oblong, four wide to three high.
pub(super) fn scatter(count: usize, rng: &mut Rng) -> Option<Vec<Shape>> {
    let half_width = (count as i64 * AREA * 4 / 11).isqrt();
    let reach = [half_width + SEA, half_width * 3 / 4 + SEA];
    let mut sites: Vec<Site> = Vec::new();
    // Enough throws to leave almost no gap that another point would fit in.
    for _ in 0..reach[0] * reach[1] / 40 {
        let site = reach.map(|reach| i64::from(rng.below(2 * reach as u32)) - reach);
        let is_clear = |&other: &Site| distance_squared(site, other) >= SPACING.pow(2);
        if sites.iter().all(is_clear) {
            sites.push(site);
        }
    }
    sites.sort_by_key(|&[x, y]| (3 * x).pow(4) + (4 * y).pow(4));
    sites.get_mut(..count)?.sort_by_key(|&[x, y]| (y, x));
    outline(&sites, count)
}

/// The shapes of the first `count` sites; the rest are sea. `None` if a side is too short.
pub(crate) fn outline(sites: &[Site], count: usize) -> Option<Vec<Shape>> {
    let points: Vec<_> = (sites.iter())
        .map(|&[x, y]| delaunator::Point {
            x: x as f64,
            y: y as f64,
        })
        .collect();
    // For each site, its triangles, as the two other sites of each in turning order.
    let mut fans = vec![Vec::new(); sites.len()];
    for triangle in delaunator::triangulate(&points).triangles.chunks_exact(3) {
        for turn in 0..3 {
            fans[triangle[turn]].push((triangle[(turn + 1) % 3], triangle[(turn + 2) % 3]));
        }
    }
    (0..count)
        .map(|site| shape(sites, count, site, &fans[site]))
        .collect()
}

fn shape(sites: &[Site], count: usize, site: usize, fan: &[(usize, usize)]) -> Option<Shape> {
    let mut triangle = *fan.iter().min()?;
    let (mut corners, mut neighbours) = (Vec::new(), Vec::new());
    for _ in fan {
        let (this, next) = triangle;
        corners.push(corner([site, this, next].map(|index| sites[index]))?);
        if this < count {
            neighbours.push(FloeId(this as u8));
        }
        triangle = *fan.iter().find(|&&(first, _)| first == next)?;
    }
    let mut sides = corners.iter().zip(corners.iter().cycle().skip(1));
    if sides.any(|(&a, &b)| distance_squared(a, b) < SHORTEST_SIDE.pow(2)) {
        return None;
    }
    let narrow = |point: Site| point.map(|coordinate| coordinate as i16);
    let mean = |axis: usize| corners.iter().map(|c| c[axis]).sum::<i64>() / corners.len() as i64;
    Some(Shape {
        centre: narrow([mean(0), mean(1)]),
        outline: corners.iter().copied().map(narrow).collect(),
        neighbours,
    })
}

/// A quarter of the way from a triangle's centroid to its circumcentre, which keeps floes plump.
fn corner(mut triangle: [Site; 3]) -> Option<Site> {
    // Rounding must give all three floes the same point.
    triangle.sort_unstable();
    let [a, b, c] = triangle;
    let [u, v] = [b, c].map(|point| [point[0] - a[0], point[1] - a[1]]);
    let [uu, vv] = [b, c].map(|point| distance_squared(a, point));
    let divisor = 2 * (u[0] * v[1] - u[1] * v[0]);
    let circumcentre = [
        a[0] + (v[1] * uu - u[1] * vv).checked_div(divisor)?,
        a[1] + (u[0] * vv - v[0] * uu).checked_div(divisor)?,
    ];
    Some([0, 1].map(|axis| (a[axis] + b[axis] + c[axis] + circumcentre[axis]) / 4))
}

pub(crate) fn distance_squared(a: Site, b: Site) -> i64 {
    (a[0] - b[0]).pow(2) + (a[1] - b[1]).pow(2)
}
