// Draws every walk of four cells, and makes each T from a cell and three of its neighbours.
#include <algorithm>
#include <cstdio>

static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
static int rows, cols, best, board[500][500];
static bool marked[500][500];

static bool inside(int row, int col) { return row >= 0 && row < rows && col >= 0 && col < cols; }

static void walk(int row, int col, int cells, int sum) {
    if (cells == 4) {
        best = std::max(best, sum);
        return;
    }
    for (int way = 0; way < 4; way++) {
        const int r = row + down[way], c = col + right[way];
        if (!inside(r, c) || marked[r][c]) continue;
        marked[r][c] = true;
        walk(r, c, cells + 1, sum + board[r][c]);
        marked[r][c] = false;
    }
}

static void try_t(int row, int col) {
    int arms = 0, sum = board[row][col], least = 1000;
    for (int way = 0; way < 4; way++) {
        const int r = row + down[way], c = col + right[way];
        if (!inside(r, c)) continue;
        arms++;
        sum += board[r][c];
        least = std::min(least, board[r][c]);
    }
    if (arms >= 3) best = std::max(best, arms == 4 ? sum - least : sum);
}

int main() {
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (std::scanf("%d", &board[row][col]) != 1) return 1;
        }
    }
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            marked[row][col] = true;
            walk(row, col, 1, board[row][col]);
            marked[row][col] = false;
            try_t(row, col);
        }
    }
    std::printf("%d\n", best);
}
