// Ripens the tomatoes by one breadth-first search from all the ripe ones.
#include <algorithm>
#include <cstdio>
#include <queue>
#include <utility>

static int box[1000][1000];

int main() {
    int rows, cols;
    if (std::scanf("%d %d", &cols, &rows) != 2) return 1;
    std::queue<std::pair<int, int>> ripe;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (std::scanf("%d", &box[row][col]) != 1) return 1;
            if (box[row][col] == 1) ripe.push({row, col});
        }
    }
    // A ripe cell holds its day plus one.
    int days = 0;
    const auto spread = [&](std::queue<std::pair<int, int>> front) {
        for (; !front.empty(); front.pop()) {
            const auto [row, col] = front.front();
            for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                const int r = row + down, c = col + right;
                if (r < 0 || r >= rows || c < 0 || c >= cols || box[r][c] != 0) continue;
                box[r][c] = box[row][col] + 1;
                days = std::max(days, box[row][col]);
                front.push({r, c});
            }
        }
    };
    spread(ripe);
    for (int row = 0; row < rows; row++) {
        if (std::count(box[row], box[row] + cols, 0) > 0) days = -1;
    }
    std::printf("%d\n", days);
}
