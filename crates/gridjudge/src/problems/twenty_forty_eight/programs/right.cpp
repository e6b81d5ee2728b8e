// Tries all four directions at each of five moves, each on its own copy of the board.
#include <algorithm>
#include <array>
#include <cstdio>

using Board = std::array<std::array<int, 20>, 20>;
enum Way { UP, DOWN, LEFT, RIGHT };

static int side, best;

// The cell of a row or column that is `far` from the side moved towards.
static int& cell(Board& board, Way way, int line, int far) {
    const int along = way == UP || way == LEFT ? far : side - 1 - far;
    return way == UP || way == DOWN ? board[along][line] : board[line][along];
}

static void slide(Board& board, Way way) {
    for (int line = 0; line < side; line++) {
        int blocks[20] = {}, count = 0;
        bool may_join = false;
        for (int far = 0; far < side; far++) {
            const int block = cell(board, way, line, far);
            if (block == 0) continue;
            if (may_join && blocks[count - 1] == block) {
                blocks[count - 1] *= 2;
                best = std::max(best, 2 * block);
                may_join = false;
            } else {
                blocks[count++] = block;
                may_join = true;
            }
        }
        for (int far = 0; far < side; far++) cell(board, way, line, far) = blocks[far];
    }
}

static void explore(Board& board, int moves) {
    if (moves == 5) return;
    for (const Way way : {UP, DOWN, LEFT, RIGHT}) {
        Board next = board;
        slide(next, way);
        explore(next, moves + 1);
    }
}

int main() {
    if (std::scanf("%d", &side) != 1) return 1;
    Board board{};
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (std::scanf("%d", &board[row][col]) != 1) return 1;
            best = std::max(best, board[row][col]);
        }
    }
    explore(board, 0);
    std::printf("%d\n", best);
}
