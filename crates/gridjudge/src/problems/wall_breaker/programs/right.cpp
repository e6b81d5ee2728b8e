// A breadth-first search over the states (row, column, whether a wall has been broken).
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

// The cells on the path to each state, or 0 if it has not been reached.
static int cells[1000][1000][2];

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> map(rows);
    for (auto& line : map) std::cin >> line;
    std::queue<std::array<int, 3>> queue;
    cells[0][0][0] = 1;
    for (queue.push({0, 0, 0}); !queue.empty(); queue.pop()) {
        const auto [row, col, broken] = queue.front();
        for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
            const int r = row + down, c = col + right;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            const int breaks = broken + (map[r][c] == '1');
            if (breaks > 1 || cells[r][c][breaks] > 0) continue;
            cells[r][c][breaks] = cells[row][col][broken] + 1;
            queue.push({r, c, breaks});
        }
    }
    const int* goal = cells[rows - 1][cols - 1];
    const int shortest = goal[0] > 0 && goal[1] > 0 ? std::min(goal[0], goal[1]) : goal[0] + goal[1];
    std::cout << (shortest > 0 ? shortest : -1) << '\n';
}
