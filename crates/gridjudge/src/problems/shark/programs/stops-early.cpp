// Wrong: it stops once any edible fish is out of reach.
#include <cstdio>

const int SIDE = 20;
const int DR[4] = {-1, 0, 0, 1}, DC[4] = {0, -1, 1, 0};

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
    bool seen[SIDE][SIDE] = {};
    Cell queue[SIDE * SIDE], meal = {};
    int head = 0, tail = 0;
    seen[shark.row][shark.col] = true;
    queue[tail++] = {shark.row, shark.col, 0};
    while (head < tail) {
        Cell here = queue[head++];
        for (int d = 0; d < 4; d++) {
            Cell next = {here.row + DR[d], here.col + DC[d], here.distance + 1};
            if (next.row < 0 || next.row >= n || next.col < 0 || next.col >= n) continue;
            int fish = sea[next.row][next.col];
            if (seen[next.row][next.col] || fish > size) continue;
            seen[next.row][next.col] = true;
            queue[tail++] = next;
            if (edible(fish) && (meal.distance == 0 || comes_before(next, meal))) meal = next;
        }
    }
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            if (edible(sea[row][col]) && !seen[row][col]) return {};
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
