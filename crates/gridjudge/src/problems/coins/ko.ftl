title = 두 동전
summary = 함께 움직이는 두 동전 중 하나만 떨어뜨리기
rules =
    벽이 있는 보드 위에 동전 두 개가 놓여 있습니다. 상하좌우 버튼 중 하나를 누르면 두 동전이 함께 그쪽으로 한 칸 움직입니다.
    앞이 벽인 동전은 제자리에 남고, 다른 동전은 그대로 움직입니다. 벽이 아니면 다른 동전이 있는 칸에도 들어갈 수 있습니다. 보드를 벗어난 동전은 떨어집니다.
    동전이 딱 하나만 떨어지게 하려면 버튼을 적어도 몇 번 눌러야 하는지 구하세요. 10번을 넘기는 방법은 인정하지 않습니다.
meaning = `.`은 빈 칸, `#`은 벽, `o`는 동전입니다.
output = 가장 적은 횟수를 출력하세요. 10번 안에 할 수 없으면 `-1`을 출력하세요.
witness = 누를 때마다 한 글자씩 적습니다: `U`(위), `D`(아래), `L`(왼쪽), `R`(오른쪽).
two-coins = 동전(`o`)은 정확히 두 개여야 합니다
same-cell = 두 동전은 서로 다른 칸에 있어야 합니다
already-fallen = 동전이 이미 떨어졌습니다
past-limit = 버튼은 { $limit }번까지만 누를 수 있습니다
both-fell = 두 동전이 모두 떨어집니다
none-fell = 떨어진 동전이 없습니다. 동전은 { $first }, { $second }에 있습니다

family-random = 벽이 무작위로 흩어진 보드
family-room = 문이 몇 개뿐인 방
family-maze = 출구가 있는 미로나 구불구불한 외길
family-brink = 가까운 동전이 10번 안팎에 떨어지는 보드
family-passage = 막힌 넓은 방에서 나가는 좁은 길이 하나뿐인 보드
family-tied = 두 동전이 떨어지기까지의 거리가 같은 보드
family-twins = 거의 똑같은 두 방에서 동전이 나란히 움직이는 보드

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

counter-presses = 누른 횟수

caption-start = 동전 A는 { $first }, 동전 B는 { $second }에서 시작합니다.
caption-press = { $way } 버튼: { $first }. { $second }.
caption-coin-moves = { $coin }는 { $pos }까지 갑니다
caption-coin-held = { $coin }는 벽에 막힙니다
caption-coin-stays = { $coin }는 벽이 없는데도 제자리입니다
caption-coin-falls = { $coin }는 떨어집니다

verdict-fewest = 동전이 하나만 떨어졌습니다. 더 적게 눌러서는 안 되므로 답은 { $presses }입니다.
verdict-too-many = 방법은 있지만 적어도 { $presses }번 눌러야 합니다. { $limit }번을 넘으므로 답은 -1입니다.
verdict-together = 몇 번을 눌러도 불가능합니다. 하나가 떨어질 때 다른 하나도 꼭 함께 떨어지므로 답은 -1입니다.
verdict-walled-in = 몇 번을 눌러도 불가능합니다. 두 동전 모두 벽에 갇혀 있으므로 답은 -1입니다.
verdict-unsettled = { $limit }번 안에는 방법이 없으므로 답은 -1입니다. 더 긴 방법이 있는지는 시간이나 메모리 제한 때문에 확인하지 못했습니다.
verdict-fell = { $presses }번 만에 동전이 하나만 떨어졌습니다.

narrate-press = { $index }번째, { $caption }
narrate-presses = { $first }-{ $last }번째, { $caption }

brush-coin = 동전

score = { counter-presses }
how-to-play = 방향키나 버튼을 누르세요. 10번 안에 동전을 하나만 떨어뜨리면 성공입니다.

legend-token-a = 동전 A
legend-token-b = 동전 B
legend-held = 벽에 막힘
legend-fallen = 떨어짐
