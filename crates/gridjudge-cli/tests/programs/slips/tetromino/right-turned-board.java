// Keeps five shapes as they are, and turns and mirrors the board.
import java.io.*;

public class Main {
    static final int[][] SHAPES = {
        {0, 0, 0, 1, 0, 2, 0, 3}, {0, 0, 0, 1, 1, 0, 1, 1}, {0, 0, 1, 0, 2, 0, 2, 1},
        {0, 0, 1, 0, 1, 1, 2, 1}, {0, 0, 0, 1, 0, 2, 1, 1},
    };

    static int next(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        int[][] board = new int[next(in)][next(in)];
        for (int[] row : board) for (int col = 0; col < row.length; col++) row[col] = next(in);
        int best = 0;
        for (int view = 0; view < 8; view++) {
            int rows = board.length, cols = board[0].length;
            int[][] turned = new int[cols][rows];
            for (int row = 0; row < rows; row++) {
                for (int col = 0; col < cols; col++) {
                    turned[col][view == 3 ? row : rows - 1 - row] = board[row][col];
                    for (int[] shape : SHAPES) {
                        int sum = 0;
                        for (int at = 0; at < 8; at += 2) {
                            int r = row + shape[at], c = col + shape[at + 1];
                            sum += r < rows && c < cols ? board[r][c] : -4000;
                        }
                        best = Math.max(best, sum);
                    }
                }
            }
            board = turned;
        }
        System.out.println(best);
    }
}
