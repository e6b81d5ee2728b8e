title = Marble escape
summary = Tilt a board to sink the red marble but not the blue one
rules =
    A walled board of `N` rows and `M` columns has a red marble, a blue marble and a hole. A tilt up, down, left or right rolls both marbles until neither can move.
    A marble stops before a wall, or before the other marble once that has stopped. One that reaches the hole sinks at once and blocks nothing.
    A tilt that sinks blue fails, even if red sinks in it too.
meaning = `#` is a wall, `.` floor, the letter `O` the hole, `R` the red marble and `B` the blue one. Both stand on floor.
output = Print the fewest tilts that sink red alone, or `-1` if ten are not enough.

family-cramped = Walls at random, with the marbles often in each other's way
family-roundabout = Boards that need several tilts
family-near-the-limit = Boards that need about ten tilts
family-blue-helps = Boards on which red must stop against blue

legend-rival = red marble
legend-ball = blue marble
legend-goal = hole
legend-fallen = sinks
legend-reach = red can rest here
legend-grey = taken for an obstacle
counter-tilts = Tilts
caption-start = Red starts at { $red } and blue at { $blue }.
caption-tilt = Tilt { $number }, { $way }: red stops at { $red } and blue at { $blue }.
caption-red-sinks = Tilt { $number }, { $way }: red sinks, and blue does not.
caption-blue-sinks = Tilt { $number }, { $way }: blue sinks.
caption-both-sink = Tilt { $number }, { $way }: both marbles sink.
caption-limit = All { $limit } tilts are spent, and red is still on the board.
caption-exhausted = Arrangements that the search reaches: { $count }. From none of them does it sink red alone.
verdict-sunk = Fewer tilts cannot do it. The answer is { $tilts }.
verdict-too-many = It would take { $tilts } tilts, which is over ten. The answer is -1.
verdict-never = Red can never sink alone. The answer is -1.

advice-repeats = Ten tilts can be made in over a million ways, but the marbles have only a few thousand arrangements. Mark each pair of places as visited, stop after ten tilts, and check that a rolling loop always moves on or ends.

mistake-gives-up-on-blue-title = It stops searching when blue sinks
mistake-gives-up-on-blue-behaviour = When one tilt sinks blue, your program drops the whole search or the directions that it has not tried yet.
mistake-gives-up-on-blue-rule = Only that tilt fails. Another may still lead to the answer.
mistake-gives-up-on-blue-fix = When blue sinks, use `continue`, not `return` or `break`.

mistake-blue-follows-title = It accepts a tilt that sinks both marbles
mistake-blue-follows-behaviour = Your program counts a tilt as a success once red sinks, though blue sinks in it too.
mistake-blue-follows-rule = A sunk marble blocks nothing, so blue rolls on. If it sinks too, the tilt fails.
mistake-blue-follows-fix = Roll both marbles to the end, and test blue for the hole first, before you part them.

mistake-same-cell-title = The marbles do not stop each other
mistake-same-cell-behaviour = Your program lets both marbles end on one cell, or drops such a tilt.
mistake-same-cell-rule = The marble behind stops one cell before the one in front.
mistake-same-cell-fix = If both end on one cell that is not the hole, move the one that rolled further back by a cell.

mistake-wrong-one-steps-back-title = The marbles change places when they meet
mistake-wrong-one-steps-back-behaviour = When both roll to one cell, your program sometimes moves the one that was in front back.
mistake-wrong-one-steps-back-rule = Marbles never pass each other, so they keep their order along the tilt.
mistake-wrong-one-steps-back-fix = Move back the one that rolled further. If you compare their places, check all four directions.

mistake-visited-not-by-pair-title = Its visited marks are not for both marbles together
mistake-visited-not-by-pair-behaviour = Your program skips a state because red, or each marble at some time, has been there before.
mistake-visited-not-by-pair-rule = Red on the same cell is a new state if blue is elsewhere.
mistake-visited-not-by-pair-fix = Mark all four coordinates in one table or set.

mistake-limit-off-by-one-title = Its limit of tilts is off by one
mistake-limit-off-by-one-behaviour = Your program accepts eleven tilts, or refuses ten.
mistake-limit-off-by-one-rule = Ten tilts are allowed. If it takes eleven, the answer is -1.
mistake-limit-off-by-one-fix = Check whether your count is of the tilts made so far or includes the next, and tilt only if fewer than ten have been made.

mistake-start-cells-block-title = The starting cells stay blocked
mistake-start-cells-block-behaviour = Your program stops a marble before the `R` or `B` of the input, even after that marble has left.
mistake-start-cells-block-rule = Both marbles stand on ordinary floor.
mistake-start-cells-block-fix = Replace `R` and `B` with `.` when you read them, or roll while the next cell is not `#`.

mistake-rolls-over-hole-title = A marble rolls over the hole
mistake-rolls-over-hole-behaviour = Your program sinks a marble only if its roll ends on the hole.
mistake-rolls-over-hole-rule = A marble sinks as soon as it reaches the hole.
mistake-rolls-over-hole-fix = Test for the hole after every cell of a roll.
