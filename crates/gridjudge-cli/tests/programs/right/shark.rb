# Rings of cells around the shark, read with gets.
n = gets.to_i
sea = Array.new(n) { gets.split.map(&:to_i) }.flatten
shark = sea.index(9)
size, eaten, time = 2, 0, 0
loop do
  sea[shark] = 0
  ring, seen, distance, meal = [shark], { shark => true }, 0, nil
  until ring.empty? || meal
    distance += 1
    ring = ring.flat_map { |cell| [cell - n, cell + n, cell % n > 0 ? cell - 1 : -1, cell % n < n - 1 ? cell + 1 : -1] }
    ring.select! { |cell| cell.between?(0, n * n - 1) && sea[cell] <= size && !seen[cell] && (seen[cell] = true) }
    meal = ring.select { |cell| sea[cell].between?(1, size - 1) }.min
  end
  break unless meal

  shark, time, eaten = meal, time + distance, eaten + 1
  size, eaten = size + 1, 0 if eaten == size
end
puts time
