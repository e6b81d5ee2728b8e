// An object for each tomato in a linked list, and a count of the unripe ones.
import java.io.*;
import java.util.*;

public class Main {
    static class Tomato {
        final int row, col, day;

        Tomato(int row, int col, int day) {
            this.row = row;
            this.col = col;
            this.day = day;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int m = Integer.parseInt(line.nextToken()), n = Integer.parseInt(line.nextToken());
        int[][] box = new int[n][m];
        Queue<Tomato> queue = new LinkedList<>();
        int unripe = 0, days = 0;
        for (int row = 0; row < n; row++) {
            line = new StringTokenizer(in.readLine());
            for (int col = 0; col < m; col++) {
                box[row][col] = Integer.parseInt(line.nextToken());
                if (box[row][col] == 0) unripe++;
                if (box[row][col] == 1) queue.add(new Tomato(row, col, 0));
            }
        }
        int[] down = {1, -1, 0, 0}, right = {0, 0, 1, -1};
        while (!queue.isEmpty()) {
            Tomato ripe = queue.poll();
            days = ripe.day;
            for (int way = 0; way < 4; way++) {
                int r = ripe.row + down[way], c = ripe.col + right[way];
                if (r < 0 || c < 0 || r >= n || c >= m || box[r][c] != 0) continue;
                box[r][c] = 1;
                unripe--;
                queue.add(new Tomato(r, c, days + 1));
            }
        }
        System.out.println(unripe > 0 ? -1 : days);
    }
}
