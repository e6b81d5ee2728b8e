// Has no board: the apples are a set, and the snake is a list.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        Set<Integer> apples = new HashSet<>();
        for (int k = in.nextInt(); k > 0; k--) apples.add(in.nextInt() * 1000 + in.nextInt());
        char[] turn = new char[10200];
        for (int l = in.nextInt(); l > 0; l--) turn[in.nextInt()] = in.next().charAt(0);
        LinkedList<Integer> snake = new LinkedList<>(List.of(1001));
        int r = 1, c = 1, dr = 0, dc = 1;
        for (int time = 1; ; time++) {
            r += dr;
            c += dc;
            if (r < 1 || c < 1 || r > n || c > n || snake.contains(r * 1000 + c)) {
                System.out.println(time);
                return;
            }
            snake.addFirst(r * 1000 + c);
            if (!apples.remove(r * 1000 + c)) snake.removeLast();
            if (turn[time] != 0) {
                int sign = turn[time] == 'D' ? 1 : -1, old = dr;
                dr = sign * dc;
                dc = -sign * old;
            }
        }
    }
}
