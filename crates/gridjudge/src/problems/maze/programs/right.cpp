// Finds the shortest path by a breadth-first search.
#include <deque>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> maze(rows);
    for (auto& line : maze) std::cin >> line;
    // The cells on the path to each cell, or 0 if it has not been reached.
    std::vector cells(rows, std::vector<int>(cols));
    cells[0][0] = 1;
    std::deque<std::pair<int, int>> queue = {{0, 0}};
    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop_front();
        for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
            const int r = row + down, c = col + right;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (maze[r][c] == '0' || cells[r][c] > 0) continue;
            cells[r][c] = cells[row][col] + 1;
            queue.push_back({r, c});
        }
    }
    std::cout << cells[rows - 1][cols - 1] << '\n';
}
