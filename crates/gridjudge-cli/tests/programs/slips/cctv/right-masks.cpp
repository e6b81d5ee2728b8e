// Keeps the cells that a rotation sees as the bits of one number.
#include <cstdio>

typedef unsigned long long Mask;
const int DR[4] = {-1, 0, 1, 0}, DC[4] = {0, 1, 0, -1};
const int SHAPE[6] = {0, 1, 5, 3, 7, 15};
int n, m, count, best = 64, office[8][8];
Mask empty, views[8][4];

Mask ray(int r, int c, int d) {
    Mask cells = 0;
    for (; r >= 0 && r < n && c >= 0 && c < m && office[r][c] != 6; r += DR[d], c += DC[d])
        cells |= 1ULL << (r * m + c);
    return cells & empty;
}

void turn(int i, Mask seen) {
    int blind = __builtin_popcountll(empty & ~seen);
    if (i == count) {
        if (blind < best) best = blind;
        return;
    }
    for (int t = 0; t < 4; t++) turn(i + 1, seen | views[i][t]);
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            scanf("%d", &office[r][c]);
            if (office[r][c] == 0) empty |= 1ULL << (r * m + c);
        }
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (office[r][c] % 6 == 0) continue;
            for (int t = 0; t < 4; t++)
                for (int d = 0; d < 4; d++)
                    if (SHAPE[office[r][c]] >> d & 1) views[count][t] |= ray(r, c, (d + t) % 4);
            count++;
        }
    turn(0, 0);
    printf("%d\n", best);
}
