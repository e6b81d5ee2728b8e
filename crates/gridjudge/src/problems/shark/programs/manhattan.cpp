// Wrong: larger fish do not lengthen or cut the path.
#include <cstdio>
#include <cstdlib>

const int SIDE = 20;

struct Cell {
    int row, col, distance;
};

int n, size = 2, sea[SIDE][SIDE];

bool edible(int fish) { return fish > 0 && fish < size; }

bool comes_before(Cell a, Cell b) {
    if (a.distance != b.distance) return a.distance < b.distance;
    return a.row != b.row ? a.row < b.row : a.col < b.col;
}

// The next meal. Its distance is 0 if there is none.
Cell next_meal(Cell shark) {
    Cell meal = {};
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) {
            Cell next = {row, col, abs(row - shark.row) + abs(col - shark.col)};
            if (edible(sea[row][col]) && (meal.distance == 0 || comes_before(next, meal))) meal = next;
        }
    return meal;
}

int main() {
    Cell shark = {};
    scanf("%d", &n);
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) {
            scanf("%d", &sea[row][col]);
            if (sea[row][col] == 9) shark = {row, col, 0};
        }
    sea[shark.row][shark.col] = 0;

    int time = 0, eaten = 0;
    while (true) {
        shark = next_meal(shark);
        if (shark.distance == 0) break;
        time += shark.distance;
        sea[shark.row][shark.col] = 0;
        if (++eaten == size) {
            size++;
            eaten = 0;
        }
    }
    printf("%d\n", time);
}
