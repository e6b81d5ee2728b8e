// Rings of cells around the shark, read through a buffer.
package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
)

func nextMeal(sea []int, n, shark, size int) (meal, distance int) {
	seen := map[int]bool{shark: true}
	for ring := []int{shark}; len(ring) > 0; distance++ {
		sort.Ints(ring)
		var next []int
		for _, cell := range ring {
			if sea[cell] > 0 && sea[cell] < size {
				return cell, distance
			}
			for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				row, col := cell/n+step[0], cell%n+step[1]
				if row >= 0 && row < n && col >= 0 && col < n && !seen[row*n+col] && sea[row*n+col] <= size {
					seen[row*n+col] = true
					next = append(next, row*n+col)
				}
			}
		}
		ring = next
	}
	return shark, 0
}

func main() {
	reader := bufio.NewReader(os.Stdin)
	var n, shark int
	fmt.Fscan(reader, &n)
	sea := make([]int, n*n)
	for cell := range sea {
		fmt.Fscan(reader, &sea[cell])
		if sea[cell] == 9 {
			shark = cell
		}
	}
	size, eaten, time := 2, 0, 0
	for distance := -1; distance != 0; time += distance {
		sea[shark] = 0
		shark, distance = nextMeal(sea, n, shark, size)
		if eaten++; eaten == size {
			size, eaten = size+1, 0
		}
	}
	fmt.Println(time)
}
