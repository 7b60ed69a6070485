use std::collections::HashMap;

use hexcore::grid::{Doubled, Side};
use hexcore::integer::{IntAabb, IntLayout};
use hexcore::{
    Corner, Cube, Diagonal, Direction, Edge, GridCell, Hex, Layout, Offset, Region, strategy,
};
use serde_json::{from_str, to_string};

use crate::seeded::{any_int_layout, any_layout, check};

#[test]
fn coordinates_are_short_arrays() {
    assert_eq!(to_string(&Hex::new(1, -2)).unwrap(), "[1,-2]");
    assert_eq!(to_string(&Cube::from(Hex::new(1, -2))).unwrap(), "[1,-2,1]");
}

#[test]
fn deserializing_validates_and_normalizes() {
    assert!(from_str::<Cube>("[1,1,1]").unwrap_err().to_string().contains("sum to 0"));
    assert_eq!(from_str::<Edge>(r#"[[1,0],"SQ"]"#).unwrap(), Edge::new(Hex::ZERO, Direction::QS));
    assert_eq!(
        from_str::<Corner>(r#"[[1,0],"PlusS"]"#).unwrap(),
        Corner::new(Hex::ZERO, Diagonal::PlusQ)
    );
    assert!(
        from_str::<Region>(r#"{"shape":{"Triangle":{"min":[0,0],"side":3}},"wrap":"Both"}"#)
            .is_err()
    );
    let flattened = to_string(&Layout::<f64>::default()).unwrap().replace("90.0", "0.0");
    assert!(from_str::<Layout>(&flattened).unwrap_err().to_string().contains("apart"));
}

#[test]
fn layouts_come_back_bit_for_bit() {
    check(200, (any_layout::<f64>(), strategy::hex()), |(layout, cell)| {
        let layout = layout.with_origin_cell(cell);
        assert_eq!(from_str::<Layout>(&to_string(&layout).unwrap()).unwrap(), layout);
        assert_eq!(
            postcard::from_bytes::<Layout>(&postcard::to_allocvec(&layout).unwrap()).unwrap(),
            layout
        );
    });
}

#[test]
fn integer_layouts_come_back_and_are_validated() {
    check(200, any_int_layout(), |layout| {
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&layout).unwrap()), Ok(layout));
        assert_eq!(from_str::<IntLayout>(&to_string(&layout).unwrap()).unwrap(), layout);
    });
    let stored = to_string(&IntLayout::flat(12, 14)).unwrap();
    assert_eq!(
        stored,
        r#"{"orientation":"Flat","y_axis":"Up","spacing":[12,14],"origin":[0,0],"origin_cell":[0,0]}"#
    );
    assert!(from_str::<IntLayout>(&stored.replace("12", "0")).is_err());
    assert_eq!(to_string(&IntAabb::new([1, 2], [3, 4])).unwrap(), r#"{"min":[1,2],"max":[3,4]}"#);
}

#[test]
fn cells_and_their_parts_can_be_keys_in_json() {
    fn as_key<
        K: serde::Serialize + serde::de::DeserializeOwned + std::hash::Hash + Eq + std::fmt::Debug,
    >(
        key: K,
    ) -> String {
        /// Serde reads this into a buffer first.
        #[derive(serde::Serialize, serde::Deserialize, PartialEq, Debug)]
        #[serde(tag = "kind")]
        enum Message<M> {
            Units { units: M },
        }
        let units = HashMap::from([(key, 7_u8)]);
        let json = to_string(&units).unwrap();
        assert_eq!(from_str::<HashMap<K, u8>>(&json).unwrap(), units);
        assert_eq!(serde_json::to_value(&units).unwrap().to_string(), json);
        assert_eq!(
            postcard::from_bytes(&postcard::to_allocvec(&units).unwrap()).as_ref(),
            Ok(&units)
        );
        let message = Message::Units { units };
        assert_eq!(
            from_str::<Message<HashMap<K, u8>>>(&to_string(&message).unwrap()).unwrap(),
            message
        );
        json
    }
    assert_eq!(as_key(Hex::new(3, -1)), r#"{"3,-1":7}"#);
    assert_eq!(as_key(Edge::new(Hex::new(3, -1), Direction::QS)), r#"{"3,-1,QS":7}"#);
    check(100, (strategy::hex(), strategy::direction()), |(hex, way)| {
        as_key(hex);
        as_key(GridCell::from(hex));
        as_key(Cube::from(hex));
        as_key(Offset::new(hex.q, hex.r));
        as_key(Doubled::new(hex.q, hex.r));
        as_key(Edge::new(hex, way));
        as_key(Side::new(hex, way));
        as_key(Corner::new(hex, way.corners()[0]));
    });
    assert!(from_str::<HashMap<Cube, u8>>(r#"{"1,1,1":7}"#).is_err());
}
