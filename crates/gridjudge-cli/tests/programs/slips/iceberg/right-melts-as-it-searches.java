// Melts each cell as the search visits it. The visited mark keeps it from counting as water that year.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken()), m = Integer.parseInt(words.nextToken());
        int[][] sea = new int[n][m];
        for (int[] row : sea) {
            words = new StringTokenizer(in.readLine());
            for (int j = 0; j < m; j++) row[j] = Integer.parseInt(words.nextToken());
        }
        int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};
        for (int year = 0; ; year++) {
            boolean[][] visited = new boolean[n][m];
            int pieces = 0;
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < m; j++) {
                    if (sea[i][j] == 0 || visited[i][j]) continue;
                    pieces++;
                    visited[i][j] = true;
                    Queue<int[]> queue = new ArrayDeque<>();
                    for (int[] at = {i, j}; at != null; at = queue.poll()) {
                        for (int k = 0; k < 4; k++) {
                            int x = at[0] + dx[k], y = at[1] + dy[k];
                            if (visited[x][y]) continue;
                            if (sea[x][y] > 0) {
                                visited[x][y] = true;
                                queue.add(new int[] {x, y});
                            } else if (sea[at[0]][at[1]] > 0) {
                                sea[at[0]][at[1]]--;
                            }
                        }
                    }
                }
            }
            if (pieces != 1) {
                System.out.println(pieces == 0 ? 0 : year);
                return;
            }
        }
    }
}
