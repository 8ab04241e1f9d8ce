//! A file's bytes, in blocks that its copies share until they are written to.

use std::sync::Arc;

/// Every block but the last is [`SIZE`](Self::SIZE) bytes long, and none is empty.
#[derive(Clone, Debug, Default)]
pub struct Blocks(Vec<Arc<Vec<u8>>>);

impl Blocks {
    /// A command changes a few pages of a long journal, so a store is given only the blocks that hold them.
    pub const SIZE: usize = 32 << 10;

    pub fn length(&self) -> usize {
        self.0.last().map_or(0, |last| (self.0.len() - 1) * Self::SIZE + last.len())
    }

    /// Gives how many bytes there were to read.
    pub fn read_at(&self, offset: usize, buffer: &mut [u8]) -> usize {
        let wanted = buffer.len().min(self.length().saturating_sub(offset));
        let mut done = 0;
        while done < wanted {
            let rest = &self.0[(offset + done) / Self::SIZE][(offset + done) % Self::SIZE..];
            let count = rest.len().min(wanted - done);
            buffer[done..done + count].copy_from_slice(&rest[..count]);
            done += count;
        }
        done
    }

    pub fn write_at(&mut self, offset: usize, bytes: &[u8]) {
        if self.length() < offset + bytes.len() {
            self.resize(offset + bytes.len());
        }
        let mut done = 0;
        while done < bytes.len() {
            let rest = &mut Arc::make_mut(&mut self.0[(offset + done) / Self::SIZE])[(offset + done) % Self::SIZE..];
            let count = rest.len().min(bytes.len() - done);
            rest[..count].copy_from_slice(&bytes[done..done + count]);
            done += count;
        }
    }

    /// Cuts it short, or adds zeros.
    pub fn resize(&mut self, length: usize) {
        let unchanged = self.length().min(length) / Self::SIZE;
        self.0.resize_with(length.div_ceil(Self::SIZE), Arc::default);
        for (number, block) in self.0.iter_mut().enumerate().skip(unchanged) {
            Arc::make_mut(block).resize(Self::SIZE.min(length - number * Self::SIZE), 0);
        }
    }

    pub fn to_vec(&self) -> Vec<u8> {
        self.0.iter().map(|block| block.as_slice()).collect::<Vec<_>>().concat()
    }

    /// Those that it does not share with an earlier copy, each after its offset.
    pub(super) fn written_since(&self, earlier: &Self) -> Vec<(usize, Vec<u8>)> {
        let is_shared = |number: usize| earlier.0.get(number).is_some_and(|old| Arc::ptr_eq(old, &self.0[number]));
        let written = (0..self.0.len()).filter(|&number| !is_shared(number));
        written.map(|number| (number * Self::SIZE, self.0[number].to_vec())).collect()
    }
}

impl From<&[u8]> for Blocks {
    fn from(bytes: &[u8]) -> Self {
        Self(bytes.chunks(Self::SIZE).map(|block| Arc::new(block.to_vec())).collect())
    }
}
