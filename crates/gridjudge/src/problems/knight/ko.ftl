title = 나이트의 이동
summary = 체스의 나이트가 두 칸 사이를 가는 최소 이동 횟수 구하기
rules =
    한 변이 `l`인 빈 정사각형 판에 나이트가 있습니다. 나이트는 한 축으로 두 칸, 다른 축으로 한 칸 떨어진 곳으로 뛰며, 판 밖으로는 나갈 수 없습니다.
    출발 칸에서 도착 칸까지 옮기세요. 어느 칸이든 갈 수 있습니다.
meaning = `a b`는 출발 칸, `c d`는 도착 칸이고 0부터 셉니다. 두 칸이 같을 수도 있습니다.
output = 케이스마다 최소 이동 횟수를 한 줄에 출력하세요.

family-close = 도착 칸이 출발 칸과 같거나 두 칸 이내인 경우
family-corners = 출발 칸과 도착 칸이 구석이나 그 옆인 경우
family-middle = 가장자리에서 멀리 떨어진 짧은 이동

legend-ball = 나이트
legend-blue = 도달함(숫자는 이동 횟수)
legend-gold = 최단 경로
legend-crash = 여기서 뛰면 판 밖
caption-start = 나이트는 { $start }에서 출발하고, 도착 칸은 { $goal }입니다.
caption-front = { $moves }번 움직이면 { $first } 등 { $count }곳에 새로 닿습니다.
caption-move = 최단 경로의 { $moves }번째 이동으로 { $pos }에 갑니다.
caption-off-the-board = { $pos }에서 뛰면 판 밖으로 나갑니다.
verdict-there = 나이트가 이미 도착 칸에 있습니다. 답은 0입니다.
verdict-moves = 이보다 짧은 경로는 없습니다. 답은 { $moves }입니다.

advice-late-marks = 큐에서 꺼낼 때에야 방문 표시를 해서 같은 칸이 여러 번 들어가거나, DFS로 모든 경로를 시도하는 것이 흔한 원인입니다. 큐를 쓰고, 넣을 때 표시하세요.

mistake-wrong-table-title = 방향 배열에 틀린 값이 있습니다
mistake-wrong-table-behaviour = 나이트의 여덟 방향 중 한두 개가 빠졌거나 다른 것으로 바뀐 것처럼 동작합니다.
mistake-wrong-table-rule = 이동은 (±1, ±2)와 (±2, ±1)이고, 부호의 모든 조합이 있어야 합니다.
mistake-wrong-table-fix = 여덟 쌍을 출력해 보세요. 모두 서로 달라야 하고, 쌍마다 1과 2가 하나씩 있어야 합니다.

mistake-start-is-goal-title = 출발 칸이 곧 도착 칸인 경우를 놓칩니다
mistake-start-is-goal-behaviour = 출발 칸과 도착 칸이 같을 때 0을 출력하지 않습니다.
mistake-start-is-goal-rule = 이미 도착해 있으면 움직일 필요가 없습니다.
mistake-start-is-goal-fix = 큐에서 꺼낼 때 도착했는지 확인하거나, 출발 칸과 도착 칸을 먼저 비교하세요.

mistake-one-pair-swapped-title = 출발 칸과 도착 칸의 좌표 순서가 서로 다릅니다
mistake-one-pair-swapped-behaviour = 둘 중 한쪽만 두 좌표가 뒤바뀐 것처럼 동작합니다.
mistake-one-pair-swapped-rule = 어느 축을 먼저 읽어도 되지만, 두 칸에서 순서가 같아야 합니다.
mistake-one-pair-swapped-fix = 입력을 읽는 곳, 배열을 참조하는 곳, 도착을 확인하는 곳의 순서를 살펴보세요.

mistake-edge-of-the-board-title = 판의 가장자리에서 틀립니다
mistake-edge-of-the-board-behaviour = 탐색이 가장자리에 닿지 않는 입력은 모두 맞혔고, 가까이 가는 입력에서는 자주 실패했습니다.
mistake-edge-of-the-board-rule = 나이트는 0부터 l - 1까지의 모든 칸에 갈 수 있고, 그 밖으로는 갈 수 없습니다.
mistake-edge-of-the-board-fix = 다음 칸을 쓰기 전에, 방문 표시를 보는 것보다도 먼저 `0 <= row < l`과 `0 <= col < l`을 검사하세요.
