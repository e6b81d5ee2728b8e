title = Hungry Shark
summary = Follow a shark that always eats the nearest fish
rules =
    A shark of size 2 swims one cell a second: up, down, left or right. It can cross fish up to its own size, but not larger ones, and it can eat only fish that are strictly smaller. Eating takes no time and empties the cell.
    It always goes for the edible fish with the shortest path. Among equally near fish it takes the topmost, and among those the leftmost.
    After as many meals as its size it grows by one, and the count starts again. Growth has no cap. It stops when it can reach no edible fish.
    Find the time of its last meal.
meaning = `0` is an empty cell, `1` to `6` a fish of that size, and `9` the empty cell where the shark starts.
output = Print the time of the last meal in seconds, or `0` if there is none.
witness = A line for each meal: the fish's row and column, both from 0.
one-shark = expected exactly one shark (`9`)
not-square = the sea is { $rows } × { $cols }; expected a square
no-fish = there is no fish at { $pos }; rows and columns count from 0
too-large = the fish at { $pos } has size { $fish }, and a shark of size { $size } eats only smaller ones
out-of-reach = the shark cannot reach { $pos }
loses-tie = the fish at { $pos } ties with the one at { $right }, and ties go to the topmost, then the leftmost
not-nearest = the fish at { $pos } is not the nearest by path; the one at { $right } is { $distance } away
still-hungry = the shark can still eat the fish at { $pos }

family-random = Scattered fish of all sizes
family-full = A fish in every cell
family-sparse = A few fish, far apart
family-feast = Mostly small fish, so the shark grows large
family-ties = Several fish at the same distance, behind larger ones
family-ladder = Just enough fish of each size to grow, or one too few
family-maze = A maze whose walls are large fish
family-shuttle = A long corridor with food at alternate ends, for the longest times

mistake-first-found-title = It eats the first fish it finds
mistake-first-found-behaviour = Your program behaves as if the shark ate the first fish that its search meets.
mistake-first-found-rule = Among the nearest fish the shark takes the topmost, then the leftmost. No order of the four directions guarantees that.
mistake-first-found-fix = Finish the whole distance at which you first find food, then take the smallest (row, column) among those fish.

mistake-manhattan-title = Distance ignores larger fish
mistake-manhattan-behaviour = Your program behaves as if larger fish did not lengthen the shark's path.
mistake-manhattan-rule = The distance is the length of the shortest path around larger fish, and there may be no path at all.
mistake-manhattan-fix = Measure with a breadth-first search from the shark before each meal, not with the differences of rows and columns.

mistake-leftover-nine-title = The 9 stays on the board
mistake-leftover-nine-behaviour = Your program behaves as if the 9 stayed behind as a fish of size 9.
mistake-leftover-nine-rule = The 9 only shows where the shark starts. That cell is empty: it never blocks, and it is not food even at size 10.
mistake-leftover-nine-fix = Set the cell to 0 as soon as you have read the shark's position.

mistake-stops-early-title = It stops too soon
mistake-stops-early-behaviour = Your program behaves as if the shark stopped once any edible fish is out of reach.
mistake-stops-early-rule = The shark goes on for as long as it can reach at least one edible fish.
mistake-stops-early-fix = Skip the fish that your search did not reach, and stop only when it reached none.

mistake-meals-not-reset-title = The meal count is not reset
mistake-meals-not-reset-behaviour = Your program behaves as if the meal count carried on after growing.
mistake-meals-not-reset-rule = The count starts again at each size: 2 meals to reach size 3, then 3 more to reach size 4.
mistake-meals-not-reset-fix = Set the count to 0 where you add 1 to the size.

mistake-starts-at-one-title = The shark starts at size 1
mistake-starts-at-one-behaviour = Your program behaves as if the shark started at size 1: it never eats, and prints 0 on every board.
mistake-starts-at-one-rule = The shark starts at size 2, so it can eat fish of size 1.
mistake-starts-at-one-fix = Check the starting size. If it is 2, look for another reason why no meal is ever found or counted.

mistake-equal-blocks-title = Fish of its own size block
mistake-equal-blocks-behaviour = Your program behaves as if fish of the shark's own size blocked its way.
mistake-equal-blocks-rule = The shark cannot eat a fish of its own size, but it can swim through it.
mistake-equal-blocks-fix = Use two tests: `<=` to enter a cell, and `<` to eat.

mistake-eats-equal-title = It eats fish of its own size
mistake-eats-equal-behaviour = Your program behaves as if the shark ate fish of its own size.
mistake-eats-equal-rule = The shark eats only fish that are strictly smaller. One of its own size can only be crossed.
mistake-eats-equal-fix = Use two tests: `<` to eat, and `<=` to enter a cell.

mistake-left-before-top-title = Ties go by column first
mistake-left-before-top-behaviour = Your program behaves as if ties went to the leftmost fish before the topmost.
mistake-left-before-top-rule = Among the nearest fish the topmost wins. The column decides only within one row.
mistake-left-before-top-fix = Compare (distance, row, column), in that order. If you write x and y, check which of them is the row.

mistake-position-not-updated-title = The shark's position is not updated
mistake-position-not-updated-behaviour = Your program behaves as if each search started from the shark's old position, or from its old row or column.
mistake-position-not-updated-rule = The shark stays where it ate, and the next fish is the nearest one from there.
mistake-position-not-updated-fix = After each meal, set both of the shark's coordinates to the fish's. Check that you assign to the variables that the next search reads, and not to local copies.

mistake-eats-own-nine-title = The shark takes its own 9 for food
mistake-eats-own-nine-behaviour = Your program behaves as if the 9 moved with the shark, and counted as a fish once the shark has size 10.
mistake-eats-own-nine-rule = The 9 only shows where the shark starts. The shark keeps growing past 9, and its own cell is never food.
mistake-eats-own-nine-fix = Keep the shark's position in variables, and write no 9 on the board. Or count only the sizes 1 to 6 as fish.

advice-own-nine = On this board the shark grows to size 10. If you keep a 9 on the board where the shark is, that is then a smaller fish, which it eats for ever.

counter-size = Size
counter-meals = Meals

caption-start = The shark starts at { $pos } with size { $size }.
caption-nearest = The nearest food is at { $pos }, { $distance } away.
caption-topmost = { $count } fish are { $distance } away. { $pos } beats { $rival }: it is further up.
caption-leftmost = { $count } fish are { $distance } away. { $pos } beats { $rival }: same row, further left.
caption-picks = The model picks { $pos }, and counts it as { $distance } away.
caption-searches-from = The model searches from { $pos }, and not from where it ate.
caption-swims = It swims toward { $pos }.
caption-eats = It eats the size-{ $fish } fish at { $pos }.
caption-eats-nothing = It eats at { $pos }, where there is no fish.
caption-grows = { $meal } It grows to size { $size }.

verdict = { $reason } The answer is { $time }.
verdict-empty = No fish is left.
verdict-cut-off = Larger fish block the way to all the food that is left.
verdict-too-small = No fish that is left is smaller than the shark's size of { $size }.

narrate-eats = Time { $time }: the shark eats the fish at { $pos }.
narrate-tie = { $line } { $rival } lost the tie.
narrate-grows = { $line } It grows to size { $size }.

brush-fish = Fish { $number }
brush-shark = Shark

score = Guesses
how-to-play = Tap the fish that the shark eats next. By keyboard: the arrows and `Enter`.

legend-visited = order of meals
legend-prey = food
legend-peer = can be crossed
legend-threat = blocks
legend-target = next meal
legend-tied = lost the tie
legend-hunter = shark
