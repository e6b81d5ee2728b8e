title = 감시
summary = 카메라를 돌려 사각지대를 가장 작게 만들기
rules =
    사무실은 빈 칸, 벽, 카메라로 이루어진 격자입니다. 1번 카메라는 한 방향, 2번은 서로 반대인 두 방향, 3번은 직각을 이루는 두 방향, 4번은 세 방향, 5번은 네 방향을 모두 봅니다.
    시선은 행이나 열을 따라 뻗어 나가며, 다른 카메라는 지나치고 벽에서 멈춥니다.
    카메라는 저마다 90도씩 돌릴 수 있습니다. 어느 카메라도 보지 못하는 빈 칸을 몇 개까지 줄일 수 있는지 구하세요.
meaning = `0`은 빈 칸, `6`은 벽, `1`부터 `5`까지는 그 번호의 카메라입니다. 카메라가 없을 수도 있습니다.
output = 어느 카메라도 보지 못하는 빈 칸 수의 최솟값을 출력하세요.
witness = 카메라마다 한 줄씩 행, 열(0부터), 보는 방향의 글자(`U`, `D`, `L`, `R`)를 적습니다.
no-directions = `0 2 RD`처럼 행과 열 다음에 카메라가 보는 방향을 적어야 합니다
no-camera = { $pos }에는 카메라가 없습니다. 행과 열은 0부터 셉니다
aimed-twice = { $pos }의 카메라는 이미 방향을 정했습니다
bad-sight = { $pos }의 카메라는 { $kind }번이므로 방향이 다음 중 하나여야 합니다: { $allowed }
not-aimed = { $pos }의 카메라 방향이 빠졌습니다

family-random = 벽과 카메라가 무작위로 흩어진 사무실
family-crowded = 카메라가 많은 사무실 (대회 크기에서는 6~8대)
family-open = 벽이 거의 없고 여러 방향을 보는 카메라가 몇 대 있는 사무실
family-aligned = 카메라들이 같은 행과 열에 놓인 사무실
family-walled = 벽이 많아 시야가 짧은 사무실
family-one-kind = 한 종류의 카메라만 있는 사무실
family-no-cameras = 벽과 빈 칸만 있는 사무실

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

mistake-never-undone-title = 감시 표시를 되돌리지 않음
mistake-never-undone-behaviour = 한 방향에서 표시한 칸이 다음 방향에도 남아, 결국 모든 카메라가 사방을 보는 것처럼 동작합니다.
mistake-never-undone-rule = 카메라는 한 번에 한 방향으로만 놓입니다. 그렇게 놓인 카메라가 보는 칸만 감시됩니다.
mistake-never-undone-fix = 재귀 호출이 끝나면 그 방향의 표시를 되돌리거나, 방향마다 보드를 새로 복사하세요. Python에서 `board[:]`나 `board.copy()`는 행을 공유하니 `[row[:] for row in board]`를 쓰세요.

mistake-undo-erases-others-title = 되돌릴 때 다른 카메라의 표시까지 지움
mistake-undo-erases-others-behaviour = 한 방향을 되돌릴 때, 앞의 카메라가 아직 보고 있는 칸까지 지우는 것처럼 동작합니다.
mistake-undo-erases-others-rule = 카메라가 하나라도 보고 있는 칸은 감시되는 칸입니다.
mistake-undo-erases-others-fix = 칸마다 보고 있는 카메라 수를 세어 1씩 더하고 빼세요. 아니면 이번 방향에서 처음 표시한 칸만 지우세요.

ways-two = { $one }과 { $two }
ways-three = { $one }, { $two }, { $three }
ways-all = 네 방향

counter-blind = 사각지대

caption-start = 카메라를 켜기 전에는 빈 칸 { $blind }개가 모두 사각지대입니다.
caption-aim = { $pos }의 { $kind }번 카메라가 { $ways }을 봅니다. 새로 보이는 칸은 { $gain }개입니다.
caption-group = 카메라 { $cameras }대를 켭니다. 새로 보이는 칸은 { $gain }개입니다.

verdict-fewest = 어떻게 돌려도 사각지대가 이보다 줄지 않으므로 답은 { $blind }입니다.
verdict-no-cameras = 카메라가 없어 빈 칸이 모두 사각지대이므로 답은 { $blind }입니다.

narrate-aim = { $pos }의 { $kind }번 카메라가 { $ways }을 봅니다.

brush-camera = 카메라 { $number }

score = { counter-blind }
how-to-play = 카메라를 누르면 돌아갑니다. 키보드로는 방향키와 `Enter`를 씁니다.

legend-blind = 사각지대
legend-seen = 보이는 칸
legend-ray = 시선
legend-watcher = 카메라와 번호
