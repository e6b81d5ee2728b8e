// Keeps the die as two rings of four faces, which share the top and the bottom.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), x = in.nextInt(), y = in.nextInt(), k = in.nextInt();
        int[][] map = new int[n][m];
        for (int[] row : map) for (int j = 0; j < m; j++) row[j] = in.nextInt();
        List<Integer> across = Arrays.asList(0, 0, 0, 0), along = Arrays.asList(0, 0, 0, 0);
        StringBuilder out = new StringBuilder();
        while (k-- > 0) {
            int order = in.nextInt(), sign = order == 1 || order == 4 ? 1 : -1;
            int nx = order > 2 ? x + sign : x, ny = order > 2 ? y : y + sign;
            if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
            x = nx;
            y = ny;
            List<Integer> turned = order > 2 ? along : across, other = order > 2 ? across : along;
            Collections.rotate(turned, sign);
            if (map[x][y] == 0) {
                map[x][y] = turned.get(2);
            } else {
                turned.set(2, map[x][y]);
                map[x][y] = 0;
            }
            other.set(0, turned.get(0));
            other.set(2, turned.get(2));
            out.append(turned.get(0)).append('\n');
        }
        System.out.print(out);
    }
}
