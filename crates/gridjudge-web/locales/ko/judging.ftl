### The Judge screen. The page itself words each `web-` message; see web.ftl.

web-program = 내 코드
web-program-placeholder = Python이나 JavaScript 코드를 붙여 넣거나 파일을 끌어다 놓으세요.
web-reference = 정답 코드
web-reference-placeholder = 맞은 Python이나 JavaScript 코드를 붙여 넣으세요. 이 코드의 출력을 정답으로 삼습니다.
web-language = 언어
web-guessed-language = { $name } (자동)
web-judge = 채점하기
web-try-example = 틀린 코드로 체험하기
web-private = 코드는 이 브라우저 안에서만 실행되고 어디에도 전송되지 않습니다.
web-no-source = 먼저 여기에 코드를 붙여 넣으세요.
web-source-too-large = 소스 코드는 512 KiB까지만 채점할 수 있습니다.
web-not-source = { $name } 파일은 소스 코드가 아닙니다.
web-not-kept = 브라우저가 내용을 저장하지 못하고 있습니다. 새로 고치면 사라집니다.
web-samples = 예제
web-samples-hint = 예제를 보고 입력 형식을 추측합니다. 문제에 나온 예제를 모두 넣어 주세요.
web-sample-input = 예제 입력
web-sample-output = 예제 출력 (선택)
web-add-sample = 예제 추가
web-remove-sample = 이 예제 지우기
web-no-sample = 예제 입력을 하나 이상 붙여 넣으세요.
web-progress = 진행 상황
web-preparing = 준비하는 중…
web-loading-python = Python을 내려받는 중(처음 한 번만)… { $number }%
web-starting-python = Python을 시작하는 중…
web-judging-cancelled = 취소해서 판정이 없습니다.
web-sandbox-failed = 채점기를 시작하지 못했거나 채점기가 멈췄습니다. Python은 한 번 내려받아야 하니 인터넷 연결을 확인하고 다시 해 보세요.
web-error-detail = 브라우저가 알린 내용: { $name }
web-no-verdict = 판정하지 못했습니다
web-not-here = 여기서는 채점할 수 없습니다
web-foreign-language = 브라우저에서는 { $name } 코드를 실행할 수 없습니다. Python과 JavaScript만 실행됩니다.
web-use-judge = 명령줄에서 채점하기
web-install = gridjudge를 설치한 뒤, 파일이 있는 폴더에서 다음 명령을 실행하세요.
web-stale = 내용을 고치기 전의 채점 결과입니다.
web-expected = 정답
web-got = 내 출력
web-stderr = 표준 오류
web-copy = 복사
web-copy-done = 복사함
web-explore = 풀이 보기에서 열기
web-show-line = { $number }번째 줄 보기

## While it runs

stage-testing = 채점하는 중… 지금까지 입력 { $cases }개
stage-heaviest = 가장 무거운 입력을 돌리는 중…
stage-shrinking = 반례를 찾아 줄이는 중… { $cells }칸
stage-naming = 자주 하는 실수와 비교하는 중…

## What was found

found-right = 서로 다른 입력 { $cases }개를 모두 맞혔습니다(설계한 입력 { $designed }개, 무작위 입력 { $random }개 포함, 시드 { $seed }).
found-left-out = 설계한 입력 중 { $count }개는 시간이 모자라 돌리지 못했습니다.
found-unanswered = 정답 코드가 답을 내지 못한 입력 { $count }개는 건너뛰었습니다.
found-not-proof = 실제 채점은 데이터가 다르므로 통과를 보장하지는 않습니다. 시간과 메모리는 명령줄에서만 잽니다.
found-slow = 가장 오래 걸린 실행이 { $seconds }초로 제한 { $limit }초를 넘었습니다. 브라우저는 실제 채점 서버보다 느리므로 실제로는 통과할 수도 있습니다.
found-right-so-far = 다른 입력 { $cases }개에서는 답이 맞았습니다.
found-crash = 비정상 종료했습니다(`{ $kind }`).
found-syntax = 코드를 해석하지 못했습니다
found-input = 반례
found-shrunk = 반례 ({ $from }칸에서 { $to }칸으로 줄임)
found-mistake = 의심되는 실수: { $title }
found-right-play = 올바른 풀이 과정
found-hint = 도움말
found-caution = 주의

over-time-small = 이렇게 작은 입력에서도 { $seconds }초 안에 끝나지 않았습니다.
over-memory-small = 이렇게 작은 입력에서도 메모리를 다 썼습니다.
over-stack-small = 이렇게 작은 입력에서도 재귀가 너무 깊어 스택이 넘쳤습니다.
over-time-large = 큰 입력에서 { $seconds }초 안에 끝나지 않았습니다. 브라우저는 실제 채점 서버보다 느리므로 이것만으로는 판정할 수 없습니다.
over-memory-large = 큰 입력에서 브라우저의 메모리를 다 썼습니다. 실제 채점 서버는 메모리를 다르게 재므로 이것만으로는 판정할 수 없습니다.
over-stack-large = 큰 입력에서 재귀가 깊어 브라우저의 스택이 넘쳤습니다. 실제 채점 서버의 스택은 훨씬 크므로 이것만으로는 판정할 수 없습니다.

lacks = 브라우저에서는 쓸 수 없는 기능을 사용합니다: `{ $what }`
lacks-threading = 스레드를 만드는 코드입니다. 브라우저의 Python에는 스레드가 없습니다.
lacks-recursion = 브라우저의 Python이 감당하기에는 재귀가 너무 깊습니다. `lru_cache`나 `cache`를 거치는 재귀는 깊이가 몇백 정도여도 멈춥니다.
lacks-stopped = 코드를 실행하던 중에 Python 자체가 멈췄습니다.

