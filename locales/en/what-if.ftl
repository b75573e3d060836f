### What a battery, solar panels, a heat pump or a car would do

## Refusals

what-if-range-battery = A battery holds from { $least } to { $most } kWh.
what-if-range-power = A power lies from { $least } to { $most } kW.
what-if-range-distance = A year's distance lies from { $least } to { $most } km.
what-if-range-fuel = A year's fuel comes to from { $least } to { $most } kWh. Check its unit.
what-if-range-yield = Panels make from { $least } to { $most } kWh a year for each kWp. Give the yield of all the new panels together.
what-if-range-amps = A main fuse is from { $least } to { $most } A.
what-if-range-price = A price lies from { $least } to { $most }.
what-if-no-hours = These readings do not say at what time of day the home uses electricity. Download hourly or finer readings.
what-if-not-whole-home = These readings are not of all that the home drew. Add the import, or the other phases' files.
what-if-no-year = There are too few readings to estimate a year from. Add a longer file.
what-if-no-place = Sunshine and cold depend on where the home is. Choose its town first.
what-if-no-electric-heating = No electric heating was found in the readings. Choose the fuel that heats the home instead.

## Scenarios

what-if-solar = Solar panels
what-if-battery = Battery
what-if-heat-pump = Heat pump
what-if-car = Electric car
what-if-no-change = No change
what-if-choose = What are you thinking of? Choose one or more.
what-if-name = Name of this scenario
what-if-another = Try another scenario
what-if-remove = Remove this scenario
what-if-removed = Removed the scenario “{ $name }”.
what-if-print = Print
what-if-assumed = { $label } (assumed)
what-if-assumptions = Prices marked “assumed” are round figures, not offers. Put in your own quotes, less any grant.

## The result

what-if-saving = Saves a year
what-if-extra-cost = Costs more a year
what-if-price = Costs to buy
what-if-price-assumed = Rests on assumed prices
what-if-price-given = At your prices
what-if-payback = Pays for itself
what-if-payback-between = In { $soonest } to { $latest } years
what-if-payback-about = { $years ->
    [one] In about a year
   *[other] In about { $years } years
}
what-if-payback-at-best = { $years ->
    [one] In a year at best
   *[other] In { $years } years at best
}
what-if-payback-never = Never
what-if-payback-basis = At today's prices, without interest
what-if-payback-doubtful = It may wear out first
what-if-payback-worn-out = It wears out first
what-if-year = A year, before and after
what-if-each-year = Each year
what-if-now = Now
what-if-after = After
what-if-bought = Bought from the grid
what-if-exported = Exported
what-if-bill = Electricity bill
what-if-tariff = Cheapest tariff
what-if-fuel-saved = The saving includes { $amount } a year of fuel that you would no longer buy.
what-if-estimated = { $share } of this year has no readings, and is estimated.
what-if-repeated-prices = The dynamic prices do not cover the whole year, so their weeks are repeated. Other seasons may be priced very differently.
what-if-no-export-price = “{ $tariff }” pays nothing for export. If your supplier would, add its price under Costs.
what-if-tariff-left-out = A tariff could not price the whole year, and is left out. { $reason }
what-if-combinations = Alone and together
what-if-changes = Changes
what-if-summer-day = A summer day
what-if-winter-day = A winter day
what-if-days-note = Power from the grid. Below zero, the home exports.

## Solar panels

what-if-roof = Roof { $number }
what-if-roof-size = Size
what-if-roof-direction = Faces
what-if-roof-tilt = Tilt
what-if-add-roof = Add a roof
what-if-remove-roof = Remove this roof
what-if-kwp = { $kwp } kWp
what-if-degrees = { $degrees }°
what-if-direction = { $point }, { $degrees }°
what-if-north = north
what-if-north-east = north-east
what-if-east = east
what-if-south-east = south-east
what-if-south = south
what-if-south-west = south-west
what-if-west = west
what-if-north-west = north-west
what-if-quoted-yield = Installer's yield, if quoted
what-if-kwh-a-year = kWh a year
what-if-price-panels = Price for each kWp
what-if-described-roof = { $kwp } kWp facing { $direction }, tilted by { $tilt }°.
what-if-solar-year = The new panels would make about { $produced } a year. The home would use { $used } of it, and export { $exported }.
what-if-solar-chart = What the new panels make
what-if-solar-used = Used at home

## A battery

what-if-battery-kwh = Usable capacity
what-if-battery-kw = Power
what-if-kwh = { $kwh } kWh
what-if-kw = { $kw } kW
what-if-battery-exports = It may sell to the grid
what-if-price-battery-installation = Inverter and fitting
what-if-price-battery-kwh = Price for each kWh
what-if-described-battery = { $kwh } kWh and { $kw } kW.
what-if-described-exporting-battery = { $kwh } kWh and { $kw } kW, allowed to sell to the grid.
what-if-cycles = { $cycles ->
    [one] It would fill and empty about once a year.
   *[other] It would fill and empty about { $cycles } times a year.
}
what-if-curve = What each size saves
what-if-curve-cost = Its price, over { $years } years
what-if-curve-best = Best size
what-if-best-size = The best size is { $kwh } kWh: over { $years } years it saves about { $amount } more than it costs.
what-if-no-size-pays = At these prices, no size is likely to pay for itself in its { $years } years. The nearest is { $kwh } kWh, which falls about { $amount } short.
what-if-battery-saves-nothing = A battery would save nothing here. It needs spare solar power, or hours that are much cheaper than others.
what-if-use-size = Use { $kwh } kWh
what-if-every-size = Payback and cycles for every size
what-if-cycles-a-year = Cycles a year

