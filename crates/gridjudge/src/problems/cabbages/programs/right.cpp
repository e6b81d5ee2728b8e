// Counts the groups of cabbages, by clearing one group at a time.
#include <cstdio>
#include <utility>
#include <vector>

static int rows, cols;
static std::vector<std::vector<bool>> field;

static void clear_group(int row, int col) {
    field[row][col] = false;
    for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        const int r = row + down, c = col + right;
        if (r >= 0 && r < rows && c >= 0 && c < cols && field[r][c]) clear_group(r, c);
    }
}

int main() {
    int cases, count;
    if (std::scanf("%d", &cases) != 1) return 1;
    while (cases-- > 0 && std::scanf("%d %d %d", &cols, &rows, &count) == 3) {
        field.assign(rows, std::vector<bool>(cols));
        for (int col, row; count-- > 0 && std::scanf("%d %d", &col, &row) == 2;) field[row][col] = true;
        int groups = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (!field[row][col]) continue;
                groups++;
                clear_group(row, col);
            }
        }
        std::printf("%d\n", groups);
    }
}
