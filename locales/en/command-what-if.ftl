### The what-if command

what-if-about = Print the meter as it would have been with a battery, solar panels, a heat pump or a car, as CSV
what-if-help-year = Print what the changes come to in a typical year instead, as JSON
what-if-help-battery = A battery's usable capacity and power, such as 10,5
what-if-help-battery-exports = Let the battery discharge into the grid where that pays
what-if-help-solar = A roof's new panels: their kWp, their tilt, and the degrees from north that they face, such as 4,35,180. Give it once for each roof
what-if-help-quoted-yield = What the installer says that all the new panels make in a year
what-if-help-heat-pump = A heat pump in place of a boiler that burns this many kWh a year, or of the electric heating that is found
what-if-help-underfloor = The heat pump warms floors or air, not radiators
what-if-help-car = A car's kilometres a year and its charger's power, such as 12000,7
what-if-help-charging = When the car charges; by default in the cheapest hours
what-if-help-supply = The main fuse, and 1, 3 or split for the phases, such as 100,split
what-if-roof-syntax = expected the kWp up to { $most }, a tilt from 0 to 90 and an azimuth from 0 to 360, such as 4,35,180
what-if-battery-syntax = expected the kWh and the kW with a comma between, such as 13.5,5
what-if-heat-pump-syntax = expected the kWh of gas or oil a year, such as 12000, or the word electric
what-if-car-syntax = expected the kilometres and the kW with a comma between, such as 12000,7
what-if-supply-syntax = expected the amps, a comma, and 1, 3 or split, such as 25,3
what-if-export-unpaid = “{ $tariff }” has no price for export, so export counts as unpaid. That flatters a battery and understates panels. If your supplier pays for it, add that price to the tariff.
