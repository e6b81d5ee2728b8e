### `gen`, the families of boards, and the known mistakes.

help-gen = 시드로 올바른 입력 하나를 만들어 출력합니다
help-gen-more = 퍼즐, 유형, 크기, 시드가 같으면 어느 운영체제에서든, 이후 버전에서도 똑같은 입력이 나옵니다.
help-gen-example =
    gridjudge gen shark --seed 7
    gridjudge gen dodge --list
    gridjudge gen dodge --seed 1 --family maze --size 200
help-gen-seed = 보드를 결정하는 수 [기본값: 새로 뽑아 표준 오류에 알려 줌]
help-gen-family = 보드의 유형 (--list 참고) [기본값: random]
help-gen-size = 첫 줄의 N과 M, 최대 4096 [기본값: 대회 제한의 최댓값]
help-gen-list = 이 퍼즐의 유형을 나열합니다
gen-seed-chosen = 이 보드를 다시 만들려면 --seed { $seed } 옵션을 쓰세요
gen-whole-number-between = { $min } 이상 { $max } 이하의 정수여야 합니다
gen-see-list = `gridjudge gen { $puzzle } --list` 명령으로 각 유형의 설명을 볼 수 있습니다

family-dodge-random = 벽과 장애물이 무작위로 흩어진 보드
family-dodge-maze = 장애물이 지나다니는 미로
family-dodge-corridor = 길고 구불구불한 외길
family-dodge-gauntlet = 정해 둔 경로 하나만 남기고 장애물로 채운 보드
family-dodge-gates = 드물게 열리는 관문이 있어 답이 아주 긴 외길
family-dodge-ambush = 공과 정면으로 마주치고 서로 한 점에서 겹치는 장애물
family-dodge-swarm = 장애물이 허용되는 최대 개수만큼 있는 보드
family-dodge-sealed = 돌아다닐 곳은 넓지만 목표가 벽이나 장애물에 둘러싸인 보드

family-coins-random = 벽이 무작위로 흩어진 보드
family-coins-room = 문이 몇 개뿐인 방
family-coins-maze = 출구가 있는 미로나 구불구불한 외길
family-coins-brink = 가까운 동전이 10번 안팎에 떨어지는 보드
family-coins-passage = 막힌 넓은 방에서 나가는 좁은 길이 하나뿐인 보드
family-coins-tied = 두 동전이 떨어지기까지의 거리가 같은 보드
family-coins-twins = 거의 똑같은 두 방에서 동전이 나란히 움직이는 보드

family-cctv-random = 벽과 카메라가 무작위로 흩어진 사무실
family-cctv-crowded = 카메라가 많은 사무실 (대회 크기에서는 6~8대)
family-cctv-open = 벽이 거의 없고 여러 방향을 보는 카메라가 몇 대 있는 사무실
family-cctv-aligned = 카메라들이 같은 행과 열에 놓인 사무실
family-cctv-walled = 벽이 많아 시야가 짧은 사무실
family-cctv-one-kind = 한 종류의 카메라만 있는 사무실
family-cctv-no-cameras = 벽과 빈 칸만 있는 사무실

family-shark-random = 여러 크기의 물고기가 무작위로 흩어진 바다
family-shark-full = 모든 칸에 물고기가 있는 바다
family-shark-sparse = 물고기 몇 마리가 멀리 떨어져 있는 바다
family-shark-feast = 작은 물고기가 많아 상어가 크게 자라는 바다
family-shark-ties = 큰 물고기 너머 같은 거리에 먹이가 여럿 있는 바다
family-shark-ladder = 크기마다 자라는 데 꼭 필요한 만큼만, 또는 한 마리 모자라게 있는 바다
family-shark-maze = 큰 물고기가 벽을 이루는 미로
family-shark-shuttle = 긴 외길의 양 끝에 먹이가 번갈아 있어 시간이 아주 오래 걸리는 바다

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

mistake-start-cells-block-title = 시작 칸이 벽이 됨
mistake-start-cells-block-behaviour = `.` 칸에만 들어갈 수 있어서 두 시작 칸이 벽인 것처럼 동작합니다.
mistake-start-cells-block-rule = 동전은 `#`만 아니면 어느 칸에든 들어갈 수 있습니다. 동전이 처음 있던 칸도 마찬가지입니다.
mistake-start-cells-block-fix = `.`인지가 아니라 `#`인지를 검사하세요. 또는 위치를 저장한 다음 `o`를 `.` 문자로 바꾸세요.

mistake-wall-cancels-press-title = 벽이 두 동전을 모두 막음
mistake-wall-cancels-press-behaviour = 한 동전 앞에만 벽이 있어도 두 동전이 모두 멈추는 것처럼 동작합니다.
mistake-wall-cancels-press-rule = 벽은 그 벽을 마주한 동전만 막습니다. 다른 동전은 그대로 움직입니다.
mistake-wall-cancels-press-fix = 동전마다 다음 칸을 따로 구하고, 벽을 만난 동전만 제자리로 돌리세요. 그 버튼을 통째로 건너뛰면 안 됩니다. 이미 그렇게 했다면 방문 표시를 살펴보세요. 두 동전 중 하나라도 가 본 칸이면 건너뛰는 코드도 결과가 똑같으므로, 두 동전의 위치 쌍에 표시해야 합니다.

