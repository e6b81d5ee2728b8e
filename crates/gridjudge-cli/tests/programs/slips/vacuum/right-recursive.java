// Makes one call a move.
import java.util.Scanner;

public class Main {
    static int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
    static int[][] map;
    static int count = 1;

    static void clean(int r, int c, int d) {
        map[r][c] = -1;
        for (int i = 0; i < 4; i++) {
            d = (d + 3) % 4;
            if (map[r + dr[d]][c + dc[d]] == 0) {
                count++;
                clean(r + dr[d], c + dc[d], d);
                return;
            }
        }
        if (map[r - dr[d]][c - dc[d]] != 1) clean(r - dr[d], c - dc[d], d);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), r = in.nextInt(), c = in.nextInt(), d = in.nextInt();
        map = new int[n][m];
        for (int[] row : map) for (int j = 0; j < m; j++) row[j] = in.nextInt();
        clean(r, c, d);
        System.out.println(count);
    }
}
