//! Which cells are linked by a chain of pairs: a union-find, by rank and with path halving.

/// An entry is a root's rank, or the complement of a parent's index. All zeros is then the
/// starting state, and only the pages near the coins are ever touched.
pub(super) struct Chains(Vec<i32>);

impl Chains {
    pub fn bytes(cells: usize) -> usize {
        cells * size_of::<i32>()
    }

    pub fn new(cells: usize) -> Self {
        Self(vec![0; cells])
    }

    #[inline]
    fn parent(&self, cell: usize) -> Option<usize> {
        usize::try_from(!self.0[cell]).ok()
    }

    #[inline]
    fn root(&mut self, mut cell: usize) -> usize {
        while let Some(parent) = self.parent(cell) {
            let Some(grandparent) = self.parent(parent) else {
                return parent;
            };
            self.0[cell] = self.0[parent];
            cell = grandparent;
        }
        cell
    }

    /// Links two cells. Returns false if a chain linked them already.
    #[inline]
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a == b {
            return false;
        }
        let (low, high) = if self.0[a] < self.0[b] { (a, b) } else { (b, a) };
        self.0[high] += i32::from(self.0[low] == self.0[high]);
        self.0[low] = !(high as i32);
        true
    }
}
