### Findings

findings-looking = Looking…
findings-none = Nothing stands out in these dates. Trends need a few months of readings to show.

## Each finding's title, and the sentences that explain it. An appliance's name is as in a heading.

findings-always-on-high = A lot never switches off
findings-always-on-high-why = Your always-on load averaged { $watts } in these dates, fridges apart, where about { $typical } is typical. Switch things off at the wall for a night to find what it is.
findings-always-on-rose = Your always-on load has risen
findings-always-on-rose-why = It averaged { $after } in { $later }, against { $before } in { $earlier }. Has something been left on?
findings-appliance-rose = { $appliance }: using more than before
findings-step = The rise came on about { $date }.
findings-more-than-last-month = You used { $share } more than in the four weeks before
findings-less-than-last-month = You used { $share } less than in the four weeks before
findings-more-than-last-year = You used { $share } more than a year before
findings-less-than-last-year = You used { $share } less than a year before
findings-bought-more-than-last-month = You bought { $share } more than in the four weeks before
findings-bought-less-than-last-month = You bought { $share } less than in the four weeks before
findings-bought-more-than-last-year = You bought { $share } more than a year before
findings-bought-less-than-last-year = You bought { $share } less than a year before
findings-import-levels = You bought { $after } a day in { $later }, against { $before } in { $earlier }. With solar panels, this follows the sunshine as well as your use.
findings-levels = Use averaged { $after } a day in { $later }, against { $before } in { $earlier }.
findings-weather-none = The weather does not explain the difference.
findings-weather-share = The weather explains about { $share } of the difference.
findings-weather-all = The weather explains all of the difference.
# In a list, since a name may itself hold an "and".
findings-listed-name = “{ $appliance }”
findings-led-by = Changed most: { $appliances }.
findings-unusual-days =
    { $days ->
        [one] { $days } unusual day
       *[other] { $days } unusual days
    }
findings-unusual-day = On { $date } you used { $energy }, where about { $usual } is usual.
findings-unusual-day-led = On { $date } you used { $energy }, where about { $usual } is usual (most of the extra: { $appliance }).
findings-peaks = Your highest peaks
findings-peak = The home drew { $watts } on { $time }.
findings-peak-led = The home drew { $watts } on { $time } (largest: { $appliances }).
findings-usual-peak = A usual day peaks at { $watts }.
findings-move = { $appliance }: cheaper at other hours
findings-move-why = It costs about { $cost } a year at its present times. Most often, the cheapest time to start it is { $start }.
findings-large-share = { $appliance }: about { $share } of your electricity
findings-used-measured = It used about { $energy } in { $dates }, going by its own readings.
findings-used-estimated = It used an estimated { $energy } in { $dates }.
findings-habit-daily = Heavy use on most days from { $from } to { $until }
# Both counts are at least six.
findings-habit-daily-why = On { $days } of the { $all } days with readings in { $dates }, those hours averaged about { $watts } above the day's usual level.
findings-habit-weekly =
    { $weekday ->
        [0] Heavy use on most Mondays from { $from } to { $until }
        [1] Heavy use on most Tuesdays from { $from } to { $until }
        [2] Heavy use on most Wednesdays from { $from } to { $until }
        [3] Heavy use on most Thursdays from { $from } to { $until }
        [4] Heavy use on most Fridays from { $from } to { $until }
        [5] Heavy use on most Saturdays from { $from } to { $until }
       *[6] Heavy use on most Sundays from { $from } to { $until }
    }
findings-habit-weekly-why = In { $days } of the { $all } weeks with readings in { $dates }, those hours averaged about { $watts } more than on a usual day.
findings-habit-led = Most of it looks like “{ $appliance }”.
findings-habit-unknown = What runs then, and does it need to run so long?
findings-empty = With nobody in, the home still uses about { $energy } a day
# There are at least three days.
findings-empty-once = It looks to have been empty for { $days } days: { $dates }.
findings-empty-often = It looks to have been empty on { $days } days, the longest stretch being { $longest }.
findings-empty-why = It then drew about { $watts } on average, fridges included, which is what runs without you. Other days averaged { $usual }.
findings-export-stopped = Your export has stopped
findings-export-paused = Your export stopped for a while
findings-export-stopped-why = The meter shows next to no export in { $dates }, against about { $before } a day in the four weeks before. Unless snow or a new battery explains it, check the inverter.
findings-export-fell = You exported { $share } less than a year before
findings-export-fell-why = Export averaged { $after } a day in { $later }, against { $before } in { $earlier }, and the best days fell too. More use in the daytime or a new battery would do this; so would shade, dirt or a fault.

