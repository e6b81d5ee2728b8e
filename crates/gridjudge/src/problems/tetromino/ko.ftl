title = 테트로미노
summary = 이어진 네 칸을 골라 합을 가장 크게 만들기
rules =
    `N`행 `M`열 판의 칸마다 수가 하나씩 있습니다. 변을 맞대어 이어진 네 칸을 고릅니다.
    이런 조각은 일자, 정사각형, T자, L자, S자를 돌리거나 뒤집은 것으로, 모두 19가지입니다.
meaning = 각 값은 그 칸에 적힌 수입니다.
output = 네 칸의 합이 가장 클 때 그 합을 출력하세요.

family-planted = 큰 수로 된 조각 하나(주로 가장자리에)
family-decoys = 가까이 모여 있지만 조각이 되지 않을 수도 있는 큰 수들
family-noise = 좁거나 넓은 범위에서 고르게 뽑은 수

legend-blue = 그 종류에서 가장 좋은 조각
legend-gold = 전체에서 가장 좋은 조각
legend-red = 테트로미노가 아닌 조각
counter-best = 최댓값
caption-start = 모든 모양을 모든 자리에 놓아 봅니다. 종류별로 가장 좋은 것은 다음과 같습니다.
caption-kind = { $kind ->
    [line] 가장 좋은 일자
    [square] 가장 좋은 정사각형
    [t] 가장 좋은 T자
    [l] 가장 좋은 L자
    [s] 가장 좋은 S자
   *[other] 테트로미노가 아닌
} 조각은 { $pos }에서 시작하고, 합은 { $sum }입니다.
caption-untried = { $kind ->
    [line] 일자
    [square] 정사각형
    [t] T자
    [l] L자
   *[s] S자
} 조각은 한 번도 놓아 보지 않습니다.
caption-best = 전체에서 가장 좋은 조각은 { $cells }에 놓입니다.
verdict-sum = 합이 이보다 큰 조각은 없습니다. 답은 { $sum }입니다.

advice-containers = 큰 판에서 일어난 일입니다. 시작 칸마다, 또는 탐색 단계마다 방문 배열이나 리스트, 집합을 새로 만드는 것이 흔한 원인입니다. 배열은 하나만 두고 돌아올 때 표시를 지우세요. 파이썬이라면 남은 칸을 모두 판의 최댓값으로 채워도 지금의 답을 넘지 못하는 가지를 잘라 내거나, 19가지 모양을 표로 만들어 반복하세요.

mistake-no-t-shapes-title = T자 모양을 놓아 보지 않습니다
mistake-no-t-shapes-behaviour = T자 네 가지를 뺀 나머지 조각 가운데 가장 좋은 것을 찾습니다.
mistake-no-t-shapes-rule = 한 번에 이어 그릴 수는 없지만 T자도 조각입니다.
mistake-no-t-shapes-fix = DFS와 별도로, 각 칸과 그 이웃 세 칸을 고르는 경우도 확인하세요.

mistake-no-mirrors-title = 뒤집은 모양을 빠뜨립니다
mistake-no-mirrors-behaviour = L자나 S자를 돌리기만 하고 뒤집어 보지는 않습니다.
mistake-no-mirrors-rule = 조각은 돌릴 수도 뒤집을 수도 있어서 L자는 여덟 가지, S자는 네 가지입니다.
mistake-no-mirrors-fix = 뒤집은 모양을 추가하세요. 서로 다른 모양이 19가지여야 합니다.

mistake-wrong-shape-title = 모양 하나가 빠졌거나 잘못 적혔습니다
mistake-wrong-shape-behaviour = 19가지 모양 가운데 하나가 빠졌거나, 그 모양에서 행과 열의 오프셋이 뒤바뀐 것처럼 동작합니다.
mistake-wrong-shape-rule = 일자 2가지, 정사각형 1가지, T자 4가지, L자 8가지, S자 4가지가 있습니다.
mistake-wrong-shape-fix = 코드에 적은 모양을 하나씩 그림으로 출력해서, 깨졌거나 겹치거나 빠진 것을 찾으세요.

mistake-never-unmarks-title = 방문 표시를 지우지 않습니다
mistake-never-unmarks-behaviour = 탐색이 돌아온 뒤에도 일부 칸의 표시가 남아, 다음 조각이 그 칸을 쓰지 못하는 것처럼 동작합니다.
mistake-never-unmarks-rule = 한 칸은 여러 조각에 들어갑니다. 방문 표시는 지금 만드는 조각에 들어 있다는 뜻일 뿐입니다.
mistake-never-unmarks-fix = 칸에서 돌아올 때마다 표시를 지우세요. 시작 칸도, 깊이 4에서 돌아올 때도 마찬가지입니다.

mistake-greedy-title = 가장 큰 수만 따라갑니다
mistake-greedy-behaviour = 가장 큰 칸에서만 시작하거나, 언제나 가장 큰 이웃만 붙입니다.
mistake-greedy-rule = 가장 좋은 조각에 가장 큰 칸이 없을 수도 있고, 작은 칸을 지나야 큰 칸에 닿을 수도 있습니다.
mistake-greedy-fix = 모든 모양을 모든 자리에 놓아 보세요. 500만 번이 채 되지 않습니다.

mistake-wrong-minimum-title = 십자 모양에서 너무 작은 값을 뺍니다
mistake-wrong-minimum-behaviour = 한 칸과 이웃 네 칸으로 T자를 만들면서, 가장 작은 이웃보다도 작은 값을 빼기도 합니다.
mistake-wrong-minimum-rule = T자는 십자 모양에서 날개 하나를 통째로 뺀 것입니다.
mistake-wrong-minimum-fix = 가운데 칸마다 최솟값을 1000 이상으로 다시 초기화하고, 날개 네 칸 중에서만 구하세요.
