title = Tetromino
summary = Cover four connected cells so that their sum is largest
rules =
    Each cell of a board of `N` rows and `M` columns holds a number. Choose four cells that are connected through shared sides.
    Such a piece is a line, a square, a T, an L or an S, turned or mirrored in any way: 19 shapes in all.
meaning = Each value is the number in that cell.
output = Print the largest sum of the four cells.

family-planted = One shape of large numbers, often at an edge
family-decoys = Large numbers close together that need not form a piece
family-noise = Numbers drawn evenly from a narrow or a wide range

legend-blue = best piece of its kind
legend-gold = best of all
legend-red = no tetromino
counter-best = Best
caption-start = Every shape is tried in every place. Here is the best of each kind.
caption-kind = { $kind ->
    [line] The best line
    [square] The best square
    [t] The best T
    [l] The best L
    [s] The best S
   *[other] A piece that is no tetromino
} starts at { $pos } and sums to { $sum }.
caption-untried = No { $kind ->
    [line] line
    [square] square
    [t] T
    [l] L
   *[s] S
} is ever tried.
caption-best = The best of all covers { $cells }.
verdict-sum = No piece has a larger sum. The answer is { $sum }.

advice-containers = It happened on a large board. The usual cause is making a new visited table, list or set for each start or each step of the search. Keep one table and unmark each cell on return. In Python, also leave a branch when its sum plus the board's largest number for each missing cell cannot beat the best, or loop over a table of the 19 shapes.

mistake-no-t-shapes-title = It never tries the T shapes
mistake-no-t-shapes-behaviour = Your program finds the best of all pieces but the four T shapes.
mistake-no-t-shapes-rule = A T is a piece too, though no walk of four cells draws it.
mistake-no-t-shapes-fix = Besides the depth-first search, try each cell with three of its neighbours.

mistake-no-mirrors-title = It leaves out mirrored shapes
mistake-no-mirrors-behaviour = Your program turns the L or the S, but never tries its mirror image.
mistake-no-mirrors-rule = Pieces may be mirrored as well as turned, which gives eight L shapes and four S shapes.
mistake-no-mirrors-fix = Add the mirror images. Your table should have 19 different shapes.

mistake-wrong-shape-title = One shape is missing or mistyped
mistake-wrong-shape-behaviour = Your program behaves as if one of the 19 shapes were left out, or had a row offset and a column offset swapped.
mistake-wrong-shape-rule = There are 2 lines, 1 square, 4 T shapes, 8 L shapes and 4 S shapes.
mistake-wrong-shape-fix = Print each shape of your code as a small picture, and look for one that is broken, repeated or absent.

mistake-never-unmarks-title = It leaves visited marks behind
mistake-never-unmarks-behaviour = Your program behaves as if some cells stayed marked after the search returned from them, so later pieces cannot use them.
mistake-never-unmarks-rule = A cell belongs to many pieces. Its mark only says that it is in the current one.
mistake-never-unmarks-fix = Unmark a cell on every return from it: the starting cell too, and also when you return at depth four.

mistake-greedy-title = It follows only the largest numbers
mistake-greedy-behaviour = Your program starts only from the largest cell, or always adds the largest neighbour.
mistake-greedy-rule = The best piece need not hold the largest cell, and may cross a small one to reach a large one.
mistake-greedy-fix = Try every shape in every place. That is under five million sums.

mistake-wrong-minimum-title = It takes too little off the plus shape
mistake-wrong-minimum-behaviour = Your program makes a T from a cell and its four neighbours, but what it subtracts can be less than the smallest neighbour.
mistake-wrong-minimum-rule = A T is the plus shape without one whole arm.
mistake-wrong-minimum-fix = For each centre, start the minimum again at 1000 or more, and take it over the four arms only.
