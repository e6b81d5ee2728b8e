### `gridjudge show`: its help, its errors, and every word in a replay.

help-show = Replay the right play in the terminal, or save it as a page or a picture
help-show-more = In the terminal: Space plays and pauses, the left and right arrows step, + and - change the speed, and q quits. When the output is piped, the steps are printed as text.
help-show-example =
    gridjudge show shark --example
    gridjudge show dodge board.txt -o play.gif
    gridjudge show coins --example --mistake wall-cancels-press
help-show-output = Write a .html, .svg or .gif file instead of playing in the terminal
help-show-mistake = Play a model of this known mistake beside the right play; with --example, on a board where it goes wrong
help-show-theme = The colours of an .svg or .gif: light or dark [default: light]

## Errors and notes

show-too-long = this play has over { $limit } steps, too many to show
show-too-crowded = this play has over { $limit } things to draw, too many to show
show-too-large-to-model = mistakes are modelled only on boards within the contest's limits
show-stopped = the answer is known, but a limit came before its reason was found
show-hint-witness = `gridjudge solve { $puzzle } FILE --witness play.txt` writes the play as text
show-hint-small-board = `gridjudge judge` finds a small input that your program gets wrong
show-hint-page = `-o play.html` writes a page that can zoom and scroll
show-hint-terminal = leave out `-o` to watch it in the terminal
show-bad-format = cannot tell the format of { $path }; expected a name that ends in .html, .svg or .gif
show-theme-unused = `--theme` is for .svg and .gif files
show-board-too-large = a board of { $rows } × { $cols } is too large to read in one picture; at most { $limit } cells a side fit
show-picture-too-long = a play of { $steps } steps is too long for this format; at most { $limit } fit
show-file-too-large = the file would be over { $limit } MB
show-written = wrote { $path }
show-terminal-failed = cannot use the terminal: { $reason }

## The players

player-step = Step { $step }/{ $last }
player-playing = playing
player-paused = paused
player-ended = the end
player-keys = Space play/pause  Left/Right step  +/- speed  Home/End  WASD look  q quit
player-keys-short = Space  Left/Right  +/-  q quit
player-view = rows { $top }-{ $bottom }, columns { $left }-{ $right }
player-too-small = Enlarge the window, or press q.
player-parting = The two part here.

## A mistake beside the right play

side-right = Right play
side-model = Model of the mistake
mistake-shown-title = { $puzzle }: { $id }
mistake-shown = Mistake: { $title }. This is a model of it, not a trace of your program.
mistake-shown-parts = { $note } The two part at step { $step }.
mistake-shown-stuck = { $note } It finds no way at all, so they part at the first move.
mistake-shown-harmless = { $note } On this board it still gives the right answer.
verdict-model = The model prints { $output }.

## Shared words

way-right = right
way-down = down
way-left = left
way-up = up
ways-two = { $one } and { $two }
ways-three = { $one }, { $two } and { $three }
ways-all = all four ways
counter-time = Time
counter-presses = Presses
counter-blind = Blind cells
counter-size = Size
counter-meals = Meals
narrate-more = ... { $count } more ...
verdict-lost = Lost: { $reason }.

legend-wall = wall
legend-reach = can be reached
legend-blind = blind
legend-seen = seen
legend-track = track
legend-ray = ray
legend-eaten = order of meals
legend-path = path
legend-trail = route
legend-start = start
legend-goal = goal
legend-wait = seconds waited
legend-camera = camera and its kind
legend-prey = food
legend-peer = can be crossed
legend-threat = blocks
legend-target = next meal
legend-tied = lost the tie
legend-obstacle = obstacle
legend-ball = ball
legend-coin-a = coin A
legend-coin-b = coin B
legend-shark = shark
legend-held = held by a wall
legend-fallen = fallen
legend-crash = collision
legend-parting = where they part

## dodge

