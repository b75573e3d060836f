### Patterns

patterns-waiting = Bezig…
patterns-every-hour = Elk uur van elke dag
patterns-usual-day = Een gewone dag
patterns-weekdays = Doordeweeks
patterns-weekends = Weekend
patterns-days-of-week = Dagen van de week
patterns-mean-energy = Gemiddeld verbruik
patterns-months = Maanden vergeleken met vorig jaar
patterns-these-months = Deze maanden
patterns-year-before = Een jaar eerder
patterns-months-with-gaps = Maanden waarin meer dan een tiende van de metingen ontbreekt, zijn weggelaten.
patterns-months-add-year = Je ziet alleen hele maanden. Voeg het bestand van vorig jaar toe om ze te vergelijken.
patterns-months-none = Hiervoor is een hele maand aan metingen nodig.
patterns-temperature = Verbruik en temperatuur
patterns-temperature-none = Voeg een weerbestand toe om te zien hoeveel van je verbruik het weer volgt.
patterns-temperature-day = Een dag
patterns-temperature-line = Verwacht bij die temperatuur
patterns-temperature-too-few = Elke stip is een dag. Pas na drie weken is te zien of je verbruik het weer volgt.
patterns-temperature-flat = Je verbruik volgt op deze dagen niet duidelijk de temperatuur.
patterns-temperature-cold = Onder ongeveer { $temperature } kost elke graad kouder ongeveer { $energy } per dag extra. Ongeveer { $share } van je verbruik op deze dagen hangt samen met koud weer.
patterns-temperature-heat = Boven ongeveer { $temperature } kost elke graad warmer ongeveer { $energy } per dag extra. Ongeveer { $share } van je verbruik op deze dagen hangt samen met warm weer.
