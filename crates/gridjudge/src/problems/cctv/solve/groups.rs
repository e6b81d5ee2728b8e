//! Numbers sorted into numbered groups, in two flat arrays.

pub(super) struct Groups {
    /// Group `g` is `members[starts[g]..starts[g + 1]]`.
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl Groups {
    /// Sorts `(group, member)` pairs by counting. Members keep their order within a group.
    pub(super) fn new(count: usize, pairs: impl Iterator<Item = (usize, usize)> + Clone) -> Self {
        let mut starts = vec![0_u32; count + 2];
        pairs.clone().for_each(|(group, _)| starts[group + 2] += 1);
        for group in 2..starts.len() {
            starts[group] += starts[group - 1];
        }
        let mut members = vec![0; starts[count + 1] as usize];
        pairs.for_each(|(group, member)| {
            members[starts[group + 1] as usize] = member as u32;
            starts[group + 1] += 1;
        });
        Self { starts, members }
    }

    pub(super) fn get(&self, group: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.members[self.starts[group] as usize..self.starts[group + 1] as usize]
            .iter()
            .map(|&member| member as usize)
    }
}
