// One flat array with a margin, and a day for each round of the queue.
import java.io.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int m = next(), n = next(), h = next(), head = 0, tail = 0, left = 0, days = 0;
        boolean[] unripe = new boolean[102 * 102 * 102];
        int[] queue = new int[m * n * h], steps = {1, -1, 102, -102, 102 * 102, -102 * 102};
        for (int i = 0; i < m * n * h; i++) {
            int at = ((i / m / n + 1) * 102 + i / m % n + 1) * 102 + i % m + 1, cell = next();
            unripe[at] = cell == 0;
            if (cell == 0) left++;
            if (cell == 1) queue[tail++] = at;
        }
        for (; left > 0 && head < tail; days++) {
            for (int end = tail; head < end; head++) {
                for (int step : steps) {
                    int to = queue[head] + step;
                    if (!unripe[to]) continue;
                    unripe[to] = false;
                    left--;
                    queue[tail++] = to;
                }
            }
        }
        System.out.println(left > 0 ? -1 : days);
    }
}
