// Plays the game second by second, with the snake in a queue.
#include <cstdio>
#include <deque>
#include <map>
#include <utility>

static const int down[4] = {0, 1, 0, -1}, right[4] = {1, 0, -1, 0};
static bool apple[101][101], body[101][101];

int main() {
    int side, count;
    if (std::scanf("%d %d", &side, &count) != 2) return 1;
    for (int row, col; count-- > 0 && std::scanf("%d %d", &row, &col) == 2;) apple[row - 1][col - 1] = true;
    if (std::scanf("%d", &count) != 1) return 1;
    std::map<int, char> turns;
    char letter;
    for (int when; count-- > 0 && std::scanf("%d %c", &when, &letter) == 2;) turns[when] = letter;

    std::deque<std::pair<int, int>> snake{{0, 0}};
    body[0][0] = true;
    int time = 0, heading = 0;
    while (true) {
        if (turns.count(time)) heading = (heading + (turns[time] == 'L' ? 3 : 1)) % 4;
        time++;
        const int row = snake.front().first + down[heading], col = snake.front().second + right[heading];
        if (row < 0 || row >= side || col < 0 || col >= side) break;
        if (body[row][col]) break;
        if (!apple[row][col]) {
            body[snake.back().first][snake.back().second] = false;
            snake.pop_back();
        }
        apple[row][col] = false;
        body[row][col] = true;
        snake.push_front({row, col});
    }
    std::printf("%d\n", time);
}
