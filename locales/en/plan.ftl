### The plan, and whether the home uses a lot

plan-title = What to do
plan-none = Nothing in these readings is clearly worth changing. Add another tariff to see whether a switch would pay.
plan-none-without-prices = Nothing in these readings is clearly worth changing. With your prices, Meterlens can weigh tariffs, cheaper hours and solar panels too.
plan-without-prices = With your prices, Meterlens can give these in money, and weigh tariffs, cheaper hours and solar panels too.
plan-overlap = Each saving is an estimate for that change alone, so they do not add up.
plan-saving-or-more = Could save { $amount } a year or more
plan-see-tariffs = Compare the tariffs
plan-see-what-if = Try other sizes and prices
plan-see-appliance = See when it runs
plan-see-evidence = See the evidence

## Each action's title, and its evidence. An appliance's name is as in a heading.

plan-switch = Switch to “{ $name }”
plan-switch-why = With your present habits, a year comes to about { $then } on it, against { $now } on your own tariff.
plan-move = { $appliance }: start it at { $start }
plan-move-why = It costs about { $cost } a year at its present times. The saving is for running it in each day's cheapest hours, which most often start then.
plan-move-estimated-why = { plan-move-why } It is estimated from your meter alone, so check that the times are really its own.
plan-always-on = Find what never switches off
plan-always-on-why = Your always-on load averaged { $watts } in { $dates }, fridges apart. The saving is for bringing it down to a typical { $target }. Switch things off at the wall for a night to find what it is.
plan-always-on-rose-why = Your always-on load has risen from { $target } to { $watts }. The saving is for bringing it back. Look for something new, or left on.
plan-check = { $appliance }: check its settings and its condition
plan-check-why = It now uses about { $after } a day, where it used { $before }. The saving is for bringing that back.
plan-heating = Turn the heating down by { $degrees }
plan-cooling = Set the cooling { $degrees } warmer
plan-heating-and-cooling = Heat and cool by { $degrees } less
plan-degree-fitted = Going by how your use follows the weather, a change of { $degrees } saves about { $share } of that.
plan-degree-assumed = A change of { $degrees } is assumed to save { $share } of that.
plan-buy-panels = Get a quote for solar panels
plan-buy-panels-why = The saving is for { $kwp } kWp on an unshaded roof, tried on your own readings.
plan-buy-battery = Get a quote for a battery
plan-buy-battery-why = The saving is for { $kwh } kWh, tried on your own readings.
plan-payback = A price of { $price } would be paid back in { $soonest } to { $latest } years.
plan-payback-assumed = An assumed price of { $price } would be paid back in { $soonest } to { $latest } years.
plan-panels = Have the solar panels checked
plan-panels-why =
    Export stopped on { $date }, after averaging { $energy } a day over { $days ->
        [one] { $days } day
       *[other] { $days } days
    }. The saving is a year of export at that rate. Look at the inverter first, unless snow or a new battery explains it.

## Is this a lot?

benchmark-title = Is this a lot?
benchmark-less = No: about { $share } below the national figure
benchmark-ordinary = No: close to the national figure
benchmark-more = About { $times } times the national figure
benchmark-used = This home used about { $energy } in the last year of the readings.
benchmark-would-use = Going by the readings so far, this home uses roughly { $energy } a year.
benchmark-bought = This home bought about { $energy } in the last year of the readings, besides what its panels supplied.
benchmark-would-buy = Going by the readings so far, this home buys roughly { $energy } a year, besides what its panels supply.
benchmark-in-country =
    { $code ->
        [DE] in Germany
        [ES] in Spain
        [GB] in Great Britain
        [IE] in Ireland
        [IT] in Italy
        [NL] in the Netherlands
        [RO] in Romania
        [SE] in Sweden
       *[US] in the United States
    }
# $country is as above, with its "in".
benchmark-mean = The average home { $country } uses { $energy } ({ $source }).
benchmark-typical = A typical home { $country } uses { $energy } ({ $source }).
benchmark-two-people = The average home of two people { $country } uses { $energy } ({ $source }).
benchmark-second-hand = { $source }, as reported by others
benchmark-large-loads = About { $energy } of yours goes on heating, cooling, hot water, a car or a pool, which many homes do not run on electricity.
benchmark-homes-differ = More people, electric heating or a car all raise it.
