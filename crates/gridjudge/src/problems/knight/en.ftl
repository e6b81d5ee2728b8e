title = Knight
summary = Find the fewest moves of a chess knight between two cells
rules =
    A knight stands on an empty square board of side `l`. A move takes it two cells along one axis and one cell along the other, and must land on the board.
    Bring it from the start to the goal. Every cell can be reached.
meaning = `a b` is the start and `c d` the goal, counted from 0. They may be the same cell.
output = For each case, print the fewest moves on a line.

family-close = A goal at most two cells from the start, or on it
family-corners = A start and a goal in or beside the corners
family-middle = A short trip, far from every edge

legend-ball = knight
legend-blue = reached, and in how many moves
legend-gold = a shortest route
legend-crash = a move from here leaves the board
caption-start = The knight starts at { $start }, and the goal is { $goal }.
caption-front = Move { $moves } can reach { $count } more, such as { $first }.
caption-move = Move { $moves } of a shortest route goes to { $pos }.
caption-off-the-board = From { $pos }, a move lands off the board.
verdict-there = The knight is on the goal already. The answer is 0.
verdict-moves = No shorter route reaches the goal. The answer is { $moves }.

advice-late-marks = The usual causes are marking a cell only when it leaves the queue, so that it joins many times over, and a depth-first search over all routes. Use a queue, and mark each cell as it joins.

mistake-wrong-table-title = Its table of moves has a wrong entry
mistake-wrong-table-behaviour = Your program behaves as if the knight lacked one or two of its eight moves, or had another in its place.
mistake-wrong-table-rule = The moves are (±1, ±2) and (±2, ±1), with every choice of signs.
mistake-wrong-table-fix = Print your eight pairs. They must all differ, and each must have one 1 and one 2.

mistake-start-is-goal-title = It misses a goal that is the start
mistake-start-is-goal-behaviour = Your program does not print 0 when the start and the goal are the same cell.
mistake-start-is-goal-rule = The knight needs no move if it is there already.
mistake-start-is-goal-fix = Test for the goal when a cell leaves the queue, or compare the start with the goal first.

mistake-one-pair-swapped-title = It reads the start and the goal in different orders
mistake-one-pair-swapped-behaviour = Your program behaves as if the two coordinates of just one of them were swapped.
mistake-one-pair-swapped-rule = Either axis may come first, but it must be the same for both.
mistake-one-pair-swapped-fix = Check the order where you read them, index the board and test for the goal.

mistake-edge-of-the-board-title = It goes wrong at the edge of the board
mistake-edge-of-the-board-behaviour = Your program was right wherever its search stayed clear of the edges, and often failed where it came near one.
mistake-edge-of-the-board-rule = A knight may land on every cell from 0 to l - 1, and on no other.
mistake-edge-of-the-board-fix = Test `0 <= row < l` and `0 <= col < l` before you use the landing cell, even to look at its visited mark.
