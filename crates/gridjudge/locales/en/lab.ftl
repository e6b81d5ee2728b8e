### `gen`, the families of boards, and the known mistakes.

help-gen = Print one valid input, made from a seed
help-gen-more = The same puzzle, family, size and seed give the same bytes on every system and in later releases.
help-gen-example =
    gridjudge gen shark --seed 7
    gridjudge gen dodge --list
    gridjudge gen dodge --seed 1 --family maze --size 200
help-gen-seed = Decides the board [default: a new one, named on standard error]
help-gen-family = The kind of board (see --list) [default: random]
help-gen-size = N and M of the first line, up to 4096 [default: the contest's largest]
help-gen-list = List the puzzle's families
gen-seed-chosen = --seed { $seed } makes this board again
gen-whole-number-between = expected a whole number from { $min } to { $max }
gen-see-list = `gridjudge gen { $puzzle } --list` describes each family

family-dodge-random = Scattered walls and obstacles
family-dodge-maze = A maze that obstacles sweep across
family-dodge-corridor = One long winding corridor
family-dodge-gauntlet = As many obstacles as still leave one planned route
family-dodge-gates = A corridor with gates that seldom open, for the longest answers
family-dodge-ambush = Obstacles that meet the ball head-on, and each other at one point
family-dodge-swarm = The most obstacles that the board allows
family-dodge-sealed = Room to roam, and a goal that is walled in or guarded

family-coins-random = Scattered walls
family-coins-room = A walled room with a few doors
family-coins-maze = A maze or a winding corridor with a way out
family-coins-brink = The nearer coin is about 10 presses from falling
family-coins-passage = A closed hall, and one narrow way out of it
family-coins-tied = Both coins are equally far from falling
family-coins-twins = Two rooms that are nearly alike, so the coins move in step

family-cctv-random = Scattered walls and cameras
family-cctv-crowded = Many cameras: 6 to 8 at contest size
family-cctv-open = A few strong cameras and hardly a wall
family-cctv-aligned = Cameras that share rows and columns
family-cctv-walled = Many walls and short views
family-cctv-one-kind = Cameras of a single kind
family-cctv-no-cameras = Walls and empty cells only

family-shark-random = Scattered fish of all sizes
family-shark-full = A fish in every cell
family-shark-sparse = A few fish, far apart
family-shark-feast = Mostly small fish, so the shark grows large
family-shark-ties = Several fish at the same distance, behind larger ones
family-shark-ladder = Just enough fish of each size to grow, or one too few
family-shark-maze = A maze whose walls are large fish
family-shark-shuttle = A long corridor with food at alternate ends, for the longest times

mistake-misses-head-on-title = Head-on meetings are missed
mistake-misses-head-on-behaviour = Your program behaves as if collisions happened only at whole seconds.
mistake-misses-head-on-rule = The ball loses at any instant, so swapping places with an obstacle loses halfway along the edge.
mistake-misses-head-on-fix = Record which way each obstacle leaves each point at each time, and refuse a move when one comes the other way. Following right behind one is fine.

mistake-never-waits-title = The ball never waits
mistake-never-waits-behaviour = Your program behaves as if the ball had to move every second.
mistake-never-waits-rule = The ball may stay where it is for a second, as often as it likes.
mistake-never-waits-fix = Add a fifth move that stays put, and check it for collisions like the others. Stepping out and back takes two seconds, so it is no substitute.

mistake-counter-clockwise-title = Obstacles turn the wrong way
mistake-counter-clockwise-behaviour = Your program behaves as if obstacles went down first, and so circled counter-clockwise.
mistake-counter-clockwise-rule = An obstacle goes right, down, left, up, as the board is printed. In its line, x is the row and y is the column.
mistake-counter-clockwise-fix = The first step adds 1 to y, not to x. Print one obstacle's first lap and compare it with the board.

mistake-visited-ignores-time-title = Visited marks ignore time
mistake-visited-ignores-time-behaviour = Your program behaves as if each point could be entered only once.
mistake-visited-ignores-time-rule = The same point at another time is another situation. The ball may have to step aside and come back, or arrive later on purpose.
mistake-visited-ignores-time-fix = Make the time part of the state: mark (row, column, time mod 240) as visited.

mistake-short-period-title = The period is too short
mistake-short-period-behaviour = Your program behaves as if the board repeated every 20, 60, 80 or 120 seconds.
mistake-short-period-rule = Laps take 4, 8, 12, 16 or 20 seconds, and all of them line up again only after 240.
mistake-short-period-fix = Use the least common multiple of all five laps, for the obstacles and for the visited marks.

mistake-start-cells-block-title = The starting cells block
mistake-start-cells-block-behaviour = Your program behaves as if only `.` could be entered, so both starting cells are walls.
mistake-start-cells-block-rule = A coin may enter any cell that is not `#`, the ones where the coins started included.
mistake-start-cells-block-fix = Test for `#` rather than for `.`, or turn each `o` into `.` once you have noted where it is.

mistake-wall-cancels-press-title = A wall stops both coins
mistake-wall-cancels-press-behaviour = Your program behaves as if a wall before either coin stopped both.
mistake-wall-cancels-press-rule = A wall holds only the coin that faces it. The other coin still moves.
mistake-wall-cancels-press-fix = Work out each coin's next cell on its own, and put back only the one that met a wall. Do not skip the press. If you do that already, look at your visited marks: skipping a press when either coin's own cell is marked has the very same effect, so mark pairs of cells.

mistake-visited-per-coin-title = Cells are marked per coin
mistake-visited-per-coin-behaviour = Your program behaves as if it marked visited cells for each coin, not for the pair.
mistake-visited-per-coin-rule = A position is where both coins are. Two cells that were each seen before can still be a new pair.
mistake-visited-per-coin-fix = Keep one mark for each (row 1, column 1, row 2, column 2). There are at most 160,000.

mistake-limit-off-by-one-title = The limit is off by one
mistake-limit-off-by-one-behaviour = Your program behaves as if the limit were 9 or 11 presses.
mistake-limit-off-by-one-rule = Exactly 10 presses count. With 11 the answer is -1.
mistake-limit-off-by-one-fix = The press that drops the coin is one of the 10. A position reached by 9 presses may be pressed once more; one reached by 10 may not.

mistake-no-limit-title = There is no limit on presses
mistake-no-limit-behaviour = Your program behaves as if any number of presses were allowed.
mistake-no-limit-rule = If more than 10 presses are needed, the answer is -1.
mistake-no-limit-fix = Stop the search at positions that took 10 presses, or check the result before you print it.

mistake-both-fall-title = Dropping both coins counts
mistake-both-fall-behaviour = Your program behaves as if dropping both coins at once were a success.
mistake-both-fall-rule = Exactly one coin must fall.
mistake-both-fall-fix = Count the coins that leave the board. One is the answer; two is a dead end, so go on to the next press.

mistake-greedy-title = Each camera chooses for itself
mistake-greedy-behaviour = Your program behaves as if each camera in turn took the rotation that is best for it.
mistake-greedy-rule = What counts is what all cameras see together. One camera's best view may be cells that another would cover anyway.
mistake-greedy-fix = Try every combination of rotations. With 8 cameras there are at most 65,536.

mistake-no-cameras-title = Offices without a camera go wrong
mistake-no-cameras-behaviour = Your program behaves as if it were right except on boards without a camera.
mistake-no-cameras-rule = An office may have no camera. Then every empty cell is blind, and walls do not count.
mistake-no-cameras-fix = Follow your code with an empty list of cameras: the blind cells must still be counted once, and nothing may read the first camera.

mistake-scans-from-edge-title = Rays start at the border
mistake-scans-from-edge-behaviour = Your program behaves as if rays to the left or up started at the border and ran toward the camera.
mistake-scans-from-edge-rule = Sight starts at the camera and ends at the first wall on its way out.
mistake-scans-from-edge-fix = Count down from the cell next to the camera. A loop that counts up from 0 meets the wrong side of a wall first.

mistake-cameras-block-title = Cameras stop sight
mistake-cameras-block-behaviour = Your program behaves as if a camera stopped another camera's sight.
mistake-cameras-block-rule = Sight passes through cameras. Only a wall or the edge stops it.
mistake-cameras-block-fix = End a ray only at a 6. At a camera, mark nothing and keep going.

mistake-missing-rotation-title = A rotation is missing
mistake-missing-rotation-behaviour = Your program behaves as if one rotation of one kind of camera did not exist.
mistake-missing-rotation-rule = Kinds 1, 3 and 4 have four rotations each, and kind 2 has two.
mistake-missing-rotation-fix = Check your table for a rotation that is left out or listed twice, and the bound of the loop over it. Making rotations with (d + 1) % 4 avoids the table.

mistake-through-walls-title = Sight passes through walls
mistake-through-walls-behaviour = Your program behaves as if walls did not stop sight.
mistake-through-walls-rule = A camera sees nothing behind a wall.
mistake-through-walls-fix = At a 6, leave the ray's loop (`break`); do not just skip the cell (`continue`).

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
