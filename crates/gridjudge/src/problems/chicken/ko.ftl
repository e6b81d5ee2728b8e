title = 치킨 배달
summary = 집에서 가게까지의 거리 합이 가장 작아지도록 남길 가게 고르기
rules =
    `N`×`N` 도시에 집과 치킨집이 있습니다. 치킨집은 최대 `M`곳만 남기고 나머지는 문을 닫습니다.
    집마다 남은 치킨집 가운데 가장 가까운 곳까지의 거리를 잽니다. 거리는 행의 차이와 열의 차이를 더한 값이고, 길을 막는 것은 없습니다.
meaning = `M`은 너비가 아니라 남길 수 있는 치킨집의 수입니다. `0`은 빈 칸, `1`은 집, `2`는 치킨집입니다.
output = 모든 집의 거리를 더한 값이 가장 작을 때 그 값을 출력하세요.

family-town = 곳곳에 흩어진 집과, 남길 수보다 많은 치킨집
family-districts = 몇 군데에 몰려 있는 집
family-remote = 한쪽 구석의 치킨집과 반대쪽 구석의 집
family-hub = 어느 집에도 가장 가깝지는 않지만 모든 집과 두루 가까운 치킨집

legend-blue = 집(숫자는 거리)
legend-gold = 남은 치킨집
legend-grey = 문 닫은 치킨집
legend-target = 가장 가까운 치킨집
counter-total = 합
caption-start = 집이 { $houses }채 있고, 치킨집 { $shops }곳 가운데 { $keep }곳을 남깁니다.
caption-keeps = 시도한 것 중 가장 좋은 선택은 { $shops }의 치킨집을 남기는 것입니다.
caption-house = { $house }의 집에서 { $shop }의 치킨집까지 거리는 { $steps }입니다.
caption-carried = { $house }의 집은 거리가 { $steps }인데, 앞 집에서 남은 값({ $cost })을 더합니다.
caption-no-choice = 반복문이 치킨집 { $keep }곳을 끝내 다 고르지 못합니다.
caption-not-taken = 합({ $total })이 초깃값({ $start })보다 작지 않아 답이 갱신되지 않습니다.
verdict-total = 합이 이보다 작은 선택은 없습니다. 답은 { $total }입니다.

advice-orders = 남길 치킨집이 많을 때 일어난 일입니다. 재귀 함수의 반복문이 매번 0부터 시작하면 같은 치킨집들을 모든 순서로 시도하게 되어, 13곳이면 60억 가지가 넘습니다. 다음 인덱스를 넘겨주거나 `combinations`를 쓰면 많아야 1,716가지입니다.
advice-searches = 도시가 크면 선택마다 격자를 탐색하는 것도 느립니다. 집과 치킨집을 한 번만 리스트에 모으고 `abs(r1 - r2) + abs(c1 - c2)`로 계산하세요.

mistake-skips-choices-title = 치킨집을 고르는 경우 일부를 건너뜁니다
mistake-skips-choices-behaviour = 치킨집을 하나 고른 뒤 격자를 도는 반복문이 엉뚱한 행이나 열에서 이어져, 어떤 치킨집들은 함께 고르지 못하는 것처럼 동작합니다.
mistake-skips-choices-rule = 같은 행에 있든 왼쪽 아래에 있든, 어느 `M`곳이나 함께 남길 수 있습니다.
mistake-skips-choices-fix = 치킨집을 리스트에 모으고, 인덱스가 커지는 순서로 고르세요.

mistake-greedy-title = 치킨집을 하나씩 따로 고릅니다
mistake-greedy-behaviour = 가장 좋아 보이는 치킨집을 하나씩 남기거나, 가장 나빠 보이는 곳을 하나씩 닫습니다.
mistake-greedy-rule = 치킨집의 가치는 함께 남는 곳에 따라 달라집니다. 혼자일 때 가장 좋은 곳이 가장 좋은 두 곳에는 들지 않을 수 있습니다.
mistake-greedy-fix = `M`곳을 고르는 모든 경우를 시도하세요. 많아야 1,716가지입니다.

mistake-nearest-not-reset-title = 앞 집의 거리를 다음 집에도 씁니다
mistake-nearest-not-reset-behaviour = 어느 집에도 앞 집보다 큰 거리를 매기지 않습니다.
mistake-nearest-not-reset-rule = 가장 가까운 치킨집은 집마다 다릅니다.
mistake-nearest-not-reset-fix = 집을 도는 반복문 안에서 최소 거리를 큰 값으로 다시 초기화하세요.

mistake-best-starts-small-title = 최솟값의 초깃값이 너무 작습니다
mistake-best-starts-small-behaviour = 합이 작을 때는 맞지만, 합이 크면 그 대신 초깃값을 출력합니다.
mistake-best-starts-small-rule = 집은 100채까지 있고 거리는 98까지 되므로, 합은 9,000에 가까울 수 있습니다.
mistake-best-starts-small-fix = 1000000000처럼 어떤 합보다도 큰 값으로 초기화하세요.
