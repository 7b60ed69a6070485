//! The light pass, against rays.

use hexcore::{Aabb, Collide, Collider, Hex, Layout, Point, Region, WallFn};
use hexrender_trait::Color;

use crate::raster::record;

#[test]
fn a_light_covers_once_what_a_ray_reaches_and_fades_with_distance() {
    let pillars =
        WallFn::new(Region::hexagon(Hex::ZERO, 6), |Hex { q, r }| (q * q + 3 * r + 2) % 7 == 0);
    let (map, view) =
        (Collider::new(Layout::default(), pillars), Aabb::from_center([0.0; 2], [1300.0; 2]));
    for center in [Point::ZERO, Point::new(31.0, -17.0), Point::new(0.0, 51.9)] {
        let picture = record(view, |mut frame| frame.light(&map, center, 600.0, Color::WHITE));
        let mut lit = 0;
        for (pixel, fragments) in picture.pixels(view.size()) {
            let is_reached = |nudge: [f64; 2]| {
                map.line_test_hit(center, view.min + pixel + nudge.into()).is_none()
            };
            let around = [[0.5, 0.0], [-0.5, 0.5], [0.0, -0.5]].map(is_reached);
            let distance = center.distance(view.min + pixel);
            if around == [false; 3] || distance > 600.5 {
                assert_eq!(fragments.len(), 0, "{pixel}");
            } else if around == [true; 3] && distance < 520.0 {
                assert_eq!(fragments.len(), 1, "{pixel}");
                lit += 1;
            }
        }
        assert!(lit > 1000, "{lit}");
        for vertex in picture.triangles.iter().flat_map(|(triangle, _)| triangle) {
            let distance = center.distance(view.min + Point::from(vertex.position).to_f64());
            assert!((f64::from(vertex.color[3]) - 255.0 * (1.0 - distance / 600.0)).abs() < 0.6);
        }
    }
}