## A problem that is not built in

guessed-in-sample = 예제 { $number }: { $reason }
guessed-misfit = 예제를 끝까지 붙여 넣었는지 확인하세요. 추측할 수 없는 형식이라면 명령줄에서 형식을 직접 적어 줄 수 있습니다.
guessed-verdict = 입력 형식은 예제를 보고 추측했습니다. 이 판정은 아래에 적은 형식을 전제로 합니다.
guessed-has-lead = 다만 예제와 다른 모양의 입력에서는 두 코드의 출력이 달랐습니다. 아래의 단서를 보세요.
guessed-format = 추측한 입력 형식
guessed-kept = 모든 예제가 지키고 있어서 그대로 지킨 조건
guessed-open = 예제만으로는 알 수 없는 것
guessed-one-sample = 보드 하나로는 알 수 있는 것이 적어서 같은 크기의 보드만 돌렸습니다. 다른 입력을 예제로 추가해 보세요. 출력은 없어도 됩니다.
guessed-lead-title = 단서 (판정은 아닙니다)
guessed-lead = 이 입력은 모든 예제가 지키는 다음 조건을 어깁니다: { $kept }. 문제에서 허용하는 입력이라면 예제로 추가해 보세요.
guessed-lead-outputs = 정답 코드의 출력은 ‘{ $expected }’, 내 코드의 결과는 ‘{ $got }’입니다.

reference-syntax = 정답 코드의 { $line }번째 줄을 해석하지 못했습니다: { $said }
reference-crashed = 정답 코드가 비정상 종료했습니다({ $said })
reference-over-limit = 정답 코드가 브라우저의 한계에 걸렸습니다
reference-differs = 정답 코드의 출력은 ‘{ $got }’인데 예제 출력은 ‘{ $stated }’입니다
reference-stuck = 정답 코드가 멈춰 버려서 비교할 답이 없습니다.
reference-is-meant = 내 코드가 아니라 정답 코드에 해당하는 내용입니다.

## Hints

hint-other-problem = ‘{ $asked }’ 문제가 아니라 ‘{ $other }’ 문제를 푸는 코드 같습니다. 화면 위쪽에서 그 문제를 골라 보세요.
hint-no-mistake = 자주 하는 실수 중에는 이 코드의 출력과 들어맞는 것이 없습니다. 이 반례로 코드를 한 단계씩 따라가며 정답과 비교해 보세요.
hint-varies = 같은 입력인데도 실행할 때마다 결과가 달라집니다. 난수나 set의 순서에 기대는 코드가 없는지 살펴보세요.
hint-also-over-limit = 더 큰 입력에서는 브라우저의 한계에도 걸렸습니다. 이 반례부터 고친 뒤 다시 채점해 보세요.
hint-ignores-input = 정답이 서로 다른 여러 입력에 같은 값을 출력했습니다. 표준 입력을 읽는지, 계산한 값을 출력하는지 확인하세요.
hint-no-output = 아무것도 출력하지 않았습니다. 어떤 경우에도 답을 출력하는지, 메인 함수를 호출하는지 확인하세요.
hint-spelling = 값은 맞지만, 정답과 똑같은 형태로 출력해야 합니다.
hint-extra-output = 답만 출력해야 합니다. 디버그 출력과 `input("N: ")` 같은 안내 문구를 지우세요.
hint-space = 값은 맞지만, 출력의 { $line }번째 줄이 비어 있거나 공백으로 시작합니다.
hint-exit-code = 출력은 맞지만, 종료 코드도 0이어야 합니다.
hint-python-recursion = Python은 재귀 깊이가 약 1,000을 넘으면 멈춥니다. 재귀가 끝나는지 먼저 확인하세요. 끝나는 재귀라면 `sys.setrecursionlimit(10**6)`으로 한도를 늘리거나 반복문과 큐로 바꾸세요.
hint-recursion = 종료 조건이 있는지, 호출하기 전에 방문 표시를 하는지 확인하세요.
hint-one-file = 모듈을 찾지 못했습니다. 제출하는 코드는 표준 라이브러리만 쓰는 파일 하나여야 합니다.
hint-reads-file = 파일을 여는 코드가 있습니다. 입력은 표준 입력으로 들어오니 그 줄을 지우세요.
hint-format = 입력을 형식과 다르게 읽고 있을 수 있습니다. 입력 형식과 비교해 보고, 문제를 맞게 골랐는지도 확인하세요.
hint-index = 인덱스가 범위를 벗어났습니다. 칸을 읽기 전에 범위를 검사하는지, 리스트 크기가 충분한지, 행과 열이 바뀌지 않았는지 확인하세요.
hint-undefined = `undefined`인 값을 사용했습니다. 보드 밖의 행을 읽으면 이렇게 됩니다. 칸을 읽기 전에 범위를 검사하는지, 입력을 맞게 나누는지 확인하세요.
hint-time = 작은 입력이라면 방문 표시를 빠뜨린 탐색처럼 끝나지 않는 반복을 의심하세요. 큰 입력이라면 같은 계산을 되풀이하는 곳을 찾아보세요.
hint-memory = 너무 큰 배열이나 같은 상태가 계속 들어가는 큐를 의심하세요. 방문 표시는 큐에서 꺼낼 때가 아니라 넣을 때 해야 합니다.
hint-flood = 끝나지 않는 반복문 안에서 출력하고 있지 않은지 살펴보세요.
