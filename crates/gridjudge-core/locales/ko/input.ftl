### Reading inputs and witnesses.

input-at = { $line }번째 줄, { $column }번째 글자: { $problem }
input-unreadable = 입력을 읽을 수 없습니다: { $reason }
input-empty = 입력이 비어 있습니다. 첫 줄은 `{ $format }` 형식이어야 합니다
input-ends-early = 입력이 여기서 끝났습니다. 더 있어야 할 내용: { $what }
input-what-row = 보드 { $rows }줄 중 { $row }번째 줄
input-what-line = `{ $format }` 줄
input-left-over = 입력이 끝나야 하는데 내용이 남았습니다. 위에 적은 크기와 개수가 맞는지 확인하세요
input-line-too-long = 이 줄은 { $mib } MiB가 넘습니다. 올바른 입력에는 이렇게 긴 줄이 없습니다
input-too-large = 입력이 { $mib } MiB가 넘습니다. 올바른 입력은 이렇게 크지 않습니다
input-endless-blanks = 빈 줄만 1 MiB 넘게 이어집니다. 다음 내용이 나오거나 입력이 끝나야 합니다
input-missing-number = { $name } 값이 없습니다. `{ $format }` 형식이어야 합니다
input-extra-token = 이 줄에는 `{ $format }`만 있어야 합니다
input-not-a-number = `{ $format }` 형식이어야 하고, { $name } 값은 { $min } 이상 { $max } 이하의 정수입니다
input-out-of-range = { $name } 값은 { $min } 이상 { $max } 이하여야 합니다
input-outside-contest = 대회 제한에서 { $name } 값은 { $min } 이상 { $max } 이하여야 합니다
input-bad-cell = 칸에 쓸 수 없는 값입니다. { $allowed } 중 하나여야 합니다
input-short-row = 줄이 짧습니다. { $expected }칸이어야 하는데 { $found }칸입니다
input-long-row = 줄이 깁니다. { $expected }칸이어야 하는데 { $found }칸입니다
input-mark-missing = { $rule }. 여기서 끝나는 보드에는 { $found }개 있습니다
input-mark-extra = { $rule }. 여기에 하나가 더 있습니다
input-map-header = `{ $format }` 줄이 있어야 합니다. 맵 파일은 `type octile`, `height H`, `width W`, `map` 네 줄로 시작합니다
input-grid-size = 격자 크기가 { $rows } × { $cols }입니다. 한 변은 1 이상 { $max } 이하여야 합니다
input-grid-cell = { $pos } 칸의 값은 0 이상 { $max } 이하여야 합니다
input-place-blocked = { $pos } 위치는 빈 곳이 아닙니다
input-place-outside = { $pos } 위치는 { $rows } × { $cols } 보드 밖입니다. 행과 열은 0부터 셉니다
input-looks-like = { $asked } 입력이 아니라 { $other } 입력으로 보입니다
input-looks-like-map = .map 파일로 보입니다. --map, --from, --to 옵션으로 지정하세요
input-not-exact = 대회 입력 형식과 다릅니다. 있어야 할 것: { $expected }, 실제: { $found }

symbol-end = 입력의 끝
symbol-line-feed = 줄바꿈(LF)
symbol-carriage-return = 캐리지 리턴(CR)
symbol-space = 공백
symbol-tab = 탭
symbol-byte-order-mark = BOM
symbol-other-encoding = UTF-16처럼 ASCII가 아닌 글자
symbol-plain = `{ $symbol }`

witness-bad-move = 알 수 없는 동작입니다. { $allowed } 중 하나여야 합니다
witness-illegal = { $step }번째 단계가 규칙에 어긋납니다: { $reason }
witness-unfinished = 풀이 과정이 끝나지 않았습니다: { $reason }

stop-time = 시간 제한에 걸려
stop-memory = 메모리 제한에 걸려
stop-cancelled = 도중에 중단되어
unproved-at-least = { $stop } 답을 증명하지 못했습니다. 답이 있다면 { $low } 이상입니다
unproved-between = { $stop } 답을 증명하지 못했습니다. 찾은 값 중 가장 좋은 것은 { $best }, 하한은 { $low }입니다
