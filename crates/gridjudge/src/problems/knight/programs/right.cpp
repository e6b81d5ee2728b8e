// Finds the knight's fewest moves by a breadth-first search.
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;

static const int DOWN[8] = {1, 2, 2, 1, -1, -2, -2, -1};
static const int RIGHT[8] = {2, 1, -1, -2, -2, -1, 1, 2};

static int fewest_moves(int side, Cell start, Cell goal) {
    if (start == goal) return 0;
    std::vector moves(side, std::vector<int>(side, -1));
    moves[start.first][start.second] = 0;
    for (std::queue<Cell> queue({start}); !queue.empty(); queue.pop()) {
        const auto [row, col] = queue.front();
        for (int way = 0; way < 8; way++) {
            const int r = row + DOWN[way], c = col + RIGHT[way];
            if (r < 0 || r >= side || c < 0 || c >= side) continue;
            if (Cell{r, c} == goal) return moves[row][col] + 1;
            if (moves[r][c] >= 0) continue;
            moves[r][c] = moves[row][col] + 1;
            queue.push({r, c});
        }
    }
    return -1;
}

int main() {
    int cases;
    std::cin >> cases;
    while (cases-- > 0) {
        int side;
        Cell start, goal;
        std::cin >> side >> start.first >> start.second >> goal.first >> goal.second;
        std::cout << fewest_moves(side, start, goal) << '\n';
    }
}
