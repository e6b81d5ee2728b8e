// A queue of cells for each meal, and LINQ for the tie-break.
using System;
using System.Collections.Generic;
using System.Linq;

class Program {
    static void Main() {
        int n = int.Parse(Console.ReadLine());
        int[] sea = Enumerable.Range(0, n).SelectMany(_ => Console.ReadLine().Split(' ').Select(int.Parse)).ToArray();
        int shark = Array.IndexOf(sea, 9), size = 2, eaten = 0, time = 0;
        while (true) {
            sea[shark] = 0;
            var distance = new Dictionary<int, int> { [shark] = 0 };
            var queue = new Queue<int>(new[] { shark });
            while (queue.Count > 0) {
                int cell = queue.Dequeue(), col = cell % n;
                foreach (int next in new[] { cell - n, cell + n, col > 0 ? cell - 1 : -1, col < n - 1 ? cell + 1 : -1 }) {
                    if (next < 0 || next >= n * n || sea[next] > size || distance.ContainsKey(next)) continue;
                    distance[next] = distance[cell] + 1;
                    queue.Enqueue(next);
                }
            }
            var food = distance.Keys.Where(cell => sea[cell] > 0 && sea[cell] < size).ToList();
            if (food.Count == 0) break;
            shark = food.OrderBy(cell => distance[cell]).ThenBy(cell => cell).First();
            time += distance[shark];
            if (++eaten == size) { size++; eaten = 0; }
        }
        Console.WriteLine(time);
    }
}
