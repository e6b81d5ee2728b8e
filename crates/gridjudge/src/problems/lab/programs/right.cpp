// Tries every three walls, and spreads the virus on a copy of the lab for each.
#include <algorithm>
#include <array>
#include <cstdio>

using Map = std::array<std::array<int, 8>, 8>;

static int rows, cols, best;
static Map lab;

// Turns the empty cells that can be reached from here into virus, and counts them.
static int spread(Map& map, int row, int col) {
    static const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    int taken = 0;
    for (int way = 0; way < 4; way++) {
        const int r = row + down[way], c = col + right[way];
        if (r < 0 || r >= rows || c < 0 || c >= cols || map[r][c] != 0) continue;
        map[r][c] = 2;
        taken += 1 + spread(map, r, c);
    }
    return taken;
}

static int safe_cells() {
    Map map = lab;
    for (int cell = 0; cell < rows * cols; cell++) {
        if (lab[cell / cols][cell % cols] != 2) continue;
        spread(map, cell / cols, cell % cols);
    }
    int safe = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (map[row][col] == 0) safe++;
        }
    }
    return safe;
}

static void build(int walls, int first_row, int first_col) {
    if (walls == 3) {
        best = std::max(best, safe_cells());
        return;
    }
    for (int row = first_row; row < rows; row++) {
        for (int col = row == first_row ? first_col : 0; col < cols; col++) {
            if (lab[row][col] != 0) continue;
            lab[row][col] = 1;
            build(walls + 1, row, col);
            lab[row][col] = 0;
        }
    }
}

int main() {
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (std::scanf("%d", &lab[row][col]) != 1) return 1;
        }
    }
    build(0, 0, 0);
    std::printf("%d\n", best);
}
