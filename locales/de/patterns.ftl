### Patterns

patterns-waiting = Wird berechnet…
patterns-every-hour = Jede Stunde jedes Tages
patterns-usual-day = Ein üblicher Tag
patterns-weekdays = Montag bis Freitag
patterns-weekends = Wochenende
patterns-days-of-week = Wochentage
patterns-mean-energy = Mittlerer Verbrauch
patterns-months = Monate im Vorjahresvergleich
patterns-these-months = Diese Monate
patterns-year-before = Vorjahr
patterns-months-with-gaps = Monate, denen mehr als ein Zehntel der Messwerte fehlt, sind weggelassen.
patterns-months-add-year = Nur volle Monate werden gezeigt. Fügen Sie zum Vergleich die Datei des Vorjahres hinzu.
patterns-months-none = Dafür ist ein voller Monat mit Messwerten nötig.
patterns-temperature = Verbrauch nach Temperatur
patterns-temperature-none = Fügen Sie eine Wetterdatei hinzu, um zu sehen, wie viel Ihres Verbrauchs dem Wetter folgt.
patterns-temperature-day = Ein Tag
patterns-temperature-line = Bei dieser Temperatur erwartet
patterns-temperature-too-few = Jeder Punkt ist ein Tag. Erst mit drei Wochen lässt sich sagen, ob Ihr Verbrauch dem Wetter folgt.
patterns-temperature-flat = An diesen Tagen folgt Ihr Verbrauch der Temperatur nicht eindeutig.
patterns-temperature-cold = Unter etwa { $temperature } kommen mit jedem Grad weniger etwa { $energy } pro Tag hinzu. Etwa { $share } Ihres Verbrauchs an diesen Tagen gehen mit kaltem Wetter einher.
patterns-temperature-heat = Über etwa { $temperature } kommen mit jedem Grad mehr etwa { $energy } pro Tag hinzu. Etwa { $share } Ihres Verbrauchs an diesen Tagen gehen mit warmem Wetter einher.
