// Searches from both corners up to the walls, and joins the two searches at the best cell.
import java.io.*;
import java.util.*;

public class Main {
    static int n, m;
    static char[][] map;

    static int[][] lengths(int firstRow, int firstCol) {
        int[][] length = new int[n][m];
        int[] down = {1, -1, 0, 0}, right = {0, 0, 1, -1};
        length[firstRow][firstCol] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int[] at = {firstRow, firstCol}; at != null; at = queue.poll()) {
            for (int way = 0; way < 4; way++) {
                int r = at[0] + down[way], c = at[1] + right[way];
                if (r < 0 || c < 0 || r >= n || c >= m || length[r][c] > 0) continue;
                length[r][c] = length[at[0]][at[1]] + 1;
                if (map[r][c] == '0') queue.add(new int[] {r, c});
            }
        }
        return length;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] sides = in.readLine().split(" ");
        n = Integer.parseInt(sides[0]);
        m = Integer.parseInt(sides[1]);
        map = new char[n][];
        for (int row = 0; row < n; row++) map[row] = in.readLine().toCharArray();
        int[][] there = lengths(0, 0), back = lengths(n - 1, m - 1);
        int best = -1;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) {
                int cells = there[row][col] + back[row][col] - 1;
                if (there[row][col] > 0 && back[row][col] > 0 && (best < 0 || cells < best)) best = cells;
            }
        }
        System.out.println(best);
    }
}
