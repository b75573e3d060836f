### Patterns

patterns-waiting = Calcolo in corso…
patterns-every-hour = Ogni ora di ogni giorno
patterns-usual-day = Un giorno normale
patterns-weekdays = Giorni feriali
patterns-weekends = Fine settimana
patterns-days-of-week = Giorni della settimana
patterns-mean-energy = Energia media
patterns-months = I mesi rispetto all’anno scorso
patterns-these-months = Questi mesi
patterns-year-before = Un anno prima
patterns-months-with-gaps = Sono esclusi i mesi in cui manca più di un decimo delle letture.
patterns-months-add-year = Sono mostrati solo i mesi interi. Aggiungi il file dell’anno scorso per confrontarli.
patterns-months-none = Serve un mese intero di letture.
patterns-temperature = Energia e temperatura
patterns-temperature-none = Aggiungi un file meteo per vedere quanta parte dei consumi segue il meteo.
patterns-temperature-day = Un giorno
patterns-temperature-line = Previsto a quella temperatura
patterns-temperature-too-few = Ogni punto è un giorno. Servono tre settimane per capire se i consumi seguono il meteo.
patterns-temperature-flat = In questi giorni i tuoi consumi non seguono chiaramente la temperatura.
patterns-temperature-cold = Sotto circa { $temperature }, ogni grado in meno aggiunge circa { $energy } al giorno. Al freddo si associa circa { $share } dei consumi di questi giorni.
patterns-temperature-heat = Sopra circa { $temperature }, ogni grado in più aggiunge circa { $energy } al giorno. Al caldo si associa circa { $share } dei consumi di questi giorni.