## Why a bill differs from the one before

findings-bill-rose = Why the last bill was higher
findings-bill-fell = Why the last bill was lower
findings-bill-totals = It comes to { $after } for { $later }, against { $before } for { $earlier }.
findings-bill-days-added = The number of days added about { $amount }.
findings-bill-days-saved = The number of days took off about { $amount }.
findings-bill-weather-added = The weather added about { $amount }.
findings-bill-weather-saved = The weather took off about { $amount }.
findings-bill-use-added = Buying more electricity each day added about { $amount }.
findings-bill-use-saved = Buying less electricity each day took off about { $amount }.
findings-bill-other-use-added = Higher use, the weather apart, added about { $amount }.
findings-bill-other-use-saved = Lower use, the weather apart, took off about { $amount }.
findings-bill-price-added = A higher average price for each kWh added about { $amount }.
findings-bill-price-saved = A lower average price for each kWh took off about { $amount }.
findings-bill-export-added = Earning less from export added about { $amount }.
findings-bill-export-saved = Earning more from export took off about { $amount }.
findings-bill-fixed-added = Standing, demand and minimum charges added about { $amount }.
findings-bill-fixed-saved = Standing, demand and minimum charges took off about { $amount }.

## What a finding comes to. The amount is money, or energy where there is no tariff.

findings-worth-saving = Could save about { $amount } a year
findings-worth-demand = About { $amount } a year in demand charges
findings-worth-average-year = About { $amount } in an average year
findings-worth-in-all = About { $amount } in all
findings-worth-at-that-rate = About { $amount } a year at that rate
findings-worth-lost-export = About { $amount } of export lost
findings-worth-more = About { $amount } more
findings-worth-less = About { $amount } less
findings-worth-more-yearly = About { $amount } more a year
findings-worth-less-yearly = About { $amount } less a year
findings-worth-more-in-weeks = About { $amount } more in those weeks
findings-worth-less-in-weeks = About { $amount } less in those weeks

## Before and after a date

findings-compare = Did a change pay off?
findings-compare-how = Pick the day when you changed something, such as the fridge, and compare before with after.
findings-compare-day = Day of the change
findings-compare-subject = Look at
findings-compare-whole-home = Whole home
findings-verdict-less = Use fell
findings-verdict-less-adjusted = Allowing for the weather, use fell
findings-verdict-more = Use rose
findings-verdict-more-adjusted = Allowing for the weather, use rose
findings-verdict-clear-why = The readings show that use changed, but not why.
findings-verdict-unclear = No clear change
findings-verdict-unclear-adjusted = Allowing for the weather, no clear change
findings-verdict-unclear-why = Use often goes up and down this much by itself.
findings-verdict-seasonal = The time of year could explain this
findings-verdict-seasonal-why = To tell, Meterlens needs twelve weeks of readings after the change, and the same weeks a year earlier.
findings-weather-expected = In the later weather, the earlier use would have been about { $energy } a day.
findings-weather-no-effect = The temperature made no clear difference.
findings-weather-unknown = The weather is not allowed for; add a weather file for that.
findings-too-early = This needs two weeks of readings before the date. Pick a later one, or add an older file.
findings-too-late = This needs two weeks of readings from the date on. Pick an earlier one, or add a newer file.
findings-too-many-gaps = The readings around that date have too many gaps to compare.
findings-no-such-appliance = “{ $appliance }” was not found in these readings.

## The charts

findings-chart-power = Power
findings-chart-daily = Energy a day
findings-chart-energy = Energy
findings-days-other = Other days
findings-days-compared = Compared with
findings-days-highlighted = The days in question
findings-hours-other = Other hours
findings-hours-highlighted = The hours in question
findings-hours-cheap = Cheap hours
findings-hours-dear = Dearer hours
findings-line-typical = A typical home
findings-line-usual = Usual
findings-line-before = Before
findings-line-before-adjusted = Before, in the same weather
