title = Rolling die
summary = Follow a die that trades numbers with the map under it
rules =
    A die with 0 on all six faces stands on a map of `N` rows and `M` columns. Each command tips it over onto the next cell.
    If that cell holds 0, it gets a copy of the die's bottom number. Otherwise its number goes onto the bottom of the die, and the cell becomes 0.
    A command that would take the die off the map is skipped: nothing moves, and nothing is printed.
meaning = The die starts in row `x` and column `y`, both from 0. The `K` commands are `1` for east (right), `2` for west, `3` for north (up) and `4` for south.
output = After each command that is not skipped, print the die's top number on a line.

family-roam = A long route that mostly stays on the map

legend-plain = the map's number
legend-block = the die, and its top number
counter-top = Top
counter-bottom = Bottom
counter-north = North
counter-south = South
counter-west = West
counter-east = East
counter-lines = Printed
caption-start = All six faces start at 0.
caption-takes = Command { $number }: it rolls { $way } to { $pos } and takes the { $bottom } there. The top is { $top }.
caption-gives = Command { $number }: it rolls { $way } to { $pos } and copies its { $bottom } there. The top is { $top }.
caption-skips = Command { $number }: going { $way } would leave the map, so it is skipped.
caption-acts = Command { $number }: going { $way } would leave the map, but it is not wholly skipped.
verdict-lines =
    The commands are done, with { $lines ->
        [0] nothing
        [1] one line
       *[other] { $lines } lines
    } printed.

mistake-x-is-the-column-title = It takes x for the column
mistake-x-is-the-column-behaviour = Your program behaves as if x ran from west to east.
mistake-x-is-the-column-rule = x is the row and y the column. East and west change y, and north and south change x.
mistake-x-is-the-column-fix = Read them as `row` and `col`, index with `map[row][col]`, and test `row < N` and `col < M`.

mistake-top-face-only-title = It tracks only which face is on top
mistake-top-face-only-behaviour = Your program behaves as if the next top face followed from the present one and the command alone.
mistake-top-face-only-rule = With one face on top, the die can still be turned four ways, and each rolls differently.
mistake-top-face-only-fix = Keep the numbers of all six sides, and move four of them at each roll.

mistake-wrong-cycle-title = Its faces change places wrongly
mistake-wrong-cycle-behaviour = For at least one command, your die's faces do not move as a real die's do.
mistake-wrong-cycle-rule = The top goes to the side ahead, that side to the bottom, the bottom to the side behind, and that side to the top. The other two stay.
mistake-wrong-cycle-fix = Check the four moves of each command, and save the first face before you overwrite it. A roll east and then west must change nothing.

mistake-cell-not-cleared-title = It leaves a number on the map after taking it
mistake-cell-not-cleared-behaviour = In your program, a cell keeps its number when the die takes it.
mistake-cell-not-cleared-rule = A cell whose number goes onto the die becomes 0.
mistake-cell-not-cleared-fix = Set the cell to 0 after you copy it to the bottom face.

mistake-skipped-command-acts-title = It acts on a command that it should skip
mistake-skipped-command-acts-behaviour = Your program prints, rolls or moves when a command would leave the map.
mistake-skipped-command-acts-rule = Such a command changes nothing and prints nothing.
mistake-skipped-command-acts-fix = Work out the next cell in new variables, and test it before you do anything else.

mistake-command-order-title = It takes the commands for other directions
mistake-command-order-behaviour = Your die behaves as if 1 to 4 stood for the directions in another order.
mistake-command-order-rule = 1 is east, 2 west, 3 north and 4 south. North is the row above.
mistake-command-order-fix = For the commands 1 to 4, use the row steps 0, 0, -1, 1 and the column steps 1, -1, 0, 0.
