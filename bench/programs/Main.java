// Coins as a learner writes it: breadth-first search over pairs of cells.
import java.io.*;
import java.util.*;

public class Main {
    static int rows, cols;
    static char[][] board;

    /** Where a coin ends up, or -1 if it falls. */
    static int press(int cell, int[] way) {
        int row = cell / cols + way[0], col = cell % cols + way[1];
        if (row < 0 || row >= rows || col < 0 || col >= cols) return -1;
        return board[row][col] == '#' ? cell : row * cols + col;
    }

    static int search(int first, int second) {
        boolean[][] seen = new boolean[400][400];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {first, second, 0});
        while (!queue.isEmpty() && queue.peek()[2] < 10) {
            int[] now = queue.poll();
            for (int[] way : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int a = press(now[0], way), b = press(now[1], way);
                if ((a < 0) != (b < 0)) return now[2] + 1;
                if (a < 0 || seen[a][b]) continue;
                seen[a][b] = true;
                queue.add(new int[] {a, b, now[2] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(in.readLine());
        rows = Integer.parseInt(sizes.nextToken());
        cols = Integer.parseInt(sizes.nextToken());
        board = new char[rows][];
        List<Integer> coins = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            board[row] = in.readLine().toCharArray();
            for (int col = 0; col < cols; col++) if (board[row][col] == 'o') coins.add(row * cols + col);
        }
        System.out.println(search(coins.get(0), coins.get(1)));
    }
}
