title = 구슬 탈출 2
summary = 판을 기울여 파란 구슬은 남기고 빨간 구슬만 빠뜨리기
rules =
    벽으로 둘러싸인 `N`행 `M`열 판에 빨간 구슬, 파란 구슬, 구멍이 하나씩 있습니다. 판을 상하좌우 한쪽으로 기울이면 두 구슬이 더 움직일 수 없을 때까지 구릅니다.
    구슬은 벽이나, 이미 멈춘 다른 구슬 앞에서 멈춥니다. 구멍에 닿은 구슬은 곧바로 빠지고 아무것도 막지 않습니다.
    파란 구슬이 빠지면, 빨간 구슬이 함께 빠지더라도 실패입니다.
meaning = `#`은 벽, `.`은 바닥, 알파벳 `O`는 구멍, `R`은 빨간 구슬, `B`는 파란 구슬입니다. 구슬이 놓인 칸도 바닥입니다.
output = 빨간 구슬만 빠뜨리려면 최소 몇 번 기울여야 하는지 출력하세요. 열 번으로 안 되면 `-1`입니다.

family-cramped = 구슬끼리 자주 부딪히는, 벽이 무작위인 판
family-roundabout = 여러 번 기울여야 하는 판
family-near-the-limit = 열 번 안팎으로 기울여야 하는 판
family-blue-helps = 빨간 구슬을 파란 구슬에 기대어 세워야 하는 판

legend-rival = 빨간 구슬
legend-ball = 파란 구슬
legend-goal = 구멍
legend-fallen = 빠짐
legend-reach = 빨간 구슬이 멈출 수 있는 칸
legend-grey = 장애물로 여긴 칸
counter-tilts = 기울인 횟수
caption-start = 빨간 구슬은 { $red }, 파란 구슬은 { $blue }에서 시작합니다.
caption-tilt = { $number }번째, { $way }: 빨간 구슬은 { $red }, 파란 구슬은 { $blue }에 멈춥니다.
caption-red-sinks = { $number }번째, { $way }: 빨간 구슬만 빠집니다.
caption-blue-sinks = { $number }번째, { $way }: 파란 구슬이 빠집니다.
caption-both-sink = { $number }번째, { $way }: 두 구슬이 모두 빠집니다.
caption-limit = { $limit }번을 다 기울였지만 빨간 구슬이 아직 판에 있습니다.
caption-exhausted = 탐색이 닿는 배치는 { $count }가지이고, 그 어디서도 빨간 구슬만 빠뜨리지 못합니다.
verdict-sunk = 이보다 적게 기울여서는 안 됩니다. 답은 { $tilts }입니다.
verdict-too-many = { $tilts }번을 기울여야 하므로 열 번을 넘습니다. 답은 -1입니다.
verdict-never = 빨간 구슬만 빠뜨릴 방법이 없습니다. 답은 -1입니다.

advice-repeats = 열 번 기울이는 방법은 100만 가지가 넘지만 구슬의 배치는 수천 가지뿐입니다. 두 구슬의 위치 쌍에 방문 표시를 하고, 열 번에서 멈추세요. 구슬을 굴리는 반복문이 제자리에서 돌지 않는지도 확인하세요.

mistake-gives-up-on-blue-title = 파란 구슬이 빠지면 탐색을 그만둡니다
mistake-gives-up-on-blue-behaviour = 어느 한 방향에서 파란 구슬이 빠지면, 탐색 전체나 아직 해 보지 않은 방향을 버립니다.
mistake-gives-up-on-blue-rule = 실패한 것은 그 방향뿐입니다. 다른 방향으로는 답이 나올 수 있습니다.
mistake-gives-up-on-blue-fix = 파란 구슬이 빠지면 `return`이나 `break` 대신 `continue`를 쓰세요.

mistake-blue-follows-title = 두 구슬이 함께 빠져도 성공으로 봅니다
mistake-blue-follows-behaviour = 파란 구슬도 같이 빠지는데, 빨간 구슬이 빠졌다는 것만 보고 성공으로 셉니다.
mistake-blue-follows-rule = 빠진 구슬은 길을 막지 않으므로 파란 구슬은 계속 구릅니다. 파란 구슬도 빠지면 실패입니다.
mistake-blue-follows-fix = 두 구슬을 끝까지 굴린 뒤, 겹친 구슬을 떼어 놓기 전에 파란 구슬이 빠졌는지부터 확인하세요.

mistake-same-cell-title = 구슬이 서로를 막지 않습니다
mistake-same-cell-behaviour = 두 구슬이 한 칸에 겹쳐 멈추게 두거나, 그런 경우를 아예 버립니다.
mistake-same-cell-rule = 뒤따르던 구슬은 앞 구슬의 바로 앞 칸에서 멈춥니다.
mistake-same-cell-fix = 구멍이 아닌 같은 칸에 멈췄다면, 더 많이 구른 구슬을 한 칸 되돌리세요.

mistake-wrong-one-steps-back-title = 구슬이 만나면 순서가 뒤바뀝니다
mistake-wrong-one-steps-back-behaviour = 두 구슬이 같은 칸으로 굴렀을 때, 앞서 있던 구슬을 되돌리는 경우가 있습니다.
mistake-wrong-one-steps-back-rule = 구슬은 서로를 지나칠 수 없으므로 기울인 방향의 순서가 그대로 유지됩니다.
mistake-wrong-one-steps-back-fix = 더 많이 구른 구슬을 되돌리세요. 좌표를 비교한다면 네 방향을 모두 확인하세요.

mistake-visited-not-by-pair-title = 두 구슬을 묶어서 방문 표시하지 않습니다
mistake-visited-not-by-pair-behaviour = 빨간 구슬이 그 칸에 온 적이 있거나, 두 구슬이 각각 온 적이 있다는 이유로 상태를 건너뜁니다.
mistake-visited-not-by-pair-rule = 빨간 구슬이 같은 칸에 있어도 파란 구슬의 위치가 다르면 새로운 상태입니다.
mistake-visited-not-by-pair-fix = 좌표 네 개를 한 배열이나 집합에 함께 표시하세요.

mistake-limit-off-by-one-title = 횟수 제한이 하나 어긋납니다
mistake-limit-off-by-one-behaviour = 열한 번을 허용하거나, 열 번을 허용하지 않습니다.
mistake-limit-off-by-one-rule = 열 번까지는 됩니다. 열한 번이 필요하면 답은 -1입니다.
mistake-limit-off-by-one-fix = 세는 값이 지금까지 기울인 횟수인지 다음 번까지 포함한 것인지 확인하고, 열 번 미만일 때만 더 기울이세요.

mistake-start-cells-block-title = 시작 칸이 계속 막혀 있습니다
mistake-start-cells-block-behaviour = 구슬이 떠난 뒤에도 입력의 `R`이나 `B` 칸 앞에서 구슬을 멈춥니다.
mistake-start-cells-block-rule = 구슬이 놓여 있던 칸도 보통 바닥입니다.
mistake-start-cells-block-fix = 입력을 읽을 때 `R`과 `B`를 `.`으로 바꾸거나, 다음 칸이 `#`이 아닌 동안 굴리세요.

mistake-rolls-over-hole-title = 구슬이 구멍 위를 지나갑니다
mistake-rolls-over-hole-behaviour = 구슬이 멈춘 칸이 구멍일 때만 빠진 것으로 봅니다.
mistake-rolls-over-hole-rule = 구슬은 구멍에 닿는 순간 빠집니다.
mistake-rolls-over-hole-fix = 한 칸 구를 때마다 구멍인지 확인하세요.
