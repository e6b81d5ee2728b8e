title = 주사위 굴리기
summary = 지도와 수를 주고받으며 구르는 주사위 따라가기
rules =
    `N`행 `M`열 지도 위에 여섯 면이 모두 0인 주사위가 있습니다. 명령마다 주사위가 옆 칸으로 한 번 구릅니다.
    도착한 칸이 0이면 주사위 바닥면의 수가 그 칸에 복사됩니다. 0이 아니면 칸의 수가 바닥면으로 옮겨 가고 칸은 0이 됩니다.
    지도 밖으로 나가게 되는 명령은 건너뜁니다. 아무것도 움직이지 않고 출력도 하지 않습니다.
meaning = 주사위는 `x`행 `y`열(둘 다 0부터)에서 출발합니다. 명령 `K`개는 `1`이 동(오른쪽), `2`가 서, `3`이 북(위), `4`가 남입니다.
output = 건너뛰지 않은 명령마다 주사위 윗면의 수를 한 줄에 출력하세요.

family-roam = 지도를 거의 벗어나지 않는 긴 경로

legend-plain = 지도의 수
legend-block = 주사위(숫자는 윗면)
counter-top = 윗면
counter-bottom = 바닥
counter-north = 북
counter-south = 남
counter-west = 서
counter-east = 동
counter-lines = 출력한 줄
caption-start = 처음에는 여섯 면이 모두 0입니다.
caption-takes = { $number }번째 명령: { $way } { $pos } 칸으로 굴러 그 칸의 수({ $bottom })를 가져옵니다. 윗면은 { $top }입니다.
caption-gives = { $number }번째 명령: { $way } { $pos } 칸으로 굴러 바닥면의 수({ $bottom })를 복사합니다. 윗면은 { $top }입니다.
caption-skips = { $number }번째 명령: { $way }은 지도 밖이므로 건너뜁니다.
caption-acts = { $number }번째 명령: { $way }은 지도 밖인데도 완전히 건너뛰지 않습니다.
verdict-lines = 명령이 모두 끝났습니다. 출력은 { $lines }줄입니다.

mistake-x-is-the-column-title = x를 열로 여깁니다
mistake-x-is-the-column-behaviour = x가 서쪽에서 동쪽으로 커지는 것처럼 동작합니다.
mistake-x-is-the-column-rule = x가 행, y가 열입니다. 동서로 가면 y가, 남북으로 가면 x가 바뀝니다.
mistake-x-is-the-column-fix = `row`, `col`로 읽어 `map[row][col]`로 쓰고, `row < N`과 `col < M`을 검사하세요.

mistake-top-face-only-title = 어느 면이 위인지만 기억합니다
mistake-top-face-only-behaviour = 지금 윗면과 명령만으로 다음 윗면이 정해지는 것처럼 동작합니다.
mistake-top-face-only-rule = 윗면이 같아도 주사위가 놓인 방향은 네 가지이고, 저마다 다르게 구릅니다.
mistake-top-face-only-fix = 여섯 자리의 수를 모두 저장하고, 구를 때마다 그중 넷을 옮기세요.

mistake-wrong-cycle-title = 면을 잘못 옮깁니다
mistake-wrong-cycle-behaviour = 하나 이상의 명령에서 면이 실제 주사위와 다르게 움직입니다.
mistake-wrong-cycle-rule = 윗면은 가는 쪽 옆면으로, 그 옆면은 바닥으로, 바닥은 반대쪽 옆면으로, 그 면은 위로 갑니다. 나머지 두 면은 그대로입니다.
mistake-wrong-cycle-fix = 명령마다 네 면의 이동을 확인하고, 첫 면은 덮어쓰기 전에 저장하세요. 동쪽으로 굴렸다가 서쪽으로 굴리면 처음과 같아야 합니다.

mistake-cell-not-cleared-title = 가져온 수를 지도에 남겨 둡니다
mistake-cell-not-cleared-behaviour = 주사위가 수를 가져간 뒤에도 칸에 그 수가 남습니다.
mistake-cell-not-cleared-rule = 주사위에 수를 넘긴 칸은 0이 됩니다.
mistake-cell-not-cleared-fix = 바닥면에 복사한 뒤 칸을 0으로 만드세요.

mistake-skipped-command-acts-title = 건너뛸 명령에도 반응합니다
mistake-skipped-command-acts-behaviour = 지도 밖으로 나가는 명령에서도 출력하거나, 굴리거나, 위치를 옮깁니다.
mistake-skipped-command-acts-rule = 그런 명령은 아무것도 바꾸지 않고 출력도 없습니다.
mistake-skipped-command-acts-fix = 다음 칸을 새 변수에 구해서, 다른 일을 하기 전에 범위부터 검사하세요.

mistake-command-order-title = 명령을 다른 방향으로 읽습니다
mistake-command-order-behaviour = 1부터 4까지가 다른 순서의 방향인 것처럼 동작합니다.
mistake-command-order-rule = 1은 동, 2는 서, 3은 북, 4는 남입니다. 북쪽은 윗행입니다.
mistake-command-order-fix = 명령 1부터 4까지에 행은 0, 0, -1, 1을, 열은 1, -1, 0, 0을 쓰세요.
