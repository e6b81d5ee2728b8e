// Builds the walls in every order, and spreads the virus with a stack.
import java.util.*;

public class Main {
    static int rows, cols, best;
    static int[] lab;

    static void build(int walls) {
        if (walls == 3) {
            best = Math.max(best, safe(lab.clone()));
            return;
        }
        for (int at = 0; at < lab.length; at++) {
            if (lab[at] != 0) continue;
            lab[at] = 1;
            build(walls + 1);
            lab[at] = 0;
        }
    }

    static int safe(int[] map) {
        int[] stack = new int[map.length];
        int size = 0, safe = 0;
        for (int at = 0; at < map.length; at++) {
            if (map[at] == 2) stack[size++] = at;
            if (map[at] == 0) safe++;
        }
        while (size > 0) {
            int at = stack[--size];
            for (int next : new int[] {at - cols, at + cols, at % cols > 0 ? at - 1 : -1, (at + 1) % cols > 0 ? at + 1 : -1}) {
                if (next < 0 || next >= map.length || map[next] != 0) continue;
                map[next] = 2;
                stack[size++] = next;
                safe--;
            }
        }
        return safe;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        lab = new int[rows * cols];
        for (int at = 0; at < lab.length; at++) lab[at] = in.nextInt();
        build(0);
        System.out.println(best);
    }
}
