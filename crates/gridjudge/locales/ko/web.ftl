### The replay page and the playground.
### The browser is given each `page-` and `web-` message as plain text, and
### fills in `$number` and `$total` itself.

## The player

page-play = 재생
page-pause = 일시 정지
page-first = 처음으로
page-last = 끝으로
page-back = 이전 단계
page-forward = 다음 단계
page-timeline = 타임라인
page-step = { $total }단계 중 { $number }단계
page-speed = 속도
page-zoom-in = 확대
page-zoom-out = 축소
page-fit = 보드 전체 보기
page-follow = 움직임 따라가기
page-board = 보드
page-legend = 범례
page-answer = 정답
page-prints = 출력
page-parting = 갈라지는 곳으로 가기
page-parted = 여기서 갈라집니다
page-theme = 어두운 테마
page-language = 한국어
page-keys = 단축키
page-keys-list =
    `Space` 재생, 일시 정지
    `←` `→` 한 단계씩
    `Home` `End` 처음, 끝
    `↑` `↓` 속도
    `+` `-` 확대, 축소
    `0` 전체 보기
    `F` 따라가기
    `Shift` + 방향키: 화면 이동
page-no-script = 이 리플레이를 보려면 JavaScript가 필요합니다.

## The playground

web-title = 놀이터
web-no-engine = 놀이터를 시작하지 못했습니다. JavaScript와 WebAssembly가 필요하고, 파일을 바로 열지 말고 웹 서버를 통해 열어야 합니다.
web-puzzles = 문제
web-modes = 할 일
web-mode-play = 직접 하기
web-mode-solve = 풀이 보기
web-mode-draw = 그리기
web-rules = 규칙
web-format = 입력 형식
web-output = 출력
web-limits = 원래 문제의 제한
web-input = 입력
web-input-hint = 여기에 입력을 붙여 넣으세요
web-fix-input = 입력을 고치면 계속할 수 있습니다.
web-example = 예제
web-open = 파일 열기
web-share = 공유
web-link = 이 보드의 링크
web-copied = 링크를 복사했습니다.
web-copy-yourself = 이 링크를 복사하세요.
web-too-long-to-share = 보드가 너무 커서 링크에 담을 수 없습니다. 입력을 텍스트로 보내세요.
web-bad-link = 링크에 적힌 문제를 찾지 못해서 첫 번째 문제를 열었습니다.
web-file-too-large = 놀이터에서 열기에는 파일이 너무 큽니다.
web-use-command = 더 큰 보드는 `gridjudge solve` 명령으로 풀 수 있습니다.
web-generate = 만들기
web-family = 종류
web-size = 크기
web-seed = 시드 { $number }번으로 만들었습니다.
web-solving = 푸는 중… { $number }초
web-cancel = 취소
web-cancelled = 답을 증명하기 전에 취소했습니다.
web-solve-again = 다시 풀기
web-crashed = 엔진이 멈췄습니다. 메모리가 모자란 것 같으니 더 작은 보드로 해 보세요.
web-mistake = 나란히 볼 흔한 실수
web-no-mistake = 없음
web-telling-board = 실수가 드러나는 보드로 보기
web-stages = 스테이지
web-stage = 스테이지 { $number }
web-stage-won = 스테이지 { $number }, 성공
web-stage-perfect = 스테이지 { $number }, 최적 기록으로 성공
web-next-stage = 다음 스테이지
web-undo = 되돌리기
web-restart = 처음부터
web-best = 최적
web-no-way = 성공할 수 없는 보드
web-won = 성공입니다! 최적 기록({ $number })에도 도전해 보세요.
web-cleared = 성공입니다!
web-perfect = 완벽합니다! 이보다 잘할 수는 없습니다.
web-lost = 실패했습니다.
web-missed = 아쉽습니다.
web-keys-list =
    `Z` `Backspace` 되돌리기
    `R` 처음부터
web-button-U = 위
web-button-D = 아래
web-button-L = 왼쪽
web-button-R = 오른쪽
web-button-W = 대기
web-cursor = { $number }행 { $total }열
web-brushes = 그리기 도구
web-draw-hint = 도구를 고른 뒤 보드를 누르거나 드래그하세요. 키보드로는 방향키와 `Enter`를 씁니다.
web-rows = 행
web-cols = 열
web-blank = 빈 보드 만들기
web-bad-request = 놀이터가 알지 못하는 요청입니다.

## Drawing

brush-wall = 벽
brush-erase = 지우개
brush-start = 출발점
brush-goal = 목표
brush-obstacle = 장애물 { $number }
brush-coin = 동전
brush-camera = 카메라 { $number }
brush-fish = 물고기 { $number }
brush-shark = 상어
brush-taken = { $pos } 위치는 이미 차 있습니다

## Playing

dodge-score = { counter-time }
dodge-how-to-play = 방향키를 누르거나 보드를 눌러 공을 움직이세요. `Space`는 대기입니다. 시간은 움직일 때만 흐릅니다.
coins-score = { counter-presses }
coins-how-to-play = 방향키나 버튼을 누르세요. 10번 안에 동전을 하나만 떨어뜨리면 성공입니다.
cctv-score = { counter-blind }
cctv-how-to-play = 카메라를 누르면 돌아갑니다. 키보드로는 방향키와 `Enter`를 씁니다.
shark-score = 고른 횟수
shark-how-to-play = 상어가 다음에 먹을 물고기를 골라 보세요. 키보드로는 방향키와 `Enter`를 씁니다.

dodge-stage-roundabout = 회전 교차로
dodge-stage-roundabout-hint = 기둥을 도는 길은 둘입니다. 장애물이 도는 방향을 따라가세요.
dodge-stage-crossing = 건널목
dodge-stage-crossing-hint = 기다리는 것도, 한 걸음 물러서는 것도 방법입니다.
dodge-stage-turnstiles = 회전문
dodge-stage-turnstiles-hint = 장애물 바로 뒤를 따라가는 것은 괜찮습니다.
dodge-stage-orbits = 궤도
dodge-stage-orbits-hint = 가운데 문은 좀처럼 비지 않습니다. 궤도가 지나지 않는 곳에서 기다리세요.
dodge-stage-vault = 금고
dodge-stage-vault-hint = 양쪽 길은 길이가 같지만 위험한 정도는 다릅니다.
dodge-stage-switchback = 굽잇길
dodge-stage-switchback-hint = 같은 점이라도 시각이 다르면 다른 상태입니다.
dodge-stage-alcoves = 대피소
dodge-stage-alcoves-hint = 장애물이 모두 마주 옵니다. 옆으로 피하고, 필요하면 물러서세요.
dodge-stage-gears = 톱니바퀴
dodge-stage-gears-hint = 건너는 길은 많습니다. 가장 먼저 열리는 길을 찾아보세요.
dodge-stage-swarm = 벌 떼
dodge-stage-swarm-hint = 크기가 같은 장애물은 모두 똑같이 움직입니다.
dodge-stage-gauntlet = 마지막 관문
dodge-stage-gauntlet-hint = 지금까지 배운 것이 모두 나옵니다. 돌아가는 길이 더 빠를 때도 있습니다.
