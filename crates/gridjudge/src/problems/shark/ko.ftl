title = 아기 상어
summary = 늘 가장 가까운 물고기부터 먹는 상어 따라가기
rules =
    크기가 2인 상어가 1초에 한 칸씩 상하좌우로 헤엄칩니다. 자기 크기 이하의 물고기가 있는 칸은 지나갈 수 있지만 더 큰 물고기는 길을 막고, 먹을 수 있는 것은 자기보다 작은 물고기뿐입니다. 먹는 데는 시간이 들지 않으며 먹은 자리는 비게 됩니다.
    상어는 언제나 가는 길이 가장 짧은 먹이를 고릅니다. 거리가 같으면 가장 위쪽, 그래도 같으면 가장 왼쪽을 고릅니다.
    자기 크기만큼의 마릿수를 먹으면 크기가 1 늘고, 먹은 수는 처음부터 다시 셉니다. 크기에는 한계가 없습니다. 닿을 수 있는 먹이가 없으면 멈춥니다.
    마지막으로 먹이를 먹는 시각을 구하세요.
meaning = `0`은 빈 칸, `1`부터 `6`까지는 그 크기의 물고기, `9`는 상어가 출발하는 빈 칸입니다.
output = 마지막으로 먹는 시각을 초 단위로 출력하세요. 한 마리도 먹지 못하면 `0`을 출력하세요.
witness = 먹는 순서대로 한 줄에 하나씩 물고기의 행과 열(0부터)을 적습니다.
one-shark = 상어(`9`)는 정확히 하나여야 합니다
not-square = 바다의 크기가 { $rows } × { $cols }입니다. 정사각형이어야 합니다
no-fish = { $pos }에는 물고기가 없습니다. 행과 열은 0부터 셉니다
too-large = { $pos }의 물고기는 크기가 { $fish }입니다. 크기가 { $size }인 상어는 자기보다 작은 물고기만 먹습니다
out-of-reach = 상어가 { $pos }까지 갈 수 없습니다
loses-tie = { $pos }의 물고기는 { $right }의 물고기와 거리가 같습니다. 이럴 때는 위쪽, 그다음 왼쪽이 먼저입니다
not-nearest = { $pos }의 물고기는 가는 길이 가장 짧은 먹이가 아닙니다. { $right }의 물고기가 { $distance }칸 거리에 있습니다
still-hungry = 상어가 아직 { $pos }의 물고기를 먹을 수 있습니다

family-random = 여러 크기의 물고기가 무작위로 흩어진 바다
family-full = 모든 칸에 물고기가 있는 바다
family-sparse = 물고기 몇 마리가 멀리 떨어져 있는 바다
family-feast = 작은 물고기가 많아 상어가 크게 자라는 바다
family-ties = 큰 물고기 너머 같은 거리에 먹이가 여럿 있는 바다
family-ladder = 크기마다 자라는 데 꼭 필요한 만큼만, 또는 한 마리 모자라게 있는 바다
family-maze = 큰 물고기가 벽을 이루는 미로
family-shuttle = 긴 외길의 양 끝에 먹이가 번갈아 있어 시간이 아주 오래 걸리는 바다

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

mistake-position-not-updated-title = 상어의 위치를 갱신하지 않음
mistake-position-not-updated-behaviour = 매번 상어의 예전 위치(또는 예전 행이나 열)에서 탐색을 시작하는 것처럼 동작합니다.
mistake-position-not-updated-rule = 상어는 먹이를 먹은 칸에 머물고, 다음 먹이는 그 칸에서 가장 가까운 물고기입니다.
mistake-position-not-updated-fix = 먹을 때마다 상어의 행과 열을 모두 그 물고기의 위치로 바꾸세요. 지역 변수가 아니라 다음 탐색이 읽는 변수에 대입하는지도 확인하세요.

mistake-eats-own-nine-title = 자기 자신인 9를 먹이로 봄
mistake-eats-own-nine-behaviour = 9가 상어를 따라 움직이다가, 크기가 10이 되면 물고기로 취급되는 것처럼 동작합니다.
mistake-eats-own-nine-rule = 9는 상어의 시작 위치를 알려 줄 뿐입니다. 상어는 9보다 커질 수 있고, 자기가 있는 칸은 먹이가 아닙니다.
mistake-eats-own-nine-fix = 상어의 위치는 변수에만 두고 보드에는 9를 쓰지 마세요. 아니면 1부터 6까지만 물고기로 세세요.

advice-own-nine = 이 보드에서는 상어의 크기가 10이 됩니다. 상어가 있는 칸에 9를 적어 둔다면, 그때부터 그 9를 작은 물고기로 보고 끝없이 먹게 됩니다.

counter-size = 크기
counter-meals = 먹은 수

caption-start = 크기가 { $size }인 상어가 { $pos }에서 출발합니다.
caption-nearest = 가장 가까운 먹이는 { $distance }칸 떨어진 { $pos }에 있습니다.
caption-topmost = { $distance }칸 거리에 먹이가 { $count }마리입니다. { $rival }보다 위쪽인 { $pos }부터 먹습니다.
caption-leftmost = { $distance }칸 거리에 먹이가 { $count }마리입니다. 같은 행의 { $rival }보다 왼쪽인 { $pos }부터 먹습니다.
caption-picks = 모델은 { $pos }의 먹이를 고르고, 거리를 { $distance }칸으로 셉니다.
caption-searches-from = 모델은 먹이를 먹은 칸이 아니라 { $pos }에서 탐색을 시작합니다.
caption-swims = { $pos }의 먹이를 향해 헤엄칩니다.
caption-eats = { $pos }에서 크기가 { $fish }인 물고기를 먹습니다.
caption-eats-nothing = 물고기가 없는 { $pos }에서 먹이를 먹은 것으로 칩니다.
caption-grows = { $meal } 자라서 이제 크기는 { $size }입니다.

verdict = { $reason } 답은 { $time }입니다.
verdict-empty = 남은 물고기가 없습니다.
verdict-cut-off = 남은 먹이는 모두 큰 물고기에 가로막혀 있습니다.
verdict-too-small = 크기가 { $size }인 상어보다 작은 물고기가 남아 있지 않습니다.

narrate-eats = { $time }초: { $pos }의 물고기를 먹습니다.
narrate-tie = { $line } 거리가 같은 { $rival }보다 먼저입니다.
narrate-grows = { $line } 이제 크기는 { $size }입니다.

brush-fish = 물고기 { $number }
brush-shark = 상어

score = 고른 횟수
how-to-play = 상어가 다음에 먹을 물고기를 골라 보세요. 키보드로는 방향키와 `Enter`를 씁니다.

legend-visited = 먹은 순서
legend-prey = 먹이
legend-peer = 지나갈 수 있음
legend-threat = 길을 막음
legend-target = 다음 먹이
legend-tied = 같은 거리에서 밀림
legend-hunter = 상어
