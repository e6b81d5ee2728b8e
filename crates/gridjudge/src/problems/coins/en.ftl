title = Two Coins
summary = Drop exactly one of two coins that move together
rules =
    Two coins lie on a board with walls. There are four buttons: up, down, left and right. A press moves both coins one cell that way.
    A coin that faces a wall stays where it is, and the other still moves. A coin may enter any other cell, even the one that holds the other coin. A coin that leaves the board falls.
    Find the fewest presses after which exactly one coin has fallen. More than 10 presses do not count as a way.
meaning = `.` is an empty cell, `#` a wall, and `o` a coin.
output = Print the fewest presses, or `-1` if there is no way within 10.
witness = A letter for each press: `U`, `D`, `L` or `R`.
two-coins = expected exactly two coins (`o`)
same-cell = expected the two coins on different cells
already-fallen = a coin has already fallen
past-limit = only { $limit } presses are allowed
both-fell = both coins fall
none-fell = no coin has fallen; they end at { $first } and { $second }

family-random = Scattered walls
family-room = A walled room with a few doors
family-maze = A maze or a winding corridor with a way out
family-brink = The nearer coin is about 10 presses from falling
family-passage = A closed hall, and one narrow way out of it
family-tied = Both coins are equally far from falling
family-twins = Two rooms that are nearly alike, so the coins move in step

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

counter-presses = Presses

caption-start = Coin A starts at { $first }, and coin B at { $second }.
caption-press = Press { $way }: { $first }, { $second }.
caption-coin-moves = { $coin } moves to { $pos }
caption-coin-held = a wall holds { $coin }
caption-coin-stays = { $coin } stays though no wall holds it
caption-coin-falls = { $coin } falls

verdict-fewest = Exactly one coin fell. Fewer presses cannot do it, so the answer is { $presses }.
verdict-too-many = It can be done, but the shortest way takes { $presses } presses. That is more than { $limit }, so the answer is -1.
verdict-together = Impossible with any number of presses: whenever one coin falls, so does the other. The answer is -1.
verdict-walled-in = Impossible with any number of presses: walls keep both coins in. The answer is -1.
verdict-unsettled = There is no way within { $limit } presses, so the answer is -1. The search for a longer way met its time or memory limit.
verdict-fell = Exactly one coin fell, on press { $presses }.

narrate-press = { $index }. { $caption }
narrate-presses = { $first }-{ $last }. { $caption }

brush-coin = Coin

score = { counter-presses }
how-to-play = Press the arrow keys or the buttons. Drop exactly one coin within 10 presses.

legend-token-a = coin A
legend-token-b = coin B
legend-held = held by a wall
legend-fallen = fallen
