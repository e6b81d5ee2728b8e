// Ripens the tomatoes by one breadth-first search from all the ripe ones.
#include <algorithm>
#include <array>
#include <cstdio>
#include <queue>
#include <vector>

using Place = std::array<int, 3>;

int main() {
    int layers, rows, cols;
    if (std::scanf("%d %d %d", &cols, &rows, &layers) != 3) return 1;
    std::vector box(layers, std::vector(rows, std::vector<int>(cols)));
    std::queue<Place> ripe;
    for (int layer = 0; layer < layers; layer++) {
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (std::scanf("%d", &box[layer][row][col]) != 1) return 1;
                if (box[layer][row][col] == 1) ripe.push({layer, row, col});
            }
        }
    }
    const std::vector<Place> steps = {{0, 0, 1}, {0, 0, -1}, {0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}};
    // A ripe cell holds its day plus one.
    int days = 0;
    const auto spread = [&](std::queue<Place> front) {
        for (; !front.empty(); front.pop()) {
            const auto [layer, row, col] = front.front();
            for (const auto& [up, down, right] : steps) {
                const int l = layer + up, r = row + down, c = col + right;
                if (l < 0 || l >= layers || r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (box[l][r][c] != 0) continue;
                box[l][r][c] = box[layer][row][col] + 1;
                days = std::max(days, box[layer][row][col]);
                front.push({l, r, c});
            }
        }
    };
    spread(ripe);
    for (const auto& layer : box) {
        for (const auto& row : layer) {
            if (std::count(row.begin(), row.end(), 0) > 0) days = -1;
        }
    }
    std::printf("%d\n", days);
}
