// Wrong: each camera in turn takes its own best rotation.
#include <cstdio>

const int SIDE = 8, WALL = 6;
// Right, down, left, up.
const int DR[4] = {0, 1, 0, -1}, DC[4] = {1, 0, -1, 0};
// For each kind, its rotations as sets of directions, ended by 0.
const int SIGHTS[6][5] = {{}, {1, 2, 4, 8}, {5, 10}, {3, 6, 12, 9}, {7, 14, 13, 11}, {15}};

struct Camera {
    int row, col, kind;
};

int n, m, count;
int office[SIDE][SIDE], watchers[SIDE][SIDE];
Camera cameras[8];

bool inside(int row, int col) { return row >= 0 && row < n && col >= 0 && col < m; }

// Adds `change` to the watchers of every cell that the camera sees.
void watch(Camera camera, int sight, int change) {
    for (int d = 0; d < 4; d++) {
        if (!(sight >> d & 1)) continue;
        int row = camera.row + DR[d], col = camera.col + DC[d];
        for (; inside(row, col) && office[row][col] != WALL; row += DR[d], col += DC[d])
            watchers[row][col] += change;
    }
}

int blind_cells() {
    int blind = 0;
    for (int row = 0; row < n; row++)
        for (int col = 0; col < m; col++) blind += office[row][col] == 0 && watchers[row][col] == 0;
    return blind;
}

void turn(Camera camera) {
    int best_sight = 0, fewest = SIDE * SIDE + 1;
    for (const int *sight = SIGHTS[camera.kind]; *sight; sight++) {
        watch(camera, *sight, 1);
        int blind = blind_cells();
        if (blind < fewest) fewest = blind, best_sight = *sight;
        watch(camera, *sight, -1);
    }
    watch(camera, best_sight, 1);
}

int main() {
    scanf("%d %d", &n, &m);
    for (int row = 0; row < n; row++)
        for (int col = 0; col < m; col++) {
            scanf("%d", &office[row][col]);
            int cell = office[row][col];
            if (cell != 0 && cell != WALL) cameras[count++] = {row, col, cell};
        }
    for (int index = 0; index < count; index++) turn(cameras[index]);
    printf("%d\n", blind_cells());
}
