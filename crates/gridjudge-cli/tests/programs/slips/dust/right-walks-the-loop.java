// Gathers each cell's dust from its neighbours, and walks each loop by turning at the edge.
import java.util.Scanner;

public class Main {
    static int rows, cols;
    static int[][] a;

    static boolean inside(int r, int c) {
        return r >= 0 && r < rows && c >= 0 && c < cols;
    }

    static void blow(int start, int sign) {
        int[] dr = {0, sign, 0, -sign}, dc = {1, 0, -1, 0};
        for (int r = start, c = 1, d = 0, carried = 0; a[r][c] != -1; r += dr[d], c += dc[d]) {
            int here = a[r][c];
            a[r][c] = carried;
            carried = here;
            if (!inside(r + dr[d], c + dc[d])) d++;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        int t = in.nextInt(), top = 0, total = 2;
        a = new int[rows][cols];
        for (int[] row : a) for (int c = 0; c < cols; c++) row[c] = in.nextInt();
        while (a[top][0] != -1) top++;
        int[][] steps = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        while (t-- > 0) {
            int[][] next = new int[rows][cols];
            for (int r = 0; r < rows; r++) {
                for (int c = 0; c < cols; c++) {
                    next[r][c] = a[r][c];
                    for (int[] step : steps) {
                        int nr = r + step[0], nc = c + step[1];
                        if (inside(nr, nc) && a[r][c] != -1 && a[nr][nc] != -1) next[r][c] += a[nr][nc] / 5 - a[r][c] / 5;
                    }
                }
            }
            a = next;
            blow(top, -1);
            blow(top + 1, 1);
        }
        for (int[] row : a) for (int cell : row) total += cell;
        System.out.println(total);
    }
}