mistake-visited-per-coin-title = 동전마다 따로 방문 표시
mistake-visited-per-coin-behaviour = 두 동전의 위치 쌍이 아니라 동전마다 따로 방문 표시를 하는 것처럼 동작합니다.
mistake-visited-per-coin-rule = 상태는 두 동전의 위치를 합친 것입니다. 각각 가 본 칸이라도 그 조합은 처음일 수 있습니다.
mistake-visited-per-coin-fix = (행1, 열1, 행2, 열2)마다 방문 표시를 하나씩 두세요. 많아야 160,000개입니다.

mistake-limit-off-by-one-title = 횟수 제한이 하나 어긋남
mistake-limit-off-by-one-behaviour = 버튼을 9번 또는 11번까지 누를 수 있는 것처럼 동작합니다.
mistake-limit-off-by-one-rule = 정확히 10번까지는 답이 되고, 11번이 필요하면 -1입니다.
mistake-limit-off-by-one-fix = 동전을 떨어뜨리는 마지막 버튼도 10번에 포함됩니다. 9번 누른 상태에서는 한 번 더 누를 수 있고, 10번 누른 상태에서는 누를 수 없습니다.

mistake-no-limit-title = 횟수 제한이 없음
mistake-no-limit-behaviour = 버튼을 몇 번이든 누를 수 있는 것처럼 동작합니다.
mistake-no-limit-rule = 10번보다 많이 눌러야 한다면 답은 -1입니다.
mistake-no-limit-fix = 10번 누른 상태에서 탐색을 멈추거나, 출력하기 전에 결과를 검사하세요.

mistake-both-fall-title = 둘 다 떨어져도 성공
mistake-both-fall-behaviour = 두 동전이 한꺼번에 떨어져도 성공인 것처럼 동작합니다.
mistake-both-fall-rule = 동전은 정확히 하나만 떨어져야 합니다.
mistake-both-fall-fix = 보드 밖으로 나간 동전의 수를 세세요. 하나면 답이고, 둘이면 막다른 길이므로 다음 버튼으로 넘어갑니다.

mistake-greedy-title = 카메라마다 따로 최선을 고름
mistake-greedy-behaviour = 카메라마다 차례로 자기에게 가장 좋은 방향을 고르는 것처럼 동작합니다.
mistake-greedy-rule = 중요한 것은 모든 카메라가 함께 보는 영역입니다. 한 카메라가 가장 많이 보는 방향이 어차피 다른 카메라가 볼 칸일 수 있습니다.
mistake-greedy-fix = 방향의 모든 조합을 시도하세요. 카메라가 8대여도 많아야 65,536가지입니다.

mistake-no-cameras-title = 카메라가 없을 때 틀림
mistake-no-cameras-behaviour = 카메라가 없는 사무실에서만 틀리는 것처럼 동작합니다.
mistake-no-cameras-rule = 카메라가 한 대도 없을 수 있습니다. 그때는 빈 칸이 모두 사각지대이고, 벽은 세지 않습니다.
mistake-no-cameras-fix = 카메라 목록이 비었다고 생각하고 코드를 따라가 보세요. 그래도 사각지대를 한 번은 세어야 하고, 첫 번째 카메라를 읽어서는 안 됩니다.

mistake-scans-from-edge-title = 가장자리에서부터 훑음
mistake-scans-from-edge-behaviour = 왼쪽이나 위쪽을 볼 때 가장자리에서 시작해 카메라 쪽으로 훑는 것처럼 동작합니다.
mistake-scans-from-edge-rule = 시선은 카메라에서 출발해 처음 만나는 벽에서 끝납니다.
mistake-scans-from-edge-fix = 카메라 바로 옆 칸에서부터 인덱스를 줄여 가세요. 0부터 늘려 가는 반복문은 벽 너머의 칸을 먼저 만납니다.

mistake-cameras-block-title = 카메라가 시선을 막음
mistake-cameras-block-behaviour = 카메라가 다른 카메라의 시선을 막는 것처럼 동작합니다.
mistake-cameras-block-rule = 시선은 카메라를 통과합니다. 벽과 가장자리에서만 멈춥니다.
mistake-cameras-block-fix = 6을 만났을 때만 멈추세요. 카메라 칸에서는 표시하지 않고 계속 나아가면 됩니다.

mistake-missing-rotation-title = 회전 하나가 빠짐
mistake-missing-rotation-behaviour = 어느 한 종류의 카메라에서 회전 하나가 빠진 것처럼 동작합니다.
mistake-missing-rotation-rule = 1, 3, 4번 카메라는 회전이 네 가지이고, 2번은 두 가지입니다.
mistake-missing-rotation-fix = 방향 표에서 빠졌거나 두 번 적힌 회전이 없는지, 반복문의 범위가 맞는지 확인하세요. (d + 1) % 4로 회전을 만들면 표가 필요 없습니다.

