### Patterns

patterns-waiting = Working…
patterns-every-hour = Every hour of every day
patterns-usual-day = A usual day
patterns-weekdays = Weekdays
patterns-weekends = Weekends
patterns-days-of-week = Days of the week
patterns-mean-energy = Mean energy
patterns-months = Months against last year
patterns-these-months = These months
patterns-year-before = A year before
patterns-months-with-gaps = Months that lack over a tenth of their readings are left out.
patterns-months-add-year = Only whole months are shown. Add last year's file to compare them.
patterns-months-none = This needs a whole month of readings.
patterns-temperature = Energy against temperature
patterns-temperature-none = Add a weather file to see how much of your use follows the weather.
patterns-temperature-day = A day
patterns-temperature-line = Expected at that temperature
patterns-temperature-too-few = Each dot is a day. It takes three weeks of them to tell whether your use follows the weather.
patterns-temperature-flat = Your use does not clearly follow the temperature on these days.
patterns-temperature-cold = Below about { $temperature }, each degree colder adds about { $energy } a day. Cold weather goes with about { $share } of what you used on these days.
patterns-temperature-heat = Above about { $temperature }, each degree warmer adds about { $energy } a day. Warm weather goes with about { $share } of what you used on these days.
