// Backtracks with the used letters as bits, and skips a cell that was just searched with the same ones.
#include <algorithm>
#include <cstdio>

static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
static int rows, cols, best, used, last_used[20][20];
static char board[20][21];

static int bit(int row, int col) { return 1 << (board[row][col] - 'A'); }

static void walk(int row, int col, int cells) {
    best = std::max(best, cells);
    for (int way = 0; way < 4; way++) {
        const int r = row + down[way], c = col + right[way];
        if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
        if ((used & bit(r, c)) || last_used[r][c] == (used | bit(r, c))) continue;
        used |= bit(r, c);
        last_used[r][c] = used;
        walk(r, c, cells + 1);
        used ^= bit(r, c);
    }
}

int main() {
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 0; row < rows; row++) {
        if (std::scanf("%20s", board[row]) != 1) return 1;
    }
    used = bit(0, 0);
    walk(0, 0, 1);
    std::printf("%d\n", best);
}
