// Coins as a learner writes it: breadth-first search over pairs of cells.
#include <cstdio>
#include <queue>
#include <tuple>
#include <vector>

const int DOWN[4] = {0, 1, 0, -1}, RIGHT[4] = {1, 0, -1, 0};
int rows, cols;
char board[20][21];
bool seen[400][400];

// Where a coin ends up, or -1 if it falls.
int press(int cell, int way) {
    int row = cell / cols + DOWN[way], col = cell % cols + RIGHT[way];
    if (row < 0 || row >= rows || col < 0 || col >= cols) return -1;
    return board[row][col] == '#' ? cell : row * cols + col;
}

int search(const std::vector<int>& coins) {
    std::queue<std::tuple<int, int, int>> queue;
    for (queue.emplace(coins[0], coins[1], 0); !queue.empty(); queue.pop()) {
        auto [first, second, presses] = queue.front();
        for (int way = 0; way < 4 && presses < 10; way++) {
            int a = press(first, way), b = press(second, way);
            if ((a < 0) != (b < 0)) return presses + 1;
            if (a < 0 || seen[a][b]) continue;
            seen[a][b] = true;
            queue.emplace(a, b, presses + 1);
        }
    }
    return -1;
}

int main() {
    std::vector<int> coins;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 0; row < rows; row++) {
        if (scanf("%20s", board[row]) != 1) return 1;
        for (int col = 0; col < cols; col++)
            if (board[row][col] == 'o') coins.push_back(row * cols + col);
    }
    printf("%d\n", search(coins));
}