## A heat pump

what-if-heated-by = Heated now by
what-if-gas-kwh = Gas, in kWh
what-if-gas-cubic-metres = Gas, in m³
what-if-gas-therms = Gas, in therms
what-if-gas-megajoules = Gas, in MJ
what-if-oil-litres = Oil, in litres
what-if-oil-gallons = Oil, in US gallons
what-if-electric-heaters = Electric heaters
what-if-fuel-amount = Used in a year
what-if-price-gas-kwh = Gas, for each kWh
what-if-price-gas-cubic-metre = Gas, for each m³
what-if-price-gas-therm = Gas, for each therm
what-if-price-gas-megajoule = Gas, for each MJ
what-if-price-oil-litre = Oil, for each litre
what-if-price-oil-gallon = Oil, for each gallon
what-if-emitter = Heat comes from
what-if-radiators = Radiators
what-if-underfloor = Floors or warm air
what-if-heat-pump-kw = Most it draws, if known
what-if-price-heat-pump = Heat pump, fitted
what-if-described-boiler = In place of a boiler ({ $fuel }: { $amount } a year). { $emitter }.
what-if-described-heaters = In place of electric heaters. { $emitter }.
what-if-heat-pump-year = It would use about { $electricity } a year to give { $heat } of heat: { $ratio } times as much.
what-if-heat-pump-running = Heating would cost about { $after } a year, where it now costs { $before }.
what-if-heat-pump-heaters = This rests on the heating that was found in your readings. If that is a heat pump already, there is no such saving.

## A car

what-if-car-distance = Distance a year
what-if-distance = { $km } km ({ $miles } miles)
what-if-charger = Charger
what-if-charging = Charged
what-if-on-arrival = On arrival
what-if-cheapest-hours = In the cheapest hours
what-if-spare-solar = From spare solar
what-if-price-car = Charger, and extra for the car
what-if-price-petrol = Petrol or diesel a year
what-if-described-car = { $distance } a year, with a { $kw } kW charger. { $charging }.
what-if-car-year = It would take about { $charged } a year at home.
what-if-car-solar = Of that, { $energy } would be spare solar power.
what-if-car-running = Charging would cost about { $after } a year, where petrol or diesel costs { $before }.
what-if-car-short = The charger is too slow for this distance: about { $energy } a year would have to come from elsewhere. That driving is left out.
what-if-car-hours = The car is taken to be plugged in from 18:00 to 07:00.
what-if-car-hours-solar = The car is taken to be at home and plugged in by day too.

## The supply

what-if-supply = Will the supply take it?
what-if-supply-amps = Main fuse or breaker
what-if-supply-service = Supply
what-if-single-phase = One phase, 230 V
what-if-split-phase = Split phase, 120/240 V
what-if-three-phase = Three phases, 400 V
what-if-supply-usual = This fuse is a common one in your country. Check your own.
what-if-supply-room = There seems to be room. The readings leave about { $spare } A to spare, and the new equipment needs up to { $new } A.
what-if-supply-no-room = The new equipment needs up to { $new } A, but the readings leave only about { $spare } A to spare. Ask about a charger or battery that limits itself, or a larger supply.
what-if-supply-peak = The highest use was { $power }, as a mean over { $minutes } minutes, on { $date }. It counts at 125% against a supply of { $amps } A.
what-if-supply-coarse = Readings of { $minutes } minutes hide short peaks: 7 kW for a quarter of an hour shows as { $shown }. There may be less to spare.
what-if-supply-short = { $days ->
    [one] There is only one day of readings, so another season may have a higher peak.
   *[other] There are only { $days } days of readings, so another season may have a higher peak.
}
what-if-supply-phases = The readings do not show how the load is shared among the phases. It is taken to be even.
what-if-nec-year = In the US, this is the method of NEC 220.87, on the year of 15-minute demand that it asks for.
what-if-nec-thirty-days = In the US, NEC 220.87 allows 30 days in place of a year only if they are of the highest loaded phase, and the larger of heating and cooling is included.
what-if-nec-own-generation = In the US, NEC 220.87 restricts this method for homes with solar panels or a battery. Ask which edition applies.
what-if-nec-too-coarse = In the US, NEC 220.87 defines demand over 15 minutes, so these readings may not be accepted.
what-if-nec-too-short = In the US, NEC 220.87 needs a year of readings, or at least 30 days without a gap.
what-if-supply-not-approval = This is information for an electrician, not an approval.