mistake-through-walls-title = 시선이 벽을 통과함
mistake-through-walls-behaviour = 벽이 시선을 막지 않는 것처럼 동작합니다.
mistake-through-walls-rule = 카메라는 벽 뒤를 볼 수 없습니다.
mistake-through-walls-fix = 6을 만나면 그 칸만 건너뛰지(`continue`) 말고 반복문을 끝내세요(`break`).

mistake-first-found-title = 처음 찾은 물고기를 먹음
mistake-first-found-behaviour = 탐색에서 처음 만난 물고기를 바로 먹는 것처럼 동작합니다.
mistake-first-found-rule = 가장 가까운 물고기 중 가장 위, 그중 가장 왼쪽을 먹어야 합니다. 네 방향을 어떤 순서로 탐색해도 이것은 보장되지 않습니다.
mistake-first-found-fix = 먹이를 처음 찾은 거리의 칸을 끝까지 살펴본 다음, 그중 (행, 열)이 가장 작은 물고기를 고르세요.

mistake-manhattan-title = 거리에서 큰 물고기를 무시함
mistake-manhattan-behaviour = 큰 물고기가 있어도 경로가 길어지지 않는 것처럼 동작합니다.
mistake-manhattan-rule = 거리는 큰 물고기를 돌아가는 최단 경로의 길이이고, 길이 아예 없을 수도 있습니다.
mistake-manhattan-fix = 행과 열의 차이로 계산하지 말고, 먹을 때마다 상어 위치에서 BFS로 거리를 구하세요.

mistake-leftover-nine-title = 9가 보드에 남음
mistake-leftover-nine-behaviour = 처음 위치의 9가 크기 9인 물고기로 남아 있는 것처럼 동작합니다.
mistake-leftover-nine-rule = 9는 상어의 시작 위치를 알려 줄 뿐입니다. 그 칸은 빈 칸이므로 길을 막지 않고, 크기가 10이 되어도 먹이가 아닙니다.
mistake-leftover-nine-fix = 상어의 위치를 읽은 직후에 그 칸을 0으로 바꾸세요.

mistake-stops-early-title = 너무 일찍 멈춤
mistake-stops-early-behaviour = 먹을 수 있는 물고기 중 하나라도 갈 수 없으면 멈추는 것처럼 동작합니다.
mistake-stops-early-rule = 갈 수 있는 먹이가 하나라도 있으면 상어는 계속 먹습니다.
mistake-stops-early-fix = 탐색이 닿지 않은 물고기는 건너뛰고, 닿은 먹이가 하나도 없을 때만 끝내세요.

mistake-meals-not-reset-title = 먹은 횟수를 초기화하지 않음
mistake-meals-not-reset-behaviour = 크기가 커진 뒤에도 먹은 횟수가 이어지는 것처럼 동작합니다.
mistake-meals-not-reset-rule = 크기가 커질 때마다 횟수를 처음부터 셉니다. 2마리를 먹으면 크기 3, 3마리를 더 먹으면 크기 4입니다.
mistake-meals-not-reset-fix = 크기를 1 늘리는 곳에서 먹은 횟수를 0으로 되돌리세요.

mistake-starts-at-one-title = 크기 1로 시작함
mistake-starts-at-one-behaviour = 상어가 크기 1로 시작하는 것처럼 동작합니다. 아무것도 먹지 못해 어떤 입력에서도 0을 출력합니다.
mistake-starts-at-one-rule = 상어는 크기 2로 시작하므로 크기 1인 물고기를 먹을 수 있습니다.
mistake-starts-at-one-fix = 처음 크기를 확인하세요. 2가 맞다면 먹이를 찾지 못하거나 시간을 더하지 않는 다른 이유를 찾아보세요.

mistake-equal-blocks-title = 같은 크기의 물고기에 막힘
mistake-equal-blocks-behaviour = 상어와 크기가 같은 물고기가 길을 막는 것처럼 동작합니다.
mistake-equal-blocks-rule = 크기가 같은 물고기는 먹을 수 없지만 지나갈 수는 있습니다.
mistake-equal-blocks-fix = 조건을 둘로 나누세요. 지나갈 때는 `<=`, 먹을 때는 `<`입니다.

mistake-eats-equal-title = 같은 크기의 물고기를 먹음
mistake-eats-equal-behaviour = 상어가 자기와 크기가 같은 물고기도 먹는 것처럼 동작합니다.
mistake-eats-equal-rule = 상어는 자기보다 작은 물고기만 먹습니다. 크기가 같으면 지나갈 수만 있습니다.
mistake-eats-equal-fix = 조건을 둘로 나누세요. 먹을 때는 `<`, 지나갈 때는 `<=`입니다.

mistake-left-before-top-title = 열을 먼저 비교함
mistake-left-before-top-behaviour = 거리가 같을 때 위쪽보다 왼쪽 물고기를 먼저 고르는 것처럼 동작합니다.
mistake-left-before-top-rule = 가장 가까운 물고기 중에서는 가장 위에 있는 것이 먼저입니다. 열은 행이 같을 때만 비교합니다.
mistake-left-before-top-fix = (거리, 행, 열) 순서로 비교하세요. x와 y를 쓴다면 어느 쪽이 행인지 확인하세요.
