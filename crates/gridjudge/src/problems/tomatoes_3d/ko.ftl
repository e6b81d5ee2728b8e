title = 토마토 (3차원)
summary = 쌓아 올린 상자의 토마토가 모두 익는 데 걸리는 날 수 구하기
rules =
    `N`행 `M`열 상자 `H`개가 쌓여 있습니다. 상자에는 익은 토마토와 안 익은 토마토가 있고, 빈 칸도 있습니다.
    한 칸의 이웃은 같은 층의 네 칸과 바로 위, 바로 아래 칸까지 모두 여섯입니다.
    하루가 지날 때마다, 이미 익은 토마토와 이웃한 안 익은 토마토가 모두 익습니다. 빈 칸으로는 아무것도 전해지지 않습니다.
meaning = 크기는 열, 행, 층의 순서입니다. 맨 아래층의 행부터 나오고, 층 사이에 빈 줄은 없습니다. `1`은 익은 토마토, `0`은 안 익은 토마토, `-1`은 빈 칸입니다.
output = 안 익은 토마토가 없어질 때까지의 날 수를 출력하세요. 처음부터 없으면 `0`, 끝내 익지 못하는 것이 있으면 `-1`입니다.

family-hatches = 층과 층이 몇 칸으로만 이어지거나 아예 끊긴 상자
family-cube = 세 변의 길이가 같은 작은 상자

caption-row-decides = 이 행에 안 익은 토마토가 없어서 탐색하지 않고 끝냅니다.

advice-bulky-marks = 칸이 백만 개이면, 방문한 위치를 set이나 map에 담거나 칸마다 객체를 만드는 것만으로도 메모리가 많이 듭니다. 익는 칸에 1이나 날짜를 적으면 상자 자체가 방문 표시가 됩니다.

mistake-diagonal-title = 대각선으로도 퍼집니다
mistake-diagonal-behaviour = 모서리나 꼭짓점만 닿은 칸도 이웃인 것처럼 동작합니다.
mistake-diagonal-rule = 이웃은 여섯 칸이고, 한 번에 층, 행, 열 중 하나만 바뀝니다.
mistake-diagonal-fix = 방향 배열에 세 값 중 둘이 0인 여섯 방향만 남기세요.

mistake-one-row-decides-title = 일부만 보고 모두 익었다고 판단합니다
mistake-one-row-decides-behaviour = 다른 곳에 안 익은 토마토가 있는데도, 어느 한 행이나 층에 없으면 0을 출력합니다.
mistake-one-row-decides-rule = 안 익은 토마토가 어디에도 없을 때만 답이 0입니다.
mistake-one-row-decides-fix = 모두 익었다고 가정하고, 0을 만나면 아니라고 바꾸세요. 판단은 마지막 행까지 본 뒤에 하세요.

mistake-sides-swapped-title = 열, 행, 층을 혼동합니다
mistake-sides-swapped-behaviour = 세 변의 길이가 같은 입력은 모두 맞혔고, 그렇지 않은 입력은 많이 틀렸습니다.
mistake-sides-swapped-rule = 첫 줄은 열, 행, 층의 순서입니다. 그 뒤의 칸은 한 층씩, 층 안에서는 한 행씩 나옵니다.
mistake-sides-swapped-fix = `box[층][행][열]`과 범위 H, N, M처럼 순서를 하나 정하고, 배열 크기, 입력, 반복문, 범위 검사에서 똑같이 쓰세요.
