//! A run of choices as one large number, in which a choice among `n` takes exactly log2(n) bits.
//! The number's digits are in base 62, least significant first.

pub const BASE: u64 = 62;

#[derive(Default)]
pub struct Writer(Vec<(u64, u64)>);

impl Writer {
    /// Records one of `count` possibilities, of which there may be up to 2^56.
    pub fn put(&mut self, choice: impl Into<u64>, count: u64) {
        self.0.push((choice.into().min(count - 1), count));
    }

    pub fn flag(&mut self, set: bool) {
        self.put(set, 2);
    }

    /// Records which of `options` this is.
    pub fn pick<T: PartialEq>(&mut self, chosen: T, options: &[T]) {
        let place = options.iter().position(|option| *option == chosen).unwrap_or_default();
        self.put(place as u64, options.len() as u64);
    }

    /// Records whether there is a value, and then the value.
    pub fn optional<T>(&mut self, value: Option<T>, write: impl FnOnce(&mut Self, T)) {
        self.flag(value.is_some());
        if let Some(value) = value {
            write(self, value);
        }
    }

    pub fn into_digits(self) -> Vec<u8> {
        let mut digits = Vec::new();
        for (choice, count) in self.0.into_iter().rev() {
            let mut carry = choice;
            for digit in &mut digits {
                carry += u64::from(*digit) * count;
                (*digit, carry) = ((carry % BASE) as u8, carry / BASE);
            }
            while carry > 0 {
                digits.push((carry % BASE) as u8);
                carry /= BASE;
            }
        }
        digits
    }
}

pub struct Reader(Vec<u8>);

impl Reader {
    pub fn new(digits: Vec<u8>) -> Self {
        Self(digits)
    }

    /// The next choice, which was one of `count`.
    pub fn take(&mut self, count: u64) -> u64 {
        self.0.iter_mut().rev().fold(0, |remainder, digit| {
            let value = remainder * BASE + u64::from(*digit);
            *digit = (value / count) as u8;
            value % count
        })
    }

    pub fn flag(&mut self) -> bool {
        self.take(2) == 1
    }

    /// The next choice among `options`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.take(options.len() as u64) as usize]
    }

    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.flag().then(|| read(self))
    }

    /// Whether nothing is left over.
    pub fn is_spent(&self) -> bool {
        self.0.iter().all(|&digit| digit == 0)
    }
}
