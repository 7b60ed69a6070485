//! The tables against the King Wen sequence.

use std::collections::BTreeSet;

use ground::{
    DEFAULT_KW, GroundPattern, GroundType, Hexagram, HexagramTable, Trigram, ground_type,
    ground_variant, is_mountain, is_passable, is_sunken, kw_of, lower_of, plain_kw_for, upper_of,
};
use serde_json::Value;

#[test]
fn numbers_and_trigrams_match_the_sequence_and_the_exported_file() {
    let exported: Value = serde_json::from_str(include_str!("../elements.json")).unwrap();
    let rows: Vec<Vec<&str>> = include_str!("king-wen.txt")
        .lines()
        .skip(1)
        .map(|line| line.split(' ').collect())
        .collect();
    assert_eq!(rows.len(), 64);
    for (row, kw) in rows.into_iter().zip(Hexagram::ALL) {
        let lines: String = kw.lines().iter().map(|&solid| if solid { '1' } else { '0' }).collect();
        assert_eq!(
            row[..5],
            [
                &kw.kw().to_string(),
                upper_of(kw).name(),
                lower_of(kw).name(),
                &lines,
                &kw.glyph().to_string()
            ]
        );
        assert_eq!(kw_of(upper_of(kw), lower_of(kw)), kw);
        let element = &exported["elements"][kw.index()];
        assert!(
            element["kw"] == kw.kw() && element["upper"] == row[1] && element["lower"] == row[2]
        );
    }
}

#[test]
fn each_ground_type_has_eight_variants_and_its_rules() {
    let types = Trigram::ALL.map(GroundType::of);
    assert_eq!(
        types.map(|ground| ground.name),
        ["Grass", "Sand", "Snow/Ice", "Water", "Lava", "Mountain", "Deep Water", "Stone"]
    );
    for (index, lower) in Trigram::ALL.into_iter().enumerate() {
        let variants = Trigram::ALL.map(|upper| kw_of(upper, lower));
        assert_eq!(
            (variants.map(|kw| upper_of(kw).index()), variants[0]),
            ([0, 1, 2, 3, 4, 5, 6, 7], plain_kw_for(lower))
        );
        let rules = (![5, 6].contains(&index), [3, 4, 6].contains(&index), index == 5);
        assert!(variants.iter().all(|&kw| ground_type(kw) == types[index]
            && (is_passable(kw), is_sunken(kw), is_mountain(kw)) == rules));
    }
    assert_eq!(BTreeSet::from(Hexagram::ALL.map(|kw| ground_variant(kw).label)).len(), 64);
    assert_eq!(BTreeSet::from(Hexagram::ALL.map(|kw| ground_variant(kw).color)).len(), 64);
}

#[test]
fn two_is_plain_grass_and_fifty_six_the_volcano() {
    assert_eq!(
        (DEFAULT_KW.kw(), ground_variant(DEFAULT_KW).label, ground_variant(DEFAULT_KW).pattern),
        (2, "Grass", GroundPattern::Plain)
    );
    assert_eq!(ground_variant(Hexagram::new(56).unwrap()).label, "Volcano");
}

#[test]
fn serde_forms_are_checked() {
    assert!(serde_json::from_str::<Hexagram>("65").unwrap_err().to_string().contains("1 to 64"));
    let mut counts = HexagramTable::<u8>::default();
    counts[DEFAULT_KW] += 1;
    assert!(counts.iter().all(|(kw, &count)| count == u8::from(kw == DEFAULT_KW)));

    let table = HexagramTable::from_fn(|kw| kw);
    let text = serde_json::to_string(&table).unwrap();
    assert_eq!(serde_json::from_str::<HexagramTable<Hexagram>>(&text).unwrap(), table);
    assert!(
        text.starts_with("[1,2,3,") && serde_json::from_str::<HexagramTable<u8>>("[1,2]").is_err()
    );
}
