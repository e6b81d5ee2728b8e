// Counts the regions, turns green into red, and counts them again.
#include <algorithm>
#include <cstring>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

static int side;
static std::string picture[100];
static bool seen[100][100];

static void mark_region(int first_row, int first_col) {
    std::vector<std::pair<int, int>> stack = {{first_row, first_col}};
    seen[first_row][first_col] = true;
    while (!stack.empty()) {
        const auto [row, col] = stack.back();
        stack.pop_back();
        for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
            const int r = row + down, c = col + right;
            if (r < 0 || r >= side || c < 0 || c >= side || seen[r][c]) continue;
            if (picture[r][c] != picture[row][col]) continue;
            seen[r][c] = true;
            stack.push_back({r, c});
        }
    }
}

static int count_regions() {
    std::memset(seen, 0, sizeof seen);
    int regions = 0;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (seen[row][col]) continue;
            regions++;
            mark_region(row, col);
        }
    }
    return regions;
}

int main() {
    std::cin >> side;
    for (int row = 0; row < side; row++) std::cin >> picture[row];
    const int as_drawn = count_regions();
    for (auto& line : picture) std::replace(line.begin(), line.end(), 'G', 'R');
    const int as_merged = count_regions();
    std::cout << as_drawn << ' ' << as_merged << '\n';
}
