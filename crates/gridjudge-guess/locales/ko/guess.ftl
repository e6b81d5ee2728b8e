### 예제로 입력 형식을 추측하기.

guess-empty = 예제가 비어 있습니다
guess-too-large = 예제는 { $mib } MiB까지만 읽을 수 있습니다
guess-no-format = 여기부터는 맞는 형식을 찾지 못했습니다. 수가 적힌 줄, 격자 하나, 개수가 먼저 주어지는 목록, 명령 한 줄만 알아볼 수 있습니다
guess-unlike-others = 다른 예제들의 형식(`{ $format }`)과 맞지 않습니다
guess-blank-line = 예제마다 이 줄 위에 빈 줄이 있는데, 문제 정의에는 이 자리의 빈 줄을 적을 수 없습니다
guess-mixed-values = 이 예제의 칸에 글자와 여러 자리 수가 섞여 있거나 1000000000을 넘는 수가 있습니다
guess-indescribable = 예제의 형식을 문제 정의로 적을 수 없습니다: { $reason }

layout-cases = T, 그리고 다음과 같은 케이스 T개:
layout-until-zeros = 0만 적힌 줄이 나올 때까지 다음과 같은 케이스:
layout-letters = { $rows }줄에 문자 { $cols }개씩{ $kind ->
        [spaced] (공백으로 구분)
       *[packed] {""}
    }: `{ $symbols }`
layout-numbers = { $rows }줄에 { $kind ->
        [spaced] 수
       *[packed] 붙여 쓴 숫자
    } { $cols }개씩({ $name }): `{ $symbols }`
layout-layers = { $layers }개 층, 층마다 { $grid }
layout-list = { $length }줄: { $names }
layout-inline = 한 줄에 수 { $length }개: { $names }
layout-cells = { $length }줄: { $rows } × { $cols } 판의 칸({ $first }부터 셈)
layout-commands = 한 줄에 `{ $symbols }` 중 { $length }개

kept-exactly = `{ $symbols }` 정확히 { $least }개
kept-at-least = `{ $symbols }` { $least }개 이상
kept-at-most = `{ $symbols }` { $most }개 이하
kept-between = `{ $symbols }` { $least }~{ $most }개
kept-as-many = `{ $one }`, `{ $other }`의 개수가 같음
kept-opposites = 대각선을 사이에 두고 마주 보는 칸은 승과 패처럼 서로 반대임
kept-paired = 글자마다 두 개씩 짝을 이룸
kept-border = 테두리는 모두 `{ $symbol }`
kept-corner = { $corner ->
       *[first] 왼쪽 위 칸
        [second] 첫 행의 둘째 칸
        [right] 오른쪽 위 칸
        [low] 왼쪽 아래 칸
        [last] 오른쪽 아래 칸
    }은 `{ $symbol }`
kept-on-edge = `{ $symbol }` 칸은 가장자리에 있음
kept-off-edge = `{ $symbol }` 칸은 가장자리에 없음
kept-pieces = `{ $wall }` 아닌 칸은 { $kind ->
       *[one] 한 덩어리
        [most] { $most }덩어리 이하
        [several] 두 덩어리 이상
    }
kept-corner-path = `{ $wall }` 칸을 지나지 않고 왼쪽 위에서 오른쪽 아래까지 갈 수 있음
kept-path = `{ $wall }` 칸을 지나지 않고 `{ $ends }` 사이를 오갈 수 있음
kept-zone = `{ $symbol }` 칸은 { $rows }행, { $cols }열(0부터)에만 있음
kept-own-symbols = { $parts ->
       *[layers] 두 판이 각자의 기호만 씀
        [alternate] 홀수·짝수 행과 열이 각자의 기호만 씀
        [rows] 행마다 각자의 기호만 씀
        [cols] 열마다 각자의 기호만 씀
    }
kept-never-beside = 맞닿지 않는 기호가 있음(예: `{ $one }`, `{ $other }`)
kept-shape = { $shape ->
       *[rectangles] `{ $symbol }` 덩어리는 모두 직사각형
        [thin] `{ $symbol }`만으로 된 2 × 2 구역이 없음
        [apart] `{ $symbol }` 덩어리끼리 꼭짓점으로 닿지 않음
    }
kept-alone-in-lines = `{ $symbol }` 칸은 한 행이나 한 열에 둘 이상 없음
kept-two-places = 두 자리 ({ $one }), ({ $other }): { $lie ->
        [line] 같은 행이나 같은 열에 있음
       *[beside] 서로 맞닿아 있음
    }
