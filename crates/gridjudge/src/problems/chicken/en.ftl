title = Chicken delivery
summary = Keep the shops that leave the houses nearest to one
rules =
    A city of `N` by `N` cells has houses and shops. At most `M` shops stay open, and the others close.
    A house costs its distance to the nearest open shop: the difference in rows plus the difference in columns. Nothing blocks the way.
meaning = `M` is how many shops may stay, not a width. `0` is an empty cell, `1` a house and `2` a shop.
output = Print the least total cost of all the houses.

family-town = Houses and shops anywhere, with more shops than may stay
family-districts = Houses crowded round a few centres
family-remote = Shops in one corner and houses in the opposite one
family-hub = A shop that is nearest to no house, but near them all

legend-blue = house, and its cost
legend-gold = open shop
legend-grey = closed shop
legend-target = nearest open shop
counter-total = Total
caption-start = Houses: { $houses }. Shops: { $shops }, of which { $keep } may stay.
caption-keeps = The best choice tried keeps { $shops }.
caption-house = The house at { $house } is { $steps } from the shop at { $shop }.
caption-carried = The house at { $house } is { $steps } from a shop, but gets the { $cost } left from an earlier house.
caption-no-choice = The loops never come to a full choice of { $keep } shops.
caption-not-taken = { $total } is not below the starting value { $start }, so it is never taken.
verdict-total = No choice costs less. The answer is { $total }.

advice-orders = It happened with many shops to keep. If the recursion's loop starts at 0 each time, it tries every order of the same shops: over six billion for 13. Pass on the next index, or use `combinations`, and there are at most 1,716 choices.
advice-searches = On a large city, a search of the grid for each choice is slow too. List the houses and the shops once, and use `abs(r1 - r2) + abs(c1 - c2)`.

mistake-skips-choices-title = It skips some choices of shops
mistake-skips-choices-behaviour = Your program behaves as if its loops over the grid went on from the wrong row or column after choosing a shop, so some shops are never kept together.
mistake-skips-choices-rule = Any `M` shops may stay, also two in one row, or a lower one further left.
mistake-skips-choices-fix = Put the shops in a list, and choose indexes that rise.

mistake-greedy-title = It chooses the shops one by one
mistake-greedy-behaviour = Your program keeps the shops that look best one at a time, or closes the worst one at a time.
mistake-greedy-rule = What a shop is worth depends on which others stay. The best single shop may be in no best pair.
mistake-greedy-fix = Try every choice of `M` shops. There are at most 1,716.

mistake-nearest-not-reset-title = It carries one house's distance on to the next
mistake-nearest-not-reset-behaviour = Your program never gives a house a larger cost than an earlier house had.
mistake-nearest-not-reset-rule = Each house has its own nearest shop.
mistake-nearest-not-reset-fix = Set the nearest distance to a large value inside the loop over the houses.

mistake-best-starts-small-title = Its best total starts too small
mistake-best-starts-small-behaviour = Your program is right on small totals, and prints its starting value in place of larger ones.
mistake-best-starts-small-rule = There can be 100 houses, each up to 98 away, so a total can be nearly 9,000.
mistake-best-starts-small-fix = Start the best total at a value that no total reaches, such as 1000000000.
