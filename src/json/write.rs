//! Text from typed values. It cannot fail, so no field's code has to check whether it did.

use serde::ser::{self, Serialize, Serializer};

/// For types without fractions, bytes or maps.
pub fn write(value: &impl Serialize) -> String {
    let mut writer = Writer(String::new());
    let Ok(()) = value.serialize(&mut writer);
    writer.0
}

struct Writer(String);

#[derive(Debug, thiserror::Error)]
enum Never {}

impl ser::Error for Never {
    fn custom<T>(_: T) -> Self {
        unreachable!("no type of ours refuses to be written")
    }
}

type Done<T = ()> = Result<T, Never>;

impl Writer {
    /// Starts a value or a key, after a comma if one is due.
    fn begin(&mut self, text: &str) -> &mut Self {
        if !matches!(self.0.as_bytes().last(), None | Some(b'[' | b'{' | b':')) {
            self.0 += ",";
        }
        self.push(text)
    }

    #[inline(never)]
    fn push(&mut self, text: &str) -> &mut Self {
        self.0 += text;
        self
    }

    fn digits(&mut self, number: u64, base: u64) {
        if number >= base {
            self.digits(number / base, base);
        }
        self.0.push(b"0123456789abcdef"[(number % base) as usize].into());
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.begin("\"");
        for character in text.chars() {
            match character {
                '"' => self.0 += "\\\"",
                '\\' => self.0 += "\\\\",
                '\n' => self.0 += "\\n",
                ..' ' => self
                    .push(if character < '\x10' { "\\u000" } else { "\\u00" })
                    .digits(character.into(), 16),
                _ => self.0.push(character),
            }
        }
        self.push("\"")
    }

    #[inline(never)]
    fn key(&mut self, name: &str) -> &mut Self {
        self.text(name).push(":")
    }
}

macro_rules! widen {
    ($($method:ident: $narrow:ty),+ => $wide:ident) => {$(
        fn $method(self, value: $narrow) -> Done {
            self.$wide(value.into())
        }
    )+};
}

impl Serializer for &mut Writer {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;
    type SerializeTupleVariant = Self;
    type SerializeTupleStruct = ser::Impossible<(), Never>;
    type SerializeMap = ser::Impossible<(), Never>;

    widen!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32 => serialize_u64);
    widen!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32 => serialize_i64);
    widen!(serialize_f32: f32 => serialize_f64);

    fn serialize_u64(self, number: u64) -> Done {
        self.begin("").digits(number, 10);
        Ok(())
    }

    fn serialize_i64(self, number: i64) -> Done {
        self.begin(if number < 0 { "-" } else { "" }).digits(number.unsigned_abs(), 10);
        Ok(())
    }

    fn serialize_bool(self, flag: bool) -> Done {
        self.begin(if flag { "true" } else { "false" });
        Ok(())
    }

    fn serialize_str(self, text: &str) -> Done {
        self.text(text);
        Ok(())
    }

    fn serialize_char(self, character: char) -> Done {
        self.serialize_str(character.encode_utf8(&mut [0; 4]))
    }

    fn serialize_unit(self) -> Done {
        self.begin("null");
        Ok(())
    }

    fn serialize_none(self) -> Done {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_unit_struct(self, _: &str) -> Done {
        self.serialize_unit()
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Done<Self> {
        Ok(self.begin("["))
    }

    fn serialize_tuple(self, _: usize) -> Done<Self> {
        Ok(self.begin("["))
    }

    fn serialize_struct(self, _: &str, _: usize) -> Done<Self> {
        Ok(self.begin("{"))
    }

    fn serialize_unit_variant(self, _: &str, _: u32, name: &str) -> Done {
        self.serialize_str(name)
    }

    fn serialize_newtype_variant<T>(self, _: &str, _: u32, name: &str, value: &T) -> Done
    where
        T: Serialize + ?Sized,
    {
        value.serialize(self.begin("{").key(name))?;
        self.push("}");
        Ok(())
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, name: &str, _: usize) -> Done<Self> {
        Ok(self.begin("{").key(name).push("["))
    }

    fn serialize_struct_variant(self, _: &str, _: u32, name: &str, _: usize) -> Done<Self> {
        Ok(self.begin("{").key(name).push("{"))
    }

    fn serialize_f64(self, _: f64) -> Done {
        unimplemented!("no format of ours has fractions")
    }

    fn serialize_bytes(self, _: &[u8]) -> Done {
        unimplemented!("no format of ours has bytes")
    }

    fn serialize_map(self, _: Option<usize>) -> Done<Self::SerializeMap> {
        unimplemented!("no format of ours has maps")
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Done<Self::SerializeTupleStruct> {
        unimplemented!("no format of ours has tuple structs")
    }
}

/// One of serde's traits for the parts of a list or an object, and the text that ends it.
macro_rules! parts {
    ($kind:ident, $method:ident($($name:ident)?), $end:literal) => {
        impl ser::$kind for &mut Writer {
            type Ok = ();
            type Error = Never;

            fn $method<T: Serialize + ?Sized>(&mut self, $($name: &str,)? value: &T) -> Done {
                $(self.key($name);)?
                value.serialize(&mut **self)
            }

            fn end(self) -> Done {
                self.push($end);
                Ok(())
            }
        }
    };
}

parts!(SerializeSeq, serialize_element(), "]");
parts!(SerializeTuple, serialize_element(), "]");
parts!(SerializeTupleVariant, serialize_field(), "]}");
parts!(SerializeStruct, serialize_field(name), "}");
parts!(SerializeStructVariant, serialize_field(name), "}}");