kept-triangular = 대각선 { $half ->
        [below] 아래
       *[above] 위
    }쪽 칸은 모두 비어 있음
kept-even-shorter-side = 짧은 변의 길이는 짝수
kept-numbered = 칸에 { $first }부터 빠짐없이 번호가 매겨져 있음
kept-rows-differ = 한 행에 같은 값이 두 번 나오지 않음
kept-sorted = 모든 { $lines ->
       *[rows] 행
        [cols] 열
    }이 오름차순
kept-regions = 같은 기호의 칸은 한 덩어리
kept-full-matrix = 대각선만 비어 있음
kept-one-way = (i, j)와 (j, i) 중 적어도 한 칸은 비어 있음
kept-either-way = (i, j)와 (j, i) 중 정확히 한 칸이 비어 있음
kept-triangles = 칸을 거리로 볼 때 더 짧은 우회로가 없음
kept-distinct = 목록에 같은 항목이 없음
kept-permutation = { $name } 값은 { $first }부터 { $last }까지 한 번씩 나옴
kept-increasing = { $name } 값이 점점 커짐
kept-in-order = { $name } 값이 { $way ->
       *[up] 오름차순
        [down] 내림차순
    }
kept-every-value = { $name } 값이 모두 { $kind ->
       *[odd] 홀수
        [even] 짝수
        [prime] 소수
    }
kept-multiple = { $name } 값이 { $step }의 배수
kept-never-zero = { $name } 값이 0이 아님
kept-zeros = { $names } 가운데 정확히 { $count }개가 0
kept-first-digit = 숫자가 0으로 시작하지 않음
kept-spans = { $from }부터 { $to }까지의 구간이 겹치지 않고 차례로 나옴
kept-for-kind = { $name } = { $kind }이면 { $order }
kept-sum = { $name }의 합 { $sign } { $total }
kept-connected = 쌍을 간선으로 보면 정점 { $count }개가 모두 이어짐
kept-forest = 쌍을 간선으로 보면 사이클이 없음
kept-acyclic = 쌍을 방향 간선으로 보면 사이클이 없음
kept-simple = 순서를 바꾼 것까지 포함해 같은 쌍이 없음
kept-small-answer = 답은 { $bound }보다 작은 수
kept-finite = 답이 프로그램의 “무한대” 값이 아님
kept-square = 판이 정사각형 (여기서는 첫 수를 { $first ->
        [rows] 행
       *[cols] 열
    }의 수로 보았습니다)
kept-one-case = 테스트 케이스가 하나
kept-symbols = 기호는 `{ $symbols }`뿐

family-like-sample = 예제의 기호를 다른 자리에 놓은 판
family-shifted-sample = 예제의 판을 돌리고 옮긴 입력
family-far-from-sample = 예제를 조금씩 여러 번 바꾼 입력

limits-malformed = `{ $limit }`: 제한으로 읽을 수 없습니다. `N:2..500`처럼 이름과 범위를 적어 주세요
limits-unknown = 추측한 형식에 없는 이름입니다: `{ $name }`. 쓸 수 있는 이름: `{ $names }`
limits-need-numbers = `{ $name }`의 범위는 1000000000 이하의 두 수로 적어야 합니다
limits-unusable = 이 제한은 쓸 수 없습니다: { $reason }
limits-broken = 예제 { $number }번이 이 제한을 벗어납니다. 이름이 문제에서와 다른 수를 가리킬 수 있습니다: { $reason }

toml-unsaid = 모든 예제가 이것들도 지키지만, `validator`로만 적을 수 있습니다.
toml-limits = 이 둘은 추측한 값이 아닙니다. 문제에 적힌 값으로 고치세요.
toml-input =
    예제로 추측한 것이라 모든 범위가 예제만큼만 넓습니다.
    문제에 적힌 범위로 넓히고, 문제가 보장하지 않는 규칙은 지우세요.
toml-assume = 모든 예제가 이것들도 지킵니다. 문제가 보장하지 않는 것은 지우세요.
toml-more =
    아래 항목을 더할 수 있습니다. 고친 뒤에는 `gridjudge check`로 점검하세요.
    statement = "무엇을 구하는 문제인지"
    validator = "validator.py"   # 입력이 올바르면 0으로 종료
    generator = "generator.py"   # 인자로 받은 시드로 입력 하나를 출력
    wrong = {"{"} "slip.py" = "이 프로그램이 틀리는 이유" {"}"}
guess-odd-argument = `{ $name }`의 입력을 만들 수 없습니다. 정수, 공백 없는 문자열, 또는 수나 한 글자로 이루어진 배열이나 직사각형이어야 합니다
