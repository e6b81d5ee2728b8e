### Each puzzle's statement, and what its reader and its rules say.
### A paragraph is one line; the terminal wraps it.

## dodge

dodge-title = 갓게임
dodge-summary = 빙빙 도는 장애물을 피해 공을 목표까지 옮기기
dodge-rules =
    공은 0초에 격자점 `S`에서 출발합니다. 1초마다 제자리에서 기다리거나 상하좌우의 이웃한 점으로 미끄러져 갑니다. 막힌 점이나 보드 밖으로는 갈 수 없습니다.
    장애물은 저마다 정사각형 궤도의 왼쪽 위 꼭짓점에서 출발해 1초에 한 칸씩 시계 방향(오른쪽, 아래, 왼쪽, 위)으로 돕니다. 막힌 점도, 다른 장애물도 그대로 지나갑니다. 어떤 궤도도 `S`나 `E`를 지나지 않습니다.
    어느 순간이든 공과 장애물이 같은 곳에 있으면 실패입니다. 그래서 두 점 사이에서 정면으로 마주치면 실패이고, 바로 뒤를 따라가는 것은 괜찮습니다.
    공이 `E`에 닿는 가장 이른 시각을 구하세요.
dodge-format =
    첫 줄에 `N`과 `M`이 있고, 이어서 `M+1`글자짜리 줄이 `N+1`개 나옵니다. `.`은 빈 점, `#`은 막힌 점이며 `S`와 `E`가 하나씩 있습니다.
    다음 줄은 장애물의 수 `K`입니다. 그 뒤 `K`개의 줄은 각각 `a x y`로, 왼쪽 위 꼭짓점이 `x`행 `y`열이고 한 변이 `a`인 궤도를 뜻합니다. 행과 열은 0부터 셉니다.
dodge-output = 가장 이른 시각을 초 단위로 출력하세요. `E`에 닿을 수 없으면 `INF`를 출력하세요.
dodge-limits =
    1 ≤ N, M ≤ 50
    0 ≤ K ≤ (N+1)(M+1) − 2
    1 ≤ a ≤ 5, 0 ≤ x ≤ N − a, 0 ≤ y ≤ M − a
dodge-witness = 1초에 한 글자씩 적습니다: `U`(위), `D`(아래), `L`(왼쪽), `R`(오른쪽), `W`(대기).

dodge-one-start = `S`는 정확히 하나여야 합니다
dodge-one-goal = `E`는 정확히 하나여야 합니다
dodge-what-count = 장애물의 수 `K`(없으면 0)
dodge-what-obstacle = 장애물 { $count }개 중 { $index }번째의 `a x y`
dodge-track-leaves = 장애물이 보드를 벗어납니다. 궤도가 { $far }까지 가는데 보드는 { $last }까지입니다
dodge-track-touches = 장애물의 궤도가 { $pos }에 있는 `{ $name }`를 지납니다. 궤도는 `S`와 `E`를 지나면 안 됩니다
dodge-off-board = 공이 보드 밖으로 나갑니다
dodge-into-wall = { $pos } 위치는 막혀 있습니다
dodge-head-on = { $corner }에서 출발한 장애물(한 변 { $side })과 두 점 사이에서 정면으로 부딪힙니다
dodge-hit = { $corner }에서 출발한 장애물(한 변 { $side })과 { $pos }에서 부딪힙니다
dodge-already-there = 공이 이미 목표에 도착했습니다
dodge-not-there = 공은 { $pos }에서 멈췄는데 목표는 { $goal }에 있습니다

## coins

coins-title = 두 동전
coins-summary = 함께 움직이는 두 동전 중 하나만 떨어뜨리기
coins-rules =
    벽이 있는 보드 위에 동전 두 개가 놓여 있습니다. 상하좌우 버튼 중 하나를 누르면 두 동전이 함께 그쪽으로 한 칸 움직입니다.
    앞이 벽인 동전은 제자리에 남고, 다른 동전은 그대로 움직입니다. 벽이 아니면 다른 동전이 있는 칸에도 들어갈 수 있습니다. 보드를 벗어난 동전은 떨어집니다.
    동전이 딱 하나만 떨어지게 하려면 버튼을 적어도 몇 번 눌러야 하는지 구하세요. 10번을 넘기는 방법은 인정하지 않습니다.
coins-format = 첫 줄에 `N`과 `M`이 있고, 이어서 `M`글자짜리 줄이 `N`개 나옵니다. `.`은 빈 칸, `#`은 벽, `o`는 동전입니다. 동전은 정확히 두 개입니다.
coins-output = 가장 적은 횟수를 출력하세요. 10번 안에 할 수 없으면 `-1`을 출력하세요.
coins-limits = 1 ≤ N, M ≤ 20
coins-witness = 누를 때마다 한 글자씩 적습니다: `U`(위), `D`(아래), `L`(왼쪽), `R`(오른쪽).

