title = 갓게임
summary = 빙빙 도는 장애물을 피해 공을 목표까지 옮기기
rules =
    공은 0초에 격자점 `S`에서 출발합니다. 1초마다 제자리에서 기다리거나 상하좌우의 이웃한 점으로 미끄러져 갑니다. 막힌 점이나 보드 밖으로는 갈 수 없습니다.
    장애물은 저마다 정사각형 궤도의 왼쪽 위 꼭짓점에서 출발해 1초에 한 칸씩 시계 방향(오른쪽, 아래, 왼쪽, 위)으로 돕니다. 막힌 점도, 다른 장애물도 그대로 지나갑니다. 어떤 궤도도 `S`나 `E`를 지나지 않습니다.
    어느 순간이든 공과 장애물이 같은 곳에 있으면 실패입니다. 그래서 두 점 사이에서 정면으로 마주치면 실패이고, 바로 뒤를 따라가는 것은 괜찮습니다.
    공이 `E`에 닿는 가장 이른 시각을 구하세요.
meaning = `.`은 지나갈 수 있는 점, `#`은 막힌 점, `S`는 출발점, `E`는 도착점입니다. 장애물 `K`개는 각각 한 변이 `a`인 궤도를 돌며, 궤도의 왼쪽 위 꼭짓점은 `x`행 `y`열(0부터)입니다.
guarantee = 어떤 궤도도 `S`나 `E`를 지나지 않습니다
output = 가장 이른 시각을 초 단위로 출력하세요. `E`에 닿을 수 없으면 `INF`를 출력하세요.
witness = 1초에 한 글자씩 적습니다: `U`(위), `D`(아래), `L`(왼쪽), `R`(오른쪽), `W`(대기).
one-start = `S`는 정확히 하나여야 합니다
one-goal = `E`는 정확히 하나여야 합니다
what-count = 장애물의 수 `K`(없으면 0)
what-obstacle = 장애물 { $count }개 중 { $index }번째의 `a x y`
track-leaves = 장애물이 보드를 벗어납니다. 궤도가 { $far }까지 가는데 보드는 { $last }까지입니다
track-touches = 장애물의 궤도가 { $pos }에 있는 `{ $name }`를 지납니다. 궤도는 `S`와 `E`를 지나면 안 됩니다
off-board = 공이 보드 밖으로 나갑니다
into-wall = { $pos } 위치는 막혀 있습니다
head-on = { $corner }에서 출발한 장애물(한 변 { $side })과 두 점 사이에서 정면으로 부딪힙니다
hit = { $corner }에서 출발한 장애물(한 변 { $side })과 { $pos }에서 부딪힙니다
already-there = 공이 이미 목표에 도착했습니다
not-there = 공은 { $pos }에서 멈췄는데 목표는 { $goal }에 있습니다

family-random = 벽과 장애물이 무작위로 흩어진 보드
family-maze = 장애물이 지나다니는 미로
family-corridor = 길고 구불구불한 외길
family-gauntlet = 정해 둔 경로 하나만 남기고 장애물로 채운 보드
family-gates = 드물게 열리는 관문이 있어 답이 아주 긴 외길
family-ambush = 공과 정면으로 마주치고 서로 한 점에서 겹치는 장애물
family-swarm = 장애물이 허용되는 최대 개수만큼 있는 보드
family-sealed = 돌아다닐 곳은 넓지만 목표가 벽이나 장애물에 둘러싸인 보드

mistake-misses-head-on-title = 정면충돌을 놓침
mistake-misses-head-on-behaviour = 정수 시각에만 충돌을 검사하는 것처럼 동작합니다.
mistake-misses-head-on-rule = 공은 어느 순간이든 장애물과 만나면 집니다. 장애물과 자리를 맞바꾸면 선분 한가운데에서 부딪힙니다.
mistake-misses-head-on-fix = 시각마다 장애물이 각 점을 어느 방향으로 떠나는지 기록하고, 마주 오는 장애물이 있으면 그 이동을 막으세요. 바로 뒤를 따라가는 것은 괜찮습니다.

mistake-never-waits-title = 기다리지 않음
mistake-never-waits-behaviour = 공이 매초 반드시 움직여야 하는 것처럼 동작합니다.
mistake-never-waits-rule = 공은 몇 번이든 제자리에서 1초를 기다릴 수 있습니다.
mistake-never-waits-fix = 제자리에 머무는 다섯 번째 이동을 넣고, 다른 이동과 똑같이 충돌을 검사하세요. 갔다가 돌아오면 2초가 걸리므로 기다리기를 대신할 수 없습니다.

