### `gridjudge show`: its help, its errors, and every word in a replay.

help-show = 올바른 풀이를 터미널에서 재생하거나 웹 페이지, 그림으로 저장합니다
help-show-more = 터미널에서는 Space로 재생하거나 멈추고, 왼쪽과 오른쪽 화살표로 한 단계씩 움직이고, +와 -로 속도를 바꾸고, q로 끝냅니다. 출력을 파이프로 보내면 각 단계를 글로 출력합니다.
help-show-example =
    gridjudge show shark --example
    gridjudge show dodge board.txt -o play.gif
    gridjudge show coins --example --mistake wall-cancels-press
help-show-output = 터미널에서 재생하는 대신 .html, .svg, .gif 파일로 저장합니다
help-show-mistake = 알려진 실수의 모델을 올바른 풀이와 나란히 재생합니다. --example과 함께 쓰면 그 실수가 드러나는 보드를 고릅니다
help-show-theme = .svg와 .gif의 색: light 또는 dark [기본값: light]

## Errors and notes

show-too-long = 풀이가 { $limit }단계를 넘어 보여 드릴 수 없습니다
show-too-crowded = 그릴 것이 { $limit }개를 넘어 보여 드릴 수 없습니다
show-too-large-to-model = 실수 모델은 대회 제한 안의 보드에서만 볼 수 있습니다
show-stopped = 답은 구했지만 그 이유를 찾기 전에 제한에 걸렸습니다
show-hint-witness = `gridjudge solve { $puzzle } FILE --witness play.txt` 명령으로 풀이를 글로 저장할 수 있습니다
show-hint-small-board = `gridjudge judge` 명령으로 프로그램이 틀리는 작은 입력을 찾아보세요
show-hint-page = `-o play.html`로 저장하면 확대하고 움직이며 볼 수 있습니다
show-hint-terminal = `-o`를 빼면 터미널에서 볼 수 있습니다
show-bad-format = { $path } 파일의 형식을 알 수 없습니다. 이름이 .html, .svg, .gif 중 하나로 끝나야 합니다
show-theme-unused = `--theme` 옵션은 .svg와 .gif 파일에만 쓸 수 있습니다
show-board-too-large = { $rows } × { $cols } 보드는 그림 한 장으로 알아보기에 너무 큽니다. 한 변에 { $limit }칸까지 들어갑니다
show-picture-too-long = { $steps }단계짜리 풀이는 이 형식에 담기에 너무 깁니다. { $limit }단계까지 들어갑니다
show-file-too-large = 파일이 { $limit } MB를 넘습니다
show-written = { $path } 파일에 저장했습니다
show-terminal-failed = 터미널을 쓸 수 없습니다: { $reason }

## The players

player-step = { $step }/{ $last }단계
player-playing = 재생 중
player-paused = 멈춤
player-ended = 끝
player-keys = Space 재생/멈춤  좌우 화살표 한 단계  +/- 속도  Home/End  WASD 둘러보기  q 종료
player-keys-short = Space  좌우 화살표  +/-  q 종료
player-view = { $top }-{ $bottom }행, { $left }-{ $right }열
player-too-small = 창을 키우거나 q를 누르세요.
player-parting = 여기서 둘이 갈라집니다.

## A mistake beside the right play

side-right = 올바른 풀이
side-model = 실수 모델
mistake-shown-title = { $puzzle }: { $id }
mistake-shown = 실수: { $title }. 이 실수를 흉내 낸 모델이며, 작성하신 프로그램의 실제 실행 과정이 아닙니다.
mistake-shown-parts = { $note } 둘은 { $step }단계에서 갈라집니다.
mistake-shown-stuck = { $note } 모델은 방법을 아예 찾지 못하므로 첫 단계부터 갈라집니다.
mistake-shown-harmless = { $note } 이 보드에서는 이 실수를 해도 정답이 나옵니다.
verdict-model = 모델의 출력은 { $output }입니다.

## Shared words

way-right = 오른쪽
way-down = 아래쪽
way-left = 왼쪽
way-up = 위쪽
ways-two = { $one }과 { $two }
ways-three = { $one }, { $two }, { $three }
ways-all = 네 방향
counter-time = 시간
counter-presses = 누른 횟수
counter-blind = 사각지대
counter-size = 크기
counter-meals = 먹은 수
narrate-more = ... { $count }줄 생략 ...
verdict-lost = 실패: { $reason }.

legend-wall = 벽
legend-reach = 갈 수 있는 곳
legend-blind = 사각지대
legend-seen = 보이는 칸
legend-track = 궤도
legend-ray = 시선
legend-eaten = 먹은 순서
legend-path = 갈 길
legend-trail = 지나온 길
legend-start = 출발점
legend-goal = 목표
legend-wait = 기다린 시간(초)
legend-camera = 카메라와 번호
legend-prey = 먹이
legend-peer = 지나갈 수 있음
legend-threat = 길을 막음
legend-target = 다음 먹이
legend-tied = 같은 거리에서 밀림
legend-obstacle = 장애물
legend-ball = 공
legend-coin-a = 동전 A
legend-coin-b = 동전 B
legend-shark = 상어
legend-held = 벽에 막힘
legend-fallen = 떨어짐
legend-crash = 충돌
legend-parting = 갈라지는 곳

## dodge

