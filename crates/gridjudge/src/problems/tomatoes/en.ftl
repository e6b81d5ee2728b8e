title = Tomatoes
summary = Count the days until ripeness has spread through a box
rules =
    A box of `N` rows and `M` columns holds ripe and unripe tomatoes, and some cells are empty.
    Each day, every unripe tomato that shares a side with one that was already ripe ripens too. Nothing passes through an empty cell.
meaning = `M`, the number of columns, comes first. `1` is a ripe tomato, `0` an unripe one and `-1` an empty cell.
output = Print the days until no unripe tomato is left: `0` if there is none at the start, and `-1` if one can never ripen.

mistake-diagonal-title = Ripeness spreads diagonally
mistake-diagonal-behaviour = Your program behaves as if each cell had eight neighbours.
mistake-diagonal-rule = Only the four cells that share a side are neighbours.
mistake-diagonal-fix = Keep only up, down, left and right in your table of directions.