mistake-counter-clockwise-title = 장애물이 반대로 돎
mistake-counter-clockwise-behaviour = 장애물이 아래쪽으로 먼저 출발해 반시계 방향으로 도는 것처럼 동작합니다.
mistake-counter-clockwise-rule = 장애물은 입력에 보이는 대로 오른쪽, 아래, 왼쪽, 위 순서로 돕니다. x가 행이고 y가 열입니다.
mistake-counter-clockwise-fix = 첫걸음에서 1이 늘어나는 것은 x가 아니라 y입니다. 장애물 하나의 첫 바퀴를 출력해서 보드와 비교해 보세요.

mistake-visited-ignores-time-title = 방문 표시에 시간이 없음
mistake-visited-ignores-time-behaviour = 각 점에 한 번만 들어갈 수 있는 것처럼 동작합니다.
mistake-visited-ignores-time-rule = 같은 점이라도 시각이 다르면 다른 상황입니다. 비켜섰다가 돌아오거나 일부러 늦게 도착해야 할 때가 있습니다.
mistake-visited-ignores-time-fix = 상태에 시간을 넣으세요. (행, 열, 시각을 240으로 나눈 나머지)에 방문 표시를 하면 됩니다.

mistake-short-period-title = 주기가 너무 짧음
mistake-short-period-behaviour = 보드가 20초, 60초, 80초 또는 120초마다 반복되는 것처럼 동작합니다.
mistake-short-period-rule = 한 바퀴에 4, 8, 12, 16, 20초가 걸리므로 240초가 지나야 모두 처음 자리로 돌아옵니다.
mistake-short-period-fix = 장애물 위치와 방문 표시 모두에 다섯 주기의 최소공배수를 쓰세요.

caption-start = 공이 { $pos }에서 출발합니다. 목표는 { $goal }에 있습니다.
caption-go = 공이 { $way }의 { $pos }까지 갑니다.
caption-wait = 공이 { $pos }에서 기다립니다.
caption-wait-hit = { $pos }에서 기다립니다. 지금 { $way }으로 가면 장애물에 부딪힙니다.
caption-wait-head-on = { $pos }에서 기다립니다. 지금 { $way }으로 가면 정면으로 부딪힙니다.
caption-wait-gap = { $pos }에서 앞길에 틈이 나기를 기다립니다.
caption-reach = 어떻게 움직이고 기다려도 공이 갈 수 있는 점은 표시한 { $count }개뿐입니다.
caption-foul = 모델은 그냥 지나가지만, 규칙대로라면 { $reason }.

verdict-fastest = 이보다 빠른 길은 없으므로 답은 { $time }입니다.
verdict-none = 목표에 닿는 길이 없으므로 답은 INF입니다.
verdict-arrived = 공이 { $time }초에 목표에 도착했습니다.

narrate-go = { $start }-{ $end }초: 공이 { $way }으로 { $pos }까지 갑니다.
narrate-wait = { $start }-{ $end }초: 공이 { $pos }에서 기다립니다.

brush-start = 출발점
brush-goal = 목표
brush-obstacle = 장애물 { $number }

score = 시간
how-to-play = 방향키를 누르거나 보드를 눌러 공을 움직이세요. `Space`는 대기입니다. 시간은 움직일 때만 흐릅니다.

stage-roundabout = 회전 교차로
stage-roundabout-hint = 기둥을 도는 길은 둘입니다. 장애물이 도는 방향을 따라가세요.
stage-crossing = 건널목
stage-crossing-hint = 기다리는 것도, 한 걸음 물러서는 것도 방법입니다.
stage-turnstiles = 회전문
stage-turnstiles-hint = 장애물 바로 뒤를 따라가는 것은 괜찮습니다.
stage-orbits = 궤도
stage-orbits-hint = 가운데 문은 좀처럼 비지 않습니다. 궤도가 지나지 않는 곳에서 기다리세요.
stage-vault = 금고
stage-vault-hint = 양쪽 길은 길이가 같지만 위험한 정도는 다릅니다.
stage-switchback = 굽잇길
stage-switchback-hint = 같은 점이라도 시각이 다르면 다른 상태입니다.
stage-alcoves = 대피소
stage-alcoves-hint = 장애물이 모두 마주 옵니다. 옆으로 피하고, 필요하면 물러서세요.
stage-gears = 톱니바퀴
stage-gears-hint = 건너는 길은 많습니다. 가장 먼저 열리는 길을 찾아보세요.
stage-swarm = 벌 떼
stage-swarm-hint = 크기가 같은 장애물은 모두 똑같이 움직입니다.
stage-gauntlet = 마지막 관문
stage-gauntlet-hint = 지금까지 배운 것이 모두 나옵니다. 돌아가는 길이 더 빠를 때도 있습니다.

legend-track = 궤도
legend-wait = 기다린 시간(초)
legend-obstacle = 장애물
legend-ball = 공
