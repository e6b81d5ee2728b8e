// A queue of cells for each meal, read with readLine.
fun main() {
    val n = readLine()!!.trim().toInt()
    val sea = Array(n) { readLine()!!.trim().split(" ").map(String::toInt).toIntArray() }
    var shark = (0 until n * n).first { sea[it / n][it % n] == 9 }
    var size = 2
    var eaten = 0
    var time = 0
    while (true) {
        sea[shark / n][shark % n] = 0
        val distance = hashMapOf(shark to 0)
        val queue = ArrayDeque(listOf(shark))
        while (queue.isNotEmpty()) {
            val cell = queue.removeFirst()
            for ((down, right) in listOf(-1 to 0, 1 to 0, 0 to -1, 0 to 1)) {
                val row = cell / n + down
                val col = cell % n + right
                if (row !in 0 until n || col !in 0 until n || sea[row][col] > size) continue
                if (distance.putIfAbsent(row * n + col, distance.getValue(cell) + 1) == null) queue.add(row * n + col)
            }
        }
        val food = distance.keys.filter { sea[it / n][it % n] in 1 until size }
        shark = food.minByOrNull { distance.getValue(it) * n * n + it } ?: break
        time += distance.getValue(shark)
        if (++eaten == size) {
            size++
            eaten = 0
        }
    }
    println(time)
}
