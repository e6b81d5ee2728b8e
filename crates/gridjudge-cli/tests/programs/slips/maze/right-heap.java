// Takes the nearest cell from a heap, and tests it only then.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        String[] maze = new String[n];
        for (int row = 0; row < n; row++) maze[row] = in.next();
        boolean[][] done = new boolean[n][m];
        PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(entry -> entry[0]));
        heap.add(new int[] {1, 0, 0});
        while (true) {
            int[] top = heap.poll();
            int cells = top[0], row = top[1], col = top[2];
            if (row < 0 || col < 0 || row >= n || col >= m || done[row][col] || maze[row].charAt(col) == '0') continue;
            if (row == n - 1 && col == m - 1) {
                System.out.println(cells);
                return;
            }
            done[row][col] = true;
            for (int by = -1; by <= 1; by += 2) {
                heap.add(new int[] {cells + 1, row + by, col});
                heap.add(new int[] {cells + 1, row, col + by});
            }
        }
    }
}
