// Wrong: rays to the left and up start at the border and run toward the camera.
#include <cstdio>

const int SIDE = 8, WALL = 6;
// For each kind, its rotations as sets of right (1), down (2), left (4) and up (8), ended by 0.
const int SIGHTS[6][5] = {{}, {1, 2, 4, 8}, {5, 10}, {3, 6, 12, 9}, {7, 14, 13, 11}, {15}};

struct Camera {
    int row, col, kind;
};

int n, m, count, best = SIDE * SIDE;
int office[SIDE][SIDE], watchers[SIDE][SIDE];
Camera cameras[8];

// Adds `change` to the watchers of every cell that the camera sees.
void watch(Camera camera, int sight, int change) {
    int row = camera.row, col = camera.col;
    if (sight & 1)
        for (int c = col + 1; c < m && office[row][c] != WALL; c++) watchers[row][c] += change;
    if (sight & 2)
        for (int r = row + 1; r < n && office[r][col] != WALL; r++) watchers[r][col] += change;
    if (sight & 4)
        for (int c = 0; c < col && office[row][c] != WALL; c++) watchers[row][c] += change;
    if (sight & 8)
        for (int r = 0; r < row && office[r][col] != WALL; r++) watchers[r][col] += change;
}

int blind_cells() {
    int blind = 0;
    for (int row = 0; row < n; row++)
        for (int col = 0; col < m; col++) blind += office[row][col] == 0 && watchers[row][col] == 0;
    return blind;
}

void turn(int index) {
    if (index == count) {
        int blind = blind_cells();
        if (blind < best) best = blind;
        return;
    }
    Camera camera = cameras[index];
    for (const int *sight = SIGHTS[camera.kind]; *sight; sight++) {
        watch(camera, *sight, 1);
        turn(index + 1);
        watch(camera, *sight, -1);
    }
}

int main() {
    scanf("%d %d", &n, &m);
    for (int row = 0; row < n; row++)
        for (int col = 0; col < m; col++) {
            scanf("%d", &office[row][col]);
            int cell = office[row][col];
            if (cell != 0 && cell != WALL) cameras[count++] = {row, col, cell};
        }
    turn(0);
    printf("%d\n", best);
}
