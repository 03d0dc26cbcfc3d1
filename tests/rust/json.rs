//! The small reader and writer against `serde_json`.

use peg_solitaire::json::{Json, write};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Shape {
    Bare,
    Text(String),
    Pair(i64, bool),
    Fields { small: Option<u8>, inner: Vec<Shape> },
    List(Vec<(Shape, ())>),
}

fn shapes() -> impl Strategy<Value = Shape> {
    let leaf = prop_oneof![
        Just(Shape::Bare),
        r#"[\x00-\x20"\\/:,\[{aø\x7fก😀]{0,8}"#.prop_map(Shape::Text),
        any::<(i64, bool)>().prop_map(|(number, flag)| Shape::Pair(number, flag)),
    ];
    leaf.prop_recursive(3, 12, 3, |inner| {
        let list = prop::collection::vec(inner, 0..3);
        prop_oneof![
            (any::<Option<u8>>(), list.clone())
                .prop_map(|(small, inner)| Shape::Fields { small, inner }),
            list.prop_map(|all| Shape::List(all.into_iter().map(|it| (it, ())).collect())),
        ]
    })
}

proptest! {
    #![proptest_config(crate::support::seeded(1000))]

    #[test]
    fn each_reads_what_the_other_writes(shape in shapes()) {
        prop_assert_eq!(&serde_json::from_str::<Shape>(&write(&shape)).unwrap(), &shape);
        let text = serde_json::to_string_pretty(&shape).unwrap();
        prop_assert_eq!(Json::parse(&text).unwrap().read(), Some(shape));
    }

    #[test]
    fn every_beginning_of_a_text_is_cut_off(shape in shapes()) {
        let text = write(&shape);
        for (end, _) in text.char_indices() {
            prop_assert!(Json::parse(&text[..end]).unwrap_err().is_cut_off(), "{}", &text[..end]);
        }
    }

    #[test]
    fn both_refuse_the_same_damage(
        shape in shapes(),
        place: prop::sample::Index,
        stray in r#"[\]\[{}",:\\ 0.\-un\n]?"#,
    ) {
        let mut characters: Vec<_> = write(&shape).chars().map(String::from).collect();
        *place.get_mut(&mut characters) = stray;
        let text = characters.concat();
        let is_json = serde_json::from_str::<serde_json::Value>(&text).is_ok();
        prop_assert_eq!(Json::parse(&text).is_ok(), is_json, "{}", text);
    }
}

#[test]
fn numbers_keep_their_extremes_and_fractions_fit_no_type() {
    assert_eq!(write(&(u64::MAX, i64::MIN, 0)), "[18446744073709551615,-9223372036854775808,0]");
    for text in ["1.0", "1e2", "9223372036854775808"] {
        assert_eq!(Json::parse(text).unwrap().read::<u64>(), None, "{text}");
    }
}

#[test]
fn endless_nesting_is_refused() {
    for opening in ["[", r#"{"a":"#] {
        assert!(!Json::parse(&opening.repeat(100_000)).unwrap_err().is_cut_off());
    }
}
