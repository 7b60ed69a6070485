//! Answers that were computed by other code: a polygon library, a graph library, and brute force in exact integers.

use hexmap::prelude::*;

use crate::fixtures::{text, zone};

#[test]
fn the_caves_give_every_reference_answer() {
    let (caves, mut navigator) = (zone(&text("caves.zone")), Navigator::new());
    let map = caves.map().as_hex().unwrap();
    let numbers =
        |text: &str| text.split(' ').filter_map(|word| word.parse().ok()).collect::<Vec<f64>>();
    for line in include_str!("../data/caves.txt").lines() {
        let (question, answer) = line.split_once(" => ").unwrap();
        let n = numbers(question);
        let (xy, hex) = (
            |at: usize| Point::new(n[at], n[at + 1]),
            |at: usize| Hex::new(n[at] as i32, n[at + 1] as i32),
        );
        let (holds, values): (bool, Vec<f64>) = match question.split(' ').next().unwrap() {
            "point" => (
                map.point_is_solid(xy(0)),
                <[i32; 2]>::from(map.world_to_hex(xy(0)).unwrap()).map(f64::from).into(),
            ),
            "box" => (map.collide(Aabb::new(xy(0), xy(2))), vec![]),
            "ray" => map.line_test_hit(xy(0), xy(2)).map_or((false, vec![]), |hit| {
                (
                    true,
                    vec![hit.t, hit.cell.q.into(), hit.cell.r.into(), hit.normal.x, hit.normal.y],
                )
            }),
            "sweep" => map
                .sweep(Aabb::new(xy(0), xy(2)), xy(4))
                .map_or((false, vec![]), |hit| (true, vec![hit.t, hit.normal.x, hit.normal.y])),
            "path" => (
                false,
                navigator
                    .find_path(map, hex(0), hex(2))
                    .into_iter()
                    .filter(|path| path.is_complete())
                    .map(|path| path.steps() as f64)
                    .collect(),
            ),
            "region" => (false, vec![navigator.flood_fill(map, hex(0)).unwrap().len() as f64]),
            _ => (
                false,
                vec![
                    navigator
                        .field_of_view(map, hex(0), n[2] as u32)
                        .unwrap()
                        .iter()
                        .filter(|&&hex| !map.is_solid(hex))
                        .count() as f64,
                ],
            ),
        };
        assert_eq!(
            (holds, values.len()),
            (answer.contains("hit") || answer.contains("solid"), numbers(answer).len()),
            "{line}"
        );
        assert!(
            values.iter().zip(numbers(answer)).all(|(got, expected)| (got - expected).abs() < 1e-5),
            "{line}: {values:?}"
        );
    }
}