coins-two-coins = 동전(`o`)은 정확히 두 개여야 합니다
coins-same-cell = 두 동전은 서로 다른 칸에 있어야 합니다
coins-already-fallen = 동전이 이미 떨어졌습니다
coins-past-limit = 버튼은 { $limit }번까지만 누를 수 있습니다
coins-both-fell = 두 동전이 모두 떨어집니다
coins-none-fell = 떨어진 동전이 없습니다. 동전은 { $first }, { $second }에 있습니다

## cctv

cctv-title = 감시
cctv-summary = 카메라를 돌려 사각지대를 가장 작게 만들기
cctv-rules =
    사무실은 빈 칸, 벽, 카메라로 이루어진 격자입니다. 1번 카메라는 한 방향, 2번은 서로 반대인 두 방향, 3번은 직각을 이루는 두 방향, 4번은 세 방향, 5번은 네 방향을 모두 봅니다.
    시선은 행이나 열을 따라 뻗어 나가며, 다른 카메라는 지나치고 벽에서 멈춥니다.
    카메라는 저마다 90도씩 돌릴 수 있습니다. 어느 카메라도 보지 못하는 빈 칸을 몇 개까지 줄일 수 있는지 구하세요.
cctv-format = 첫 줄에 `N`과 `M`이 있고, 이어서 수 `M`개짜리 줄이 `N`개 나옵니다. `0`은 빈 칸, `6`은 벽, `1`부터 `5`까지는 그 번호의 카메라입니다.
cctv-output = 어느 카메라도 보지 못하는 빈 칸 수의 최솟값을 출력하세요.
cctv-limits =
    1 ≤ N, M ≤ 8
    카메라는 8대 이하이며, 하나도 없을 수 있습니다
cctv-witness = 카메라마다 한 줄씩 행, 열(0부터), 보는 방향의 글자(`U`, `D`, `L`, `R`)를 적습니다.

cctv-few-cameras = 대회 제한에서 카메라는 8대 이하여야 합니다
cctv-no-directions = `0 2 RD`처럼 행과 열 다음에 카메라가 보는 방향을 적어야 합니다
cctv-no-camera = { $pos }에는 카메라가 없습니다. 행과 열은 0부터 셉니다
cctv-aimed-twice = { $pos }의 카메라는 이미 방향을 정했습니다
cctv-bad-sight = { $pos }의 카메라는 { $kind }번이므로 방향이 다음 중 하나여야 합니다: { $allowed }
cctv-not-aimed = { $pos }의 카메라 방향이 빠졌습니다

## shark

shark-title = 아기 상어
shark-summary = 늘 가장 가까운 물고기부터 먹는 상어 따라가기
shark-rules =
    크기가 2인 상어가 1초에 한 칸씩 상하좌우로 헤엄칩니다. 자기 크기 이하의 물고기가 있는 칸은 지나갈 수 있지만 더 큰 물고기는 길을 막고, 먹을 수 있는 것은 자기보다 작은 물고기뿐입니다. 먹는 데는 시간이 들지 않으며 먹은 자리는 비게 됩니다.
    상어는 언제나 가는 길이 가장 짧은 먹이를 고릅니다. 거리가 같으면 가장 위쪽, 그래도 같으면 가장 왼쪽을 고릅니다.
    자기 크기만큼의 마릿수를 먹으면 크기가 1 늘고, 먹은 수는 처음부터 다시 셉니다. 크기에는 한계가 없습니다. 닿을 수 있는 먹이가 없으면 멈춥니다.
    마지막으로 먹이를 먹는 시각을 구하세요.
shark-format = 첫 줄에 `N`이 있고, 이어서 수 `N`개짜리 줄이 `N`개 나옵니다. `0`은 빈 칸, `1`부터 `6`까지는 그 크기의 물고기이고, 하나뿐인 `9`는 상어가 출발하는 빈 칸입니다.
shark-output = 마지막으로 먹는 시각을 초 단위로 출력하세요. 한 마리도 먹지 못하면 `0`을 출력하세요.
shark-limits = 2 ≤ N ≤ 20
shark-witness = 먹는 순서대로 한 줄에 하나씩 물고기의 행과 열(0부터)을 적습니다.

shark-one-shark = 상어(`9`)는 정확히 하나여야 합니다
shark-not-square = 바다의 크기가 { $rows } × { $cols }입니다. 정사각형이어야 합니다
shark-no-fish = { $pos }에는 물고기가 없습니다. 행과 열은 0부터 셉니다
shark-too-large = { $pos }의 물고기는 크기가 { $fish }입니다. 크기가 { $size }인 상어는 자기보다 작은 물고기만 먹습니다
shark-out-of-reach = 상어가 { $pos }까지 갈 수 없습니다
shark-loses-tie = { $pos }의 물고기는 { $right }의 물고기와 거리가 같습니다. 이럴 때는 위쪽, 그다음 왼쪽이 먼저입니다
shark-not-nearest = { $pos }의 물고기는 가는 길이 가장 짧은 먹이가 아닙니다. { $right }의 물고기가 { $distance }칸 거리에 있습니다
shark-still-hungry = 상어가 아직 { $pos }의 물고기를 먹을 수 있습니다
