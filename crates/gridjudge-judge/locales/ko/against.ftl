### 추측한 형식으로 정답 프로그램과 비교하며 채점하기.

guessed-format = 예제 { $count }개로 추측한 형식
guessed-kept = 예제 { $count }개에서 그대로 지킨 것
guessed-failure = 이 입력은 문제가 허용할 것이라고 추측해 만든 것이니 문제의 조건과 맞는지 확인하세요. 틀린 쪽이 정답 프로그램일 수도 있습니다.
guessed-resized = 이 입력은 예제보다 조금 크거나, 모양이나 값의 범위가 다릅니다.
guessed-accepted = 입력은 문제가 허용할 것이라고 추측해 만들었고, 답은 정답 프로그램의 출력을 따랐습니다.
guessed-has-lead = { $likely ->
        [yes] 하지만 문제가 허용할 가능성이 큰 입력에서 정답 프로그램과 다릅니다. 단서를 보세요.
       *[no] 예제와 다른 모양의 입력에서는 정답 프로그램과 다릅니다. 단서를 보세요.
    }
guessed-no-verdict = 판정 없음

speed-untested = 속도는 시험하지 않았습니다. 예제보다 훨씬 큰 입력은 없었습니다.
speed-untested-for = 속도는 다 시험하지 못했습니다. { $names } 값은 예제의 범위를 크게 넘지 않았습니다.
speed-unreached = 속도는 시험하지 못했습니다. 예제와 닮았고 정답 프로그램이 답하는 최대 크기의 입력을 만들지 못했습니다.
speed-capped = 속도는 다 시험하지 못했습니다. 제한이 gridjudge가 만들 수 있는 크기보다 커서 { $most }까지만 시험했습니다.
speed-tested = 속도는 주어진 제한만큼 큰 무작위 입력으로 시험했습니다.

doubt-square = 예제가 모두 정사각형이라 가로와 세로 중 무엇이 먼저인지는 추측입니다. 정사각형이 아닌 예제가 하나 있으면 알 수 있습니다.
doubt-first-row = 좌표가 0부터인지 1부터인지 예제로는 알 수 없어, 그에 따라 달라지는 자리는 뺐습니다. 가장자리 좌표가 나오는 예제가 있으면 알 수 있습니다.
doubt-misread = 수를 바꿔 넣어 보니 추측한 형식이 틀렸을 수 있습니다({ $reason }). 크기가 다른 예제가 하나 있으면 알 수 있습니다.
doubt-one-size = 예제에는 한 가지 크기만 나옵니다. 올바른 입력을 예제로 더 주면 범위가 넓어집니다. 답은 없어도 됩니다.

weak-reordered = 두 출력은 순서만 다르므로 둘 다 맞을 수 있습니다.
weak-intricate = 만들어 낸 입력에서 두 프로그램이 다릅니다. 하지만 예제가 그림이나 수식, 낱말처럼 보이고, 그 각 부분이 어떻게 맞아야 하는지는 추측할 수 없습니다.
weak-contrived = 만들어 낸 입력에서 두 프로그램이 다릅니다. 하지만 추측한 형식이 복잡해서 이 정도의 예제로는 맞는지 알 수 없습니다.
weak-misread = 만들어 낸 입력에서 두 프로그램이 다릅니다. 하지만 수를 바꿔 넣어 보니 추측한 형식이 틀렸을 수 있습니다({ $reason }).
weak-slow-reference = 만들어 낸 입력에서 프로그램이 너무 느립니다. 하지만 정답 프로그램도 느리므로 문제가 허용하지 않는 입력일 수 있습니다.
weak-reference-fails = 만들어 낸 입력에서 두 프로그램이 다릅니다. 하지만 같은 방식으로 만든 다른 입력에서 정답 프로그램에 이상이 있었으므로, 추측이 놓친 조건이 있습니다({ $reason }).
weak-differs-widely = 두 프로그램은 모든 예제에서 같은데, 만들어 낸 입력 { $tried }개 중 { $differing }개에서 다릅니다. 추측이 놓친 조건이 있을 수 있습니다.
weak-few-inputs = 예제와 닮은 입력을 거의 만들지 못해 충분히 시험하지 못했습니다.
weak-interrupted = 만들어 낸 입력에서 두 프로그램이 다르지만, 그 근거를 따져 보기 전에 채점이 중단되었습니다.

hint-weak-guess = 예제가 많을수록 추측이 정확해집니다. 답은 없어도 됩니다.
hint-any-order = 문제가 출력 순서를 정해 두었다면 이것은 오답입니다.
hint-several-answers = 정답이 여러 가지인 문제라면 이 출력도 그중 하나일 수 있습니다.

lead-title = 판정이 아닌 단서: { $verdict }
lead-rests-on = { $likely ->
        [yes] 문제가 허용할 가능성이 큰 입력입니다. 다만
       *[no] 문제가 허용하지 않는 입력일 수 있습니다.
    } 모든 예제가 지키는 다음 조건을 어깁니다: { $kept }.
lead-in-doubt = 문제의 조건과 맞는지 읽어 보세요.
lead-and = { $first }; { $next }
lead-unknown-promise = 문제가 그 밖에 보장하는 것
kept-other-layout = 예제의 줄을 다르게 읽는 방법으로도 읽을 수 있음

reference-silent = { $reference }: 어느 예제에도 아무것도 출력하지 않으므로 정답 프로그램으로 쓸 수 없습니다
reference-varies = { $reference }: 같은 입력에 늘 같은 답을 내지는 않습니다
reference-unclean = 정답 프로그램이 검사 빌드에서 멈췄습니다
reference-reads-on = 정답 프로그램이 입력의 끝을 지나서 읽습니다
reference-stops-early = 정답 프로그램이 입력을 끝까지 읽지 않습니다
