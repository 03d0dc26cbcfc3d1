//! Typed values from the tree. A reader straight from text would be compiled anew for each type.

use super::Json;
use serde::de::value::SeqDeserializer;
use serde::de::{self, Deserialize, Deserializer, IntoDeserializer, Visitor};

#[derive(Debug, thiserror::Error)]
#[error("the JSON has another shape")]
pub struct Mismatch;

impl de::Error for Mismatch {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

impl<'de> IntoDeserializer<'de, Mismatch> for &'de Json {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// An object's fields in the order of a struct's, which takes far less code to read than a map.
struct Fields<'de>(&'de Json, std::slice::Iter<'static, &'static str>);

impl<'de> Fields<'de> {
    fn next(&mut self) -> Option<&'de Json> {
        self.0.get(self.1.next()?)
    }
}

impl<'de> de::SeqAccess<'de> for Fields<'de> {
    type Error = Mismatch;

    /// A missing field is null where that fits. Otherwise it takes its default, if it has one.
    fn next_element_seed<S: de::DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mismatch> {
        let field = self.next();
        match seed.deserialize(field.unwrap_or(&Json::Null)) {
            Err(Mismatch) if field.is_some() => Err(Mismatch),
            value => Ok(value.ok()),
        }
    }
}

impl<'de> Deserializer<'de> for &'de Json {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self {
            Json::Null => visitor.visit_unit(),
            Json::Flag(flag) => visitor.visit_bool(*flag),
            Json::Whole(number) => visitor.visit_i64(*number),
            Json::Text(text) => visitor.visit_str(text),
            Json::List(items) => visitor.visit_seq(SeqDeserializer::new(items.iter())),
            Json::OtherNumber | Json::Object(_) => Err(Mismatch),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if matches!(self, Json::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        let Json::Object(_) = self else { return Err(Mismatch) };
        visitor.visit_seq(Fields(self, names.iter()))
    }

    /// A bare name stands for `{name: null}`.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        let variant = match self {
            Json::Object(fields) if fields.len() == 1 => (&fields[0].0, &fields[0].1),
            name => (name, &Json::Null),
        };
        visitor.visit_enum(Variant(variant.0, variant.1))
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map identifier
    }
}

/// An enum's variant: its name and its contents.
struct Variant<'de>(&'de Json, &'de Json);

impl<'de> de::EnumAccess<'de> for Variant<'de> {
    type Error = Mismatch;
    type Variant = Self;

    fn variant_seed<S: de::DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Self), Mismatch> {
        Ok((seed.deserialize(self.0)?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'de> {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<(), Mismatch> {
        Deserialize::deserialize(self.1)
    }

    fn newtype_variant_seed<S: de::DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<S::Value, Mismatch> {
        seed.deserialize(self.1)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.1.deserialize_any(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        self.1.deserialize_struct("", names, visitor)
    }
}