caption-dodge-start = The ball starts at { $pos }. The goal is at { $goal }.
caption-dodge-go = The ball goes { $way } to { $pos }.
caption-dodge-wait = The ball waits at { $pos }.
caption-dodge-wait-hit = It waits at { $pos }: going { $way } now, it would be hit.
caption-dodge-wait-head-on = It waits at { $pos }: going { $way } now, it would meet an obstacle head-on.
caption-dodge-wait-gap = It waits at { $pos } for a gap further on.
caption-dodge-reach =
    However it moves and waits, the ball can reach only { $count ->
        [one] its start
       *[other] the { $count } marked points
    }.
caption-dodge-foul = The model goes on, but by the rules { $reason }.
verdict-dodge-fastest = No route reaches the goal sooner, so the answer is { $time }.
verdict-dodge-none = No route ever reaches the goal, so the answer is INF.
verdict-dodge-arrived = The ball reaches the goal at time { $time }.
narrate-dodge-go = Time { $start }-{ $end }: the ball goes { $way } to { $pos }.
narrate-dodge-wait = Time { $start }-{ $end }: the ball waits at { $pos }.

## coins

caption-coins-start = Coin A starts at { $first }, and coin B at { $second }.
caption-coins-press = Press { $way }: { $first }, { $second }.
caption-coin-moves = { $coin } moves to { $pos }
caption-coin-held = a wall holds { $coin }
caption-coin-stays = { $coin } stays though no wall holds it
caption-coin-falls = { $coin } falls
verdict-coins-fewest = Exactly one coin fell. Fewer presses cannot do it, so the answer is { $presses }.
verdict-coins-too-many = It can be done, but the shortest way takes { $presses } presses. That is more than { $limit }, so the answer is -1.
verdict-coins-together = Impossible with any number of presses: whenever one coin falls, so does the other. The answer is -1.
verdict-coins-walled-in = Impossible with any number of presses: walls keep both coins in. The answer is -1.
verdict-coins-unsettled = There is no way within { $limit } presses, so the answer is -1. The search for a longer way met its time or memory limit.
verdict-coins-fell = Exactly one coin fell, on press { $presses }.
narrate-coins-press = { $index }. { $caption }
narrate-coins-presses = { $first }-{ $last }. { $caption }

## cctv

caption-cctv-start =
    With every camera off, { $blind ->
        [one] 1 empty cell is
       *[other] { $blind } empty cells are
    } blind.
caption-cctv-aim =
    The kind-{ $kind } camera at { $pos } looks { $ways }. It sees { $gain ->
        [0] no new cell
        [one] 1 new cell
       *[other] { $gain } new cells
    }.
caption-cctv-group = Cameras switched on: { $cameras }. Cells newly seen: { $gain }.
verdict-cctv-fewest = No other way of turning them leaves fewer blind cells, so the answer is { $blind }.
verdict-cctv-no-cameras = There is no camera, so every empty cell is blind and the answer is { $blind }.
narrate-cctv-aim = The kind-{ $kind } camera at { $pos } looks { $ways }.

## shark

caption-shark-start = The shark starts at { $pos } with size { $size }.
caption-shark-nearest = The nearest food is at { $pos }, { $distance } away.
caption-shark-topmost = { $count } fish are { $distance } away. { $pos } beats { $rival }: it is further up.
caption-shark-leftmost = { $count } fish are { $distance } away. { $pos } beats { $rival }: same row, further left.
caption-shark-picks = The model picks { $pos }, and counts it as { $distance } away.
caption-shark-swims = It swims toward { $pos }.
caption-shark-eats = It eats the size-{ $fish } fish at { $pos }.
caption-shark-eats-nothing = It eats at { $pos }, where there is no fish.
caption-shark-grows = { $meal } It grows to size { $size }.
verdict-shark = { $reason } The answer is { $time }.
verdict-shark-empty = No fish is left.
verdict-shark-cut-off = Larger fish block the way to all the food that is left.
verdict-shark-too-small = No fish that is left is smaller than the shark's size of { $size }.
narrate-shark-eats = Time { $time }: the shark eats the fish at { $pos }.
narrate-shark-tie = { $line } { $rival } lost the tie.
narrate-shark-grows = { $line } It grows to size { $size }.
