title = Cameras
summary = Turn the cameras to leave the fewest cells unseen
rules =
    An office is a grid of empty cells, walls and cameras. A camera of kind 1 looks one way, kind 2 two opposite ways, kind 3 two ways at a right angle, kind 4 three ways, and kind 5 all four.
    Sight runs along a row or a column. It passes through other cameras and stops at a wall.
    Each camera may be turned by quarter turns. Find the fewest empty cells that can be left unseen.
meaning = `0` is an empty cell, `6` a wall, and `1` to `5` a camera of that kind. There may be no camera.
output = Print the fewest empty cells that no camera sees.
witness = A line for each camera: its row, its column (both from 0) and the letters of the ways it looks, out of `U`, `D`, `L` and `R`.
no-directions = expected the ways that the camera looks after its row and column, as in `0 2 RD`
no-camera = there is no camera at { $pos }; rows and columns count from 0
aimed-twice = the camera at { $pos } was already turned
bad-sight = the camera at { $pos } is of kind { $kind }, so it looks one of these ways: { $allowed }
not-aimed = the camera at { $pos } has no line

family-random = Scattered walls and cameras
family-crowded = Many cameras: 6 to 8 at contest size
family-open = A few strong cameras and hardly a wall
family-aligned = Cameras that share rows and columns
family-walled = Many walls and short views
family-one-kind = Cameras of a single kind
family-no-cameras = Walls and empty cells only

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

mistake-never-undone-title = A camera's marks are never taken back
mistake-never-undone-behaviour = Your program behaves as if the cells marked for one rotation stayed marked for the next, so that each camera ends up looking every way.
mistake-never-undone-rule = Each camera has one rotation at a time. A cell is seen only if one of those rotations sees it.
mistake-never-undone-fix = Undo a rotation's marks after the recursive call, or give each rotation its own copy of the board. In Python, `board[:]` and `board.copy()` still share the rows: use `[row[:] for row in board]`.

mistake-undo-erases-others-title = Undoing one camera erases what another sees
mistake-undo-erases-others-behaviour = Your program behaves as if taking a rotation back cleared every cell in its sight, even one that an earlier camera still sees.
mistake-undo-erases-others-rule = A cell stays seen for as long as any camera sees it.
mistake-undo-erases-others-fix = Count the cameras that see each cell, adding and subtracting 1. Or clear only the cells that this rotation marked first.

ways-two = { $one } and { $two }
ways-three = { $one }, { $two } and { $three }
ways-all = all four ways

counter-blind = Blind cells

caption-start =
    With every camera off, { $blind ->
        [one] 1 empty cell is
       *[other] { $blind } empty cells are
    } blind.
caption-aim =
    The kind-{ $kind } camera at { $pos } looks { $ways }. It sees { $gain ->
        [0] no new cell
        [one] 1 new cell
       *[other] { $gain } new cells
    }.
caption-group = Cameras switched on: { $cameras }. Cells newly seen: { $gain }.

verdict-fewest = No other way of turning them leaves fewer blind cells, so the answer is { $blind }.
verdict-no-cameras = There is no camera, so every empty cell is blind and the answer is { $blind }.

narrate-aim = The kind-{ $kind } camera at { $pos } looks { $ways }.

brush-camera = Camera { $number }

score = { counter-blind }
how-to-play = Tap a camera to turn it. By keyboard: the arrows and `Enter`.

legend-blind = blind
legend-seen = seen
legend-ray = ray
legend-watcher = camera and its kind
