// A queue on a field with a bare margin, indexed by column first.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
        for (int cases = next(); cases > 0; cases--) {
            boolean[][] field = new boolean[next() + 2][next() + 2];
            int[][] cabbages = new int[next()][];
            for (int i = 0; i < cabbages.length; i++) {
                cabbages[i] = new int[] {next() + 1, next() + 1};
                field[cabbages[i][0]][cabbages[i][1]] = true;
            }
            int groups = 0;
            for (int[] first : cabbages) {
                if (!field[first[0]][first[1]]) continue;
                groups++;
                Queue<int[]> queue = new LinkedList<>();
                for (int[] at = first; at != null; at = queue.poll()) {
                    for (int way = 0; way < 4; way++) {
                        int x = at[0] + dx[way], y = at[1] + dy[way];
                        if (field[x][y]) queue.add(new int[] {x, y});
                        field[x][y] = false;
                    }
                }
            }
            System.out.println(groups);
        }
    }
}
