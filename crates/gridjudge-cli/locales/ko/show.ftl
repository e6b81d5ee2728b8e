### `gridjudge show`: its help and its errors.

help-show = 올바른 풀이를 터미널에서 재생하거나 웹 페이지, 그림으로 저장합니다
help-show-more = 터미널에서는 Space로 재생하거나 멈추고, 왼쪽과 오른쪽 화살표로 한 단계씩 움직이고, +와 -로 속도를 바꾸고, q로 끝냅니다. 출력을 파이프로 보내면 각 단계를 글로 출력합니다.
help-show-example =
    gridjudge show shark --example
    gridjudge show dodge board.txt -o play.gif
    gridjudge show coins --example --mistake wall-cancels-press
help-show-output = 터미널에서 재생하는 대신 .html, .svg, .gif 파일로 저장합니다
help-show-mistake = 알려진 실수의 모델을 올바른 풀이와 나란히 재생합니다. 여러 번 적으면 실수를 합칩니다. --example과 함께 쓰면 그 실수가 드러나는 보드를 고릅니다
help-show-case = 케이스가 여럿인 입력에서 보여 줄 케이스(1부터)
help-show-theme = .svg와 .gif의 색: light 또는 dark [기본값: light]

show-hint-witness = `gridjudge solve { $puzzle } FILE --witness play.txt` 명령으로 풀이를 글로 저장할 수 있습니다
show-hint-small-board = `gridjudge judge` 명령으로 프로그램이 틀리는 작은 입력을 찾아보세요
show-hint-page = `-o play.html`로 저장하면 확대하고 움직이며 볼 수 있습니다
show-hint-terminal = `-o`를 빼면 터미널에서 볼 수 있습니다
show-bad-format = { $path } 파일의 형식을 알 수 없습니다. 이름이 .html, .svg, .gif 중 하나로 끝나야 합니다
show-theme-unused = `--theme` 옵션은 .svg와 .gif 파일에만 쓸 수 있습니다
show-drawing = 그리는 중: { $percent }%
show-one-case = 케이스 { $count }개 중 { $number }번째입니다. 다른 케이스는 --case로 고르세요
show-written = { $path } 파일에 저장했습니다
show-terminal-failed = 터미널을 쓸 수 없습니다: { $reason }
