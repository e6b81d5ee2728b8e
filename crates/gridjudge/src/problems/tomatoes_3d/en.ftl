title = Tomatoes in layers
summary = Count the days until ripeness has spread through a stack of boxes
rules =
    `H` boxes of `N` rows and `M` columns are stacked. They hold ripe and unripe tomatoes, and some cells are empty.
    A cell has six neighbours: four in its layer, the cell above it and the cell below it.
    Each day, every unripe neighbour of a tomato that was already ripe ripens too. Nothing passes through an empty cell.
meaning = The sides come as columns, rows, layers. The lowest layer's rows are first, and no blank line parts the layers. `1` is a ripe tomato, `0` an unripe one and `-1` an empty cell.
output = Print the days until no unripe tomato is left: `0` if there is none at the start, and `-1` if one can never ripen.

family-hatches = Layers that are joined only by a few cells, or not at all
family-cube = A small stack with three equal sides

caption-row-decides = This row has no unripe tomato, so nothing is searched.

advice-bulky-marks = A set or map of visited places, or an object for each cell, is large when there are a million cells. The box itself can be the visited mark: write 1, or the day, into a cell as it ripens.

mistake-diagonal-title = Ripeness spreads diagonally
mistake-diagonal-behaviour = Your program behaves as if cells that touch only at an edge or a corner were neighbours.
mistake-diagonal-rule = A cell has six neighbours, and a step changes just one of layer, row and column.
mistake-diagonal-fix = Keep six entries in your table of directions, each with two zeros.

mistake-one-row-decides-title = It takes part of the stack for all of it
mistake-one-row-decides-behaviour = Your program prints 0 because one row or layer has no unripe tomato, though others have.
mistake-one-row-decides-rule = The answer is 0 only if there is no unripe tomato anywhere.
mistake-one-row-decides-fix = Assume that all are ripe, and change your mind at any 0. Decide only after the last row.

mistake-sides-swapped-title = It mixes up columns, rows and layers
mistake-sides-swapped-behaviour = Your program was right on every stack with three equal sides, and wrong on many others.
mistake-sides-swapped-rule = The first line gives columns, rows, layers. The cells then come layer by layer, and row by row.
mistake-sides-swapped-fix = Keep to one order, such as `box[layer][row][col]` with the bounds H, N, M, where you size, read, loop and test.
