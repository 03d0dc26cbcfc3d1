//! Sets of a board's rows of three. Most boards' fit a `u64`. Each search is compiled for `u128`
//! too, so that the few which need more do not slow the rest.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitXor, BitXorAssign, Not};

pub trait Rows:
    'static
    + Copy
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitXorAssign
{
    const NONE: Self;
    /// From a set that is known to fit.
    fn narrow(rows: u128) -> Self;
    fn only(row: u8) -> Self;
    fn first(self) -> u8;
    fn count(self) -> u32;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }
}

macro_rules! rows {
    ($word:ty) => {
        impl Rows for $word {
            const NONE: Self = 0;

            #[inline(always)]
            fn narrow(rows: u128) -> Self {
                rows as Self
            }

            #[inline(always)]
            fn only(row: u8) -> Self {
                1 << row
            }

            #[inline(always)]
            fn first(self) -> u8 {
                self.trailing_zeros() as u8
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }
        }
    };
}

rows!(u64);
rows!(u128);
