#include "validator.h"

// People move on at most 2000 days.
inline bool holds(const Case& c) {
    auto people = c.grid;
    const int side = c.rows, steps[5] = {0, 1, 0, -1, 0};
    for (int day = 0; day <= 2000; day++) {
        std::vector<bool> seen(side * side);
        std::vector<int> group;
        bool moved = false;
        for (int start = 0; start < side * side; start++) {
            if (seen[start]) continue;
            seen[start] = true;
            group.assign(1, start);
            int sum = 0;
            for (int next = 0; next < int(group.size()); next++) {
                const int row = group[next] / side, col = group[next] % side;
                sum += people[row][col];
                for (int way = 0; way < 4; way++) {
                    const int to_row = row + steps[way], to_col = col + steps[way + 1], to = to_row * side + to_col;
                    if (to_row < 0 || to_row >= side || to_col < 0 || to_col >= side || seen[to]) continue;
                    const int rise = people[to_row][to_col] - people[row][col], gap = rise < 0 ? -rise : rise;
                    if (gap < c.numbers[0] || gap > c.numbers[1]) continue;
                    seen[to] = true;
                    group.push_back(to);
                }
            }
            moved = moved || group.size() > 1;
            for (const int at : group) people[at / side][at % side] = sum / int(group.size());
        }
        if (!moved) return true;
    }
    return false;
}
