### A home's own solar panels

solar-limit-estimated = The appliances add up to all that the home used. The solar part of that is an estimate, so daytime figures are rougher than those of the night.
solar-measured = Production and use come from the files' own readings.
solar-gross-meter = The home imports as usual while it exports, so the panels seem to have a meter of their own, and the export is all that they produced.
solar-estimated = The meter does not see the solar power that the home uses itself, so production and use are estimates. Add the inverter's file to replace them.
solar-roof = The export looks like that of { $kwp } kWp of panels, tilted by { $tilt }° and facing { $azimuth }° from north.
solar-produced = Produced: { $produced }. Used at home: { $used }. Exported: { $exported }.
solar-consumed = Used in all: { $consumed }. Bought: { $imported }. Self-sufficiency: { $share }.
solar-battery = The home seems to have a battery. The meter sees neither its charging nor what it supplies: production and use are probably well above these figures, and the evenings' use is missing.
solar-lacks-days = Some days with export are left out, because the files do not say what was produced on them.
solar-partly-known = Production, use and self-sufficiency cover only the times for which no reading is missing. In those, the home bought { $imported } and exported { $exported }.
solar-no-export = These readings show no export, so they say nothing of solar panels. If the home has some, add the file of what it exported.
solar-no-import = These readings show only the export. Add the file of what the home imported.
solar-no-panels = You have said that the home has no solar panels, so nothing is estimated.
solar-no-place = An estimate needs to know where the home is.
solar-too-coarse = Production can be estimated only from readings of { $minutes } minutes or less. Download finer readings, or add the inverter's file.
solar-too-few-days =
    { $found ->
        [one] Only one day has both import and export readings and some export by daylight, and an estimate needs { $needed }.
       *[other] Only { $found } days have both import and export readings and some export by daylight, and an estimate needs { $needed }.
    }
solar-export-in-the-dark = Most of the export falls at night, so it cannot be matched to the sun. Check the place and the time zone, and that import and export are not swapped.

## The view

solar-waiting = Working out the solar power…
solar-none = No solar figures
solar-title-produced = Produced
solar-title-used = Used at home
solar-title-exported = Exported
solar-title-bought = Bought
solar-title-sufficiency = Self-sufficiency
solar-is-estimated = Estimated
solar-is-measured = Measured
solar-sufficiency-of = Of the { $consumed } used in all
solar-day-title = One day's flows
solar-day = Day
solar-day-chart = Where the power came from and went
solar-day-meaning = The two lower layers are what the home used, and the two upper ones what the panels produced.
solar-over-time = Over the chosen dates
