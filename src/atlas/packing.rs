//! Whole numbers in few bytes: zigzag, then seven bits a byte. The journal holds the bytes as Base64.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD as BASE64;

pub fn pack(numbers: impl IntoIterator<Item = i32>) -> String {
    let mut bytes = Vec::new();
    for number in numbers {
        let mut rest = ((number << 1) ^ (number >> 31)) as u32;
        while rest >= 0x80 {
            bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        bytes.push(rest as u8);
    }
    BASE64.encode(bytes)
}

pub fn unpack(text: &str) -> Result<Vec<i32>, base64::DecodeError> {
    Ok(numbers(&BASE64.decode(text)?).collect())
}

pub fn numbers(bytes: &[u8]) -> impl Iterator<Item = i32> {
    bytes.split_inclusive(|&byte| byte < 0x80).map(|bytes| {
        let zigzag = bytes.iter().rev().fold(0_u32, |high, &byte| (high << 7) | u32::from(byte & 0x7f));
        (zigzag >> 1) as i32 ^ -((zigzag & 1) as i32)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_any_size_and_sign_come_back() {
        let numbers = [0, -1, 63, 64, -65, 100_000, i32::MAX, i32::MIN];
        assert_eq!(unpack(&pack(numbers)).unwrap(), numbers);
    }
}
