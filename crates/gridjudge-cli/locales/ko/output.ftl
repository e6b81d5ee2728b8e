### Writing files without losing any.

output-is-input = { $path } 파일은 이 명령의 입력이므로 덮어쓰지 않습니다. 다른 이름을 쓰세요
verify-past-limit = 풀이 과정이 규칙을 바꿀 수는 없습니다. 대회 제한인 { $limit }번보다 많이 누르도록 허용하려면 `--max-presses none` 옵션을 붙이세요
export-set-aside = 이름이 겹치지만 전에 내보낸 것인지 확인할 수 없는 파일 { $count }개를 { $path } 폴더로 옮겼습니다: { $names }
export-stray-tests = 이번에 내보내지 않은 테스트 { $count }개가 남아 있어 함께 실행됩니다: { $names }. 다른 문제의 테스트가 섞이면 모든 프로그램이 틀리므로, 그런 것은 지워 주세요
