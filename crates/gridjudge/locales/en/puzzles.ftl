### Each puzzle's statement, and what its reader and its rules say.
### A paragraph is one line; the terminal wraps it.

## dodge

dodge-title = Dodge
dodge-summary = Get a ball to the goal past obstacles that circle
dodge-rules =
    A ball starts on the point `S` of a lattice at time 0. Each second it either waits or glides to the next point up, down, left or right. It cannot enter a closed point or leave the board.
    Each obstacle starts on the top left corner of its own square track and circles it clockwise, one step a second: right, down, left, up. Obstacles cross closed points and each other freely. No track touches `S` or `E`.
    The ball loses if it is where an obstacle is at any instant. So meeting one head-on halfway along an edge loses, and following right behind one does not.
    Find the least time in which the ball can reach `E`.
dodge-format =
    The first line has `N` and `M`. Then come `N+1` rows of `M+1` characters: `.` is a free point, `#` a closed one, and there is one `S` and one `E`.
    The next line has `K`, the number of obstacles. Each of the `K` lines after it is `a x y`: a track of side `a` whose top left corner is in row `x` and column `y`, counted from 0.
dodge-output = Print the least time in seconds, or `INF` if the ball cannot reach `E`.
dodge-limits =
    1 ≤ N, M ≤ 50
    0 ≤ K ≤ (N+1)(M+1) − 2
    1 ≤ a ≤ 5, 0 ≤ x ≤ N − a, 0 ≤ y ≤ M − a
dodge-witness = A letter for each second: `U`, `D`, `L`, `R`, or `W` to wait.

dodge-one-start = expected exactly one `S`
dodge-one-goal = expected exactly one `E`
dodge-what-count = `K`, the number of obstacles (0 if there are none)
dodge-what-obstacle = `a x y` for obstacle { $index } of { $count }
dodge-track-leaves = this obstacle leaves the board: its track reaches { $far }; expected at most { $last }
dodge-track-touches = this obstacle's track touches `{ $name }` at { $pos }; expected tracks to keep clear of `S` and `E`
dodge-off-board = the ball would leave the board
dodge-into-wall = the point { $pos } is closed
dodge-head-on = the ball meets the side-{ $side } obstacle from { $corner } head-on, halfway along the edge
dodge-hit = the side-{ $side } obstacle from { $corner } hits the ball at { $pos }
dodge-already-there = the ball has already reached the goal
dodge-not-there = the ball ends at { $pos }, and the goal is at { $goal }

## coins

coins-title = Two Coins
coins-summary = Drop exactly one of two coins that move together
coins-rules =
    Two coins lie on a board with walls. There are four buttons: up, down, left and right. A press moves both coins one cell that way.
    A coin that faces a wall stays where it is, and the other still moves. A coin may enter any other cell, even the one that holds the other coin. A coin that leaves the board falls.
    Find the fewest presses after which exactly one coin has fallen. More than 10 presses do not count as a way.
coins-format = The first line has `N` and `M`. Then come `N` rows of `M` characters: `.` is an empty cell, `#` a wall, and `o` a coin. There are exactly two coins.
coins-output = Print the fewest presses, or `-1` if there is no way within 10.
coins-limits = 1 ≤ N, M ≤ 20
coins-witness = A letter for each press: `U`, `D`, `L` or `R`.

coins-two-coins = expected exactly two coins (`o`)
coins-same-cell = expected the two coins on different cells
coins-already-fallen = a coin has already fallen
coins-past-limit = only { $limit } presses are allowed
coins-both-fell = both coins fall
coins-none-fell = no coin has fallen; they end at { $first } and { $second }

## cctv

cctv-title = Cameras
cctv-summary = Turn the cameras to leave the fewest cells unseen
cctv-rules =
    An office is a grid of empty cells, walls and cameras. A camera of kind 1 looks one way, kind 2 two opposite ways, kind 3 two ways at a right angle, kind 4 three ways, and kind 5 all four.
    Sight runs along a row or a column. It passes through other cameras and stops at a wall.
    Each camera may be turned by quarter turns. Find the fewest empty cells that can be left unseen.
cctv-format = The first line has `N` and `M`. Then come `N` rows of `M` numbers: `0` is an empty cell, `6` a wall, and `1` to `5` a camera of that kind.
cctv-output = Print the fewest empty cells that no camera sees.
cctv-limits =
    1 ≤ N, M ≤ 8
    At most 8 cameras, and possibly none
cctv-witness = A line for each camera: its row, its column (both from 0) and the letters of the ways it looks, out of `U`, `D`, `L` and `R`.

cctv-few-cameras = expected at most 8 cameras, the contest's limit
cctv-no-directions = expected the ways that the camera looks after its row and column, as in `0 2 RD`
cctv-no-camera = there is no camera at { $pos }; rows and columns count from 0
cctv-aimed-twice = the camera at { $pos } was already turned
cctv-bad-sight = the camera at { $pos } is of kind { $kind }, so it looks one of these ways: { $allowed }
cctv-not-aimed = the camera at { $pos } has no line

## shark

shark-title = Hungry Shark
shark-summary = Follow a shark that always eats the nearest fish
shark-rules =
    A shark of size 2 swims one cell a second: up, down, left or right. It can cross fish up to its own size, but not larger ones, and it can eat only fish that are strictly smaller. Eating takes no time and empties the cell.
    It always goes for the edible fish with the shortest path. Among equally near fish it takes the topmost, and among those the leftmost.
    After as many meals as its size it grows by one, and the count starts again. Growth has no cap. It stops when it can reach no edible fish.
    Find the time of its last meal.
shark-format = The first line has `N`. Then come `N` rows of `N` numbers: `0` is an empty cell, `1` to `6` a fish of that size, and the one `9` is the empty cell where the shark starts.
shark-output = Print the time of the last meal in seconds, or `0` if there is none.
shark-limits = 2 ≤ N ≤ 20
shark-witness = A line for each meal: the fish's row and column, both from 0.

shark-one-shark = expected exactly one shark (`9`)
shark-not-square = the sea is { $rows } × { $cols }; expected a square
shark-no-fish = there is no fish at { $pos }; rows and columns count from 0
shark-too-large = the fish at { $pos } has size { $fish }, and a shark of size { $size } eats only smaller ones
shark-out-of-reach = the shark cannot reach { $pos }
shark-loses-tie = the fish at { $pos } ties with the one at { $right }, and ties go to the topmost, then the leftmost
shark-not-nearest = the fish at { $pos } is not the nearest by path; the one at { $right } is { $distance } away
shark-still-hungry = the shark can still eat the fish at { $pos }
