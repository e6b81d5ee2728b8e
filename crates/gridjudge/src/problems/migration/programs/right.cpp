// Finds each day's groups by breadth-first search, and levels each as soon as it is whole.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>
#include <vector>

static int side, least, most, people[50][50];
static bool seen[50][50];
static std::vector<std::pair<int, int>> group;

// Whether the cell's group has others in it.
static bool level(int first_row, int first_col) {
    group.assign(1, {first_row, first_col});
    seen[first_row][first_col] = true;
    int sum = 0;
    for (std::size_t next = 0; next < group.size(); next++) {
        const auto [row, col] = group[next];
        sum += people[row][col];
        for (const auto& [down, right] : {std::pair{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
            const int r = row + down, c = col + right;
            if (r < 0 || r >= side || c < 0 || c >= side || seen[r][c]) continue;
            const int gap = std::abs(people[row][col] - people[r][c]);
            if (gap < least || gap > most) continue;
            seen[r][c] = true;
            group.push_back({r, c});
        }
    }
    for (const auto& [row, col] : group) people[row][col] = sum / int(group.size());
    return group.size() > 1;
}

int main() {
    if (std::scanf("%d %d %d", &side, &least, &most) != 3) return 1;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (std::scanf("%d", &people[row][col]) != 1) return 1;
        }
    }
    int days = 0;
    while (true) {
        std::memset(seen, 0, sizeof seen);
        int groups = 0;
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                if (!seen[row][col]) groups += level(row, col);
            }
        }
        if (groups == 0) break;
        days++;
    }
    std::printf("%d\n", days);
}
