#include <utility>
#include <vector>

#include "validator.h"

// A path of open cells joins the top left corner and the bottom right one.
inline bool holds(const Case& c) {
    auto unreached = c.grid;
    std::vector<std::pair<int, int>> stack = {{0, 0}};
    while (!stack.empty()) {
        const int row = stack.back().first, col = stack.back().second;
        stack.pop_back();
        if (row < 0 || row >= c.rows || col < 0 || col >= c.cols || unreached[row][col] == 0) continue;
        unreached[row][col] = 0;
        stack.insert(stack.end(), {{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}});
    }
    return unreached[c.rows - 1][c.cols - 1] == 0;
}
