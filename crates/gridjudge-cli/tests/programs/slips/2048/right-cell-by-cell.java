// Plays all 1,024 sequences from the start, sliding each block a cell at a time.
import java.util.*;

public class Main {
    static final int[] DOWN = {-1, 1, 0, 0}, RIGHT = {0, 0, -1, 1};

    static void move(int[][] board, int way) {
        int side = board.length;
        boolean[][] joined = new boolean[side][side];
        for (int count = 0; count < side * side; count++) {
            int at = way % 2 == 0 ? count : side * side - 1 - count;
            for (int row = at / side, col = at % side; board[row][col] > 0; ) {
                int r = row + DOWN[way], c = col + RIGHT[way];
                if (r < 0 || r >= side || c < 0 || c >= side) break;
                if (board[r][c] > 0 && (board[r][c] != board[row][col] || joined[r][c])) break;
                joined[r][c] = board[r][c] > 0;
                board[r][c] += board[row][col];
                board[row][col] = 0;
                if (joined[r][c]) break;
                row = r;
                col = c;
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int side = in.nextInt(), best = 0;
        int[][] given = new int[side][side];
        for (int[] row : given) for (int col = 0; col < side; col++) row[col] = in.nextInt();
        for (int code = 0; code < 1024; code++) {
            int[][] board = new int[side][];
            for (int row = 0; row < side; row++) board[row] = given[row].clone();
            for (int nth = 0; nth < 5; nth++) move(board, code >> 2 * nth & 3);
            for (int[] row : board) for (int block : row) best = Math.max(best, block);
        }
        System.out.println(best);
    }
}