caption-dodge-start = 공이 { $pos }에서 출발합니다. 목표는 { $goal }에 있습니다.
caption-dodge-go = 공이 { $way }의 { $pos }까지 갑니다.
caption-dodge-wait = 공이 { $pos }에서 기다립니다.
caption-dodge-wait-hit = { $pos }에서 기다립니다. 지금 { $way }으로 가면 장애물에 부딪힙니다.
caption-dodge-wait-head-on = { $pos }에서 기다립니다. 지금 { $way }으로 가면 정면으로 부딪힙니다.
caption-dodge-wait-gap = { $pos }에서 앞길에 틈이 나기를 기다립니다.
caption-dodge-reach = 어떻게 움직이고 기다려도 공이 갈 수 있는 점은 표시한 { $count }개뿐입니다.
caption-dodge-foul = 모델은 그냥 지나가지만, 규칙대로라면 { $reason }.
verdict-dodge-fastest = 이보다 빠른 길은 없으므로 답은 { $time }입니다.
verdict-dodge-none = 목표에 닿는 길이 없으므로 답은 INF입니다.
verdict-dodge-arrived = 공이 { $time }초에 목표에 도착했습니다.
narrate-dodge-go = { $start }-{ $end }초: 공이 { $way }으로 { $pos }까지 갑니다.
narrate-dodge-wait = { $start }-{ $end }초: 공이 { $pos }에서 기다립니다.

## coins

caption-coins-start = 동전 A는 { $first }, 동전 B는 { $second }에서 시작합니다.
caption-coins-press = { $way } 버튼: { $first }. { $second }.
caption-coin-moves = { $coin }는 { $pos }까지 갑니다
caption-coin-held = { $coin }는 벽에 막힙니다
caption-coin-stays = { $coin }는 벽이 없는데도 제자리입니다
caption-coin-falls = { $coin }는 떨어집니다
verdict-coins-fewest = 동전이 하나만 떨어졌습니다. 더 적게 눌러서는 안 되므로 답은 { $presses }입니다.
verdict-coins-too-many = 방법은 있지만 적어도 { $presses }번 눌러야 합니다. { $limit }번을 넘으므로 답은 -1입니다.
verdict-coins-together = 몇 번을 눌러도 불가능합니다. 하나가 떨어질 때 다른 하나도 꼭 함께 떨어지므로 답은 -1입니다.
verdict-coins-walled-in = 몇 번을 눌러도 불가능합니다. 두 동전 모두 벽에 갇혀 있으므로 답은 -1입니다.
verdict-coins-unsettled = { $limit }번 안에는 방법이 없으므로 답은 -1입니다. 더 긴 방법이 있는지는 시간이나 메모리 제한 때문에 확인하지 못했습니다.
verdict-coins-fell = { $presses }번 만에 동전이 하나만 떨어졌습니다.
narrate-coins-press = { $index }번째, { $caption }
narrate-coins-presses = { $first }-{ $last }번째, { $caption }

## cctv

caption-cctv-start = 카메라를 켜기 전에는 빈 칸 { $blind }개가 모두 사각지대입니다.
caption-cctv-aim = { $pos }의 { $kind }번 카메라가 { $ways }을 봅니다. 새로 보이는 칸은 { $gain }개입니다.
caption-cctv-group = 카메라 { $cameras }대를 켭니다. 새로 보이는 칸은 { $gain }개입니다.
verdict-cctv-fewest = 어떻게 돌려도 사각지대가 이보다 줄지 않으므로 답은 { $blind }입니다.
verdict-cctv-no-cameras = 카메라가 없어 빈 칸이 모두 사각지대이므로 답은 { $blind }입니다.
narrate-cctv-aim = { $pos }의 { $kind }번 카메라가 { $ways }을 봅니다.

## shark

caption-shark-start = 크기가 { $size }인 상어가 { $pos }에서 출발합니다.
caption-shark-nearest = 가장 가까운 먹이는 { $distance }칸 떨어진 { $pos }에 있습니다.
caption-shark-topmost = { $distance }칸 거리에 먹이가 { $count }마리입니다. { $rival }보다 위쪽인 { $pos }부터 먹습니다.
caption-shark-leftmost = { $distance }칸 거리에 먹이가 { $count }마리입니다. 같은 행의 { $rival }보다 왼쪽인 { $pos }부터 먹습니다.
caption-shark-picks = 모델은 { $pos }의 먹이를 고르고, 거리를 { $distance }칸으로 셉니다.
caption-shark-swims = { $pos }의 먹이를 향해 헤엄칩니다.
caption-shark-eats = { $pos }에서 크기가 { $fish }인 물고기를 먹습니다.
caption-shark-eats-nothing = 물고기가 없는 { $pos }에서 먹이를 먹은 것으로 칩니다.
caption-shark-grows = { $meal } 자라서 이제 크기는 { $size }입니다.
verdict-shark = { $reason } 답은 { $time }입니다.
verdict-shark-empty = 남은 물고기가 없습니다.
verdict-shark-cut-off = 남은 먹이는 모두 큰 물고기에 가로막혀 있습니다.
verdict-shark-too-small = 크기가 { $size }인 상어보다 작은 물고기가 남아 있지 않습니다.
narrate-shark-eats = { $time }초: { $pos }의 물고기를 먹습니다.
narrate-shark-tie = { $line } 거리가 같은 { $rival }보다 먼저입니다.
narrate-shark-grows = { $line } 이제 크기는 { $size }입니다.
