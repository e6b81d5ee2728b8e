/* Plain C with scanf: a full search before each meal. Other tests wrap this program. */
#include <stdio.h>
#include <string.h>

int n, sea[20][20], distance[20][20];

void search(int start, int size) {
    static const int down[] = {-1, 0, 0, 1}, right[] = {0, -1, 1, 0};
    int queue[400], head = 0, tail = 0;
    memset(distance, -1, sizeof distance);
    distance[start / n][start % n] = 0;
    queue[tail++] = start;
    while (head < tail) {
        int row = queue[head] / n, col = queue[head] % n;
        head++;
        for (int way = 0; way < 4; way++) {
            int r = row + down[way], c = col + right[way];
            if (r < 0 || r >= n || c < 0 || c >= n || distance[r][c] >= 0 || sea[r][c] > size) continue;
            distance[r][c] = distance[row][col] + 1;
            queue[tail++] = r * n + c;
        }
    }
}

int answer(void) {
    int shark = 0, size = 2, eaten = 0, time = 0;
    scanf("%d", &n);
    for (int cell = 0; cell < n * n; cell++) {
        scanf("%d", &sea[cell / n][cell % n]);
        if (sea[cell / n][cell % n] == 9) shark = cell;
    }
    for (;;) {
        int nearest = 1000;
        sea[shark / n][shark % n] = 0;
        search(shark, size);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (sea[r][c] && sea[r][c] < size && distance[r][c] > 0 && distance[r][c] < nearest)
                    nearest = distance[r][c], shark = r * n + c;
        if (nearest == 1000) return time;
        time += nearest;
        if (++eaten == size) size++, eaten = 0;
    }
}

int main(void) {
    printf("%d\n", answer());
    return 0;
}
