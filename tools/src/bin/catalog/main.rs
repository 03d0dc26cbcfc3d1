//! Writes the catalog's data.

fn main() {}
