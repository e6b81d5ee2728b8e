title = Dodge
summary = Get a ball to the goal past obstacles that circle
rules =
    A ball starts on the point `S` of a lattice at time 0. Each second it either waits or glides to the next point up, down, left or right. It cannot enter a closed point or leave the board.
    Each obstacle starts on the top left corner of its own square track and circles it clockwise, one step a second: right, down, left, up. Obstacles cross closed points and each other freely. No track touches `S` or `E`.
    The ball loses if it is where an obstacle is at any instant. So meeting one head-on halfway along an edge loses, and following right behind one does not.
    Find the least time in which the ball can reach `E`.
meaning = `.` is a free point, `#` a closed one, `S` the start and `E` the goal. Each of the `K` obstacles has a track of side `a` whose top left corner is in row `x` and column `y`, counted from 0.
guarantee = No track touches `S` or `E`
output = Print the least time in seconds, or `INF` if the ball cannot reach `E`.
witness = A letter for each second: `U`, `D`, `L`, `R`, or `W` to wait.
one-start = expected exactly one `S`
one-goal = expected exactly one `E`
what-count = `K`, the number of obstacles (0 if there are none)
what-obstacle = `a x y` for obstacle { $index } of { $count }
track-leaves = this obstacle leaves the board: its track reaches { $far }; expected at most { $last }
track-touches = this obstacle's track touches `{ $name }` at { $pos }; expected tracks to keep clear of `S` and `E`
off-board = the ball would leave the board
into-wall = the point { $pos } is closed
head-on = the ball meets the side-{ $side } obstacle from { $corner } head-on, halfway along the edge
hit = the side-{ $side } obstacle from { $corner } hits the ball at { $pos }
already-there = the ball has already reached the goal
not-there = the ball ends at { $pos }, and the goal is at { $goal }

family-random = Scattered walls and obstacles
family-maze = A maze that obstacles sweep across
family-corridor = One long winding corridor
family-gauntlet = As many obstacles as still leave one planned route
family-gates = A corridor with gates that seldom open, for the longest answers
family-ambush = Obstacles that meet the ball head-on, and each other at one point
family-swarm = The most obstacles that the board allows
family-sealed = Room to roam, and a goal that is walled in or guarded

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

caption-start = The ball starts at { $pos }. The goal is at { $goal }.
caption-go = The ball goes { $way } to { $pos }.
caption-wait = The ball waits at { $pos }.
caption-wait-hit = It waits at { $pos }: going { $way } now, it would be hit.
caption-wait-head-on = It waits at { $pos }: going { $way } now, it would meet an obstacle head-on.
caption-wait-gap = It waits at { $pos } for a gap further on.
caption-reach =
    However it moves and waits, the ball can reach only { $count ->
        [one] its start
       *[other] the { $count } marked points
    }.
caption-foul = The model goes on, but by the rules { $reason }.

verdict-fastest = No route reaches the goal sooner, so the answer is { $time }.
verdict-none = No route ever reaches the goal, so the answer is INF.
verdict-arrived = The ball reaches the goal at time { $time }.

narrate-go = Time { $start }-{ $end }: the ball goes { $way } to { $pos }.
narrate-wait = Time { $start }-{ $end }: the ball waits at { $pos }.

brush-start = Start
brush-goal = Goal
brush-obstacle = Obstacle { $number }

score = Time
how-to-play = Steer with the arrow keys or tap the board; `Space` waits. Time passes only when you move.

stage-roundabout = Roundabout
stage-roundabout-hint = Two ways lead round the pillar. Take the one that the obstacle takes.
stage-crossing = Crossing
stage-crossing-hint = Waiting is a move, and so is stepping back.
stage-turnstiles = Turnstiles
stage-turnstiles-hint = You may follow right behind an obstacle.
stage-orbits = Orbits
stage-orbits-hint = The gate in the middle is rarely clear. Stand by where no track passes.
stage-vault = Vault
stage-vault-hint = The two ways round are equally long, but not equally safe.
stage-switchback = Switchback
stage-switchback-hint = The same point is a different place at a different time.
stage-alcoves = Alcoves
stage-alcoves-hint = All the traffic comes towards you. Duck, and retreat when you must.
stage-gears = Gears
stage-gears-hint = There are many ways across. Look for the one that opens first.
stage-swarm = Swarm
stage-swarm-hint = Obstacles of one size all move in step.
stage-gauntlet = Gauntlet
stage-gauntlet-hint = Everything at once. Sometimes the long way is the quick one.

legend-track = track
legend-wait = seconds waited
legend-obstacle = obstacle
legend-ball = ball
