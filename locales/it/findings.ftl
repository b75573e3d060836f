### Findings

findings-looking = Ricerca in corso…
findings-none = In queste date non emerge nulla. Per vedere le tendenze serve qualche mese di letture.
findings-always-on-high = Molte cose non si spengono mai
findings-always-on-high-why = In queste date il carico sempre acceso è stato in media di { $watts }, frigoriferi esclusi, mentre il valore tipico è circa { $typical }. Stacca le spine per una notte per scoprire la causa.
findings-always-on-rose = Il carico sempre acceso è aumentato
findings-always-on-rose-why = È stato in media di { $after } nel periodo { $later }, contro { $before } nel periodo { $earlier }. È rimasto acceso qualcosa?
findings-appliance-rose = { $appliance }: consumi più alti di prima
findings-step = L’aumento è iniziato intorno al { $date }.
findings-more-than-last-month = Hai consumato { $share } in più delle quattro settimane precedenti
findings-less-than-last-month = Hai consumato { $share } in meno delle quattro settimane precedenti
findings-more-than-last-year = Hai consumato { $share } in più di un anno prima
findings-less-than-last-year = Hai consumato { $share } in meno di un anno prima
findings-bought-more-than-last-month = Hai acquistato { $share } in più delle quattro settimane precedenti
findings-bought-less-than-last-month = Hai acquistato { $share } in meno delle quattro settimane precedenti
findings-bought-more-than-last-year = Hai acquistato { $share } in più di un anno prima
findings-bought-less-than-last-year = Hai acquistato { $share } in meno di un anno prima
findings-import-levels = Hai acquistato { $after } al giorno nel periodo { $later }, contro { $before } nel periodo { $earlier }. Con i pannelli solari, dipende dal sole oltre che dai tuoi consumi.
findings-levels = Il consumo medio è stato di { $after } al giorno nel periodo { $later }, contro { $before } nel periodo { $earlier }.
findings-weather-none = Il meteo non spiega la differenza.
findings-weather-share = Il meteo spiega circa { $share } della differenza.
findings-weather-all = Il meteo spiega tutta la differenza.
findings-listed-name = “{ $appliance }”
findings-led-by = Variazioni maggiori: { $appliances }.
findings-unusual-days =
    { $days ->
        [one] { $days } giorno insolito
       *[other] { $days } giorni insoliti
    }
findings-unusual-day = In data { $date } hai consumato { $energy }, contro i circa { $usual } abituali.
findings-unusual-day-led = In data { $date } hai consumato { $energy }, contro i circa { $usual } abituali (gran parte dell’eccesso: { $appliance }).
findings-peaks = I tuoi picchi più alti
findings-peak = La casa ha prelevato { $watts } in data { $time }.
findings-peak-led = La casa ha prelevato { $watts } in data { $time } (soprattutto: { $appliances }).
findings-usual-peak = In un giorno normale il picco è di { $watts }.
findings-move = { $appliance }: spendi meno in altri orari
findings-move-why = Agli orari attuali costa circa { $cost } all’anno. Il più delle volte, l’ora di avvio più conveniente è alle { $start }.
findings-large-share = { $appliance }: circa { $share } della tua elettricità
findings-used-measured = Secondo le sue letture, ha consumato circa { $energy } nel periodo { $dates }.
findings-used-estimated = Si stima che abbia consumato { $energy } nel periodo { $dates }.
findings-habit-daily = Consumi alti nella maggior parte dei giorni, dalle { $from } alle { $until }
findings-habit-daily-why = In { $days } giorni su { $all } con letture nel periodo { $dates }, quelle ore hanno superato in media di circa { $watts } il livello abituale della giornata.
findings-habit-weekly =
    { $weekday ->
        [0] Consumi alti quasi ogni lunedì dalle { $from } alle { $until }
        [1] Consumi alti quasi ogni martedì dalle { $from } alle { $until }
        [2] Consumi alti quasi ogni mercoledì dalle { $from } alle { $until }
        [3] Consumi alti quasi ogni giovedì dalle { $from } alle { $until }
        [4] Consumi alti quasi ogni venerdì dalle { $from } alle { $until }
        [5] Consumi alti quasi ogni sabato dalle { $from } alle { $until }
       *[6] Consumi alti quasi ogni domenica dalle { $from } alle { $until }
    }
findings-habit-weekly-why = In { $days } settimane su { $all } con letture nel periodo { $dates }, quelle ore hanno registrato in media circa { $watts } in più di un giorno normale.
findings-habit-led = In gran parte sembra “{ $appliance }”.
findings-habit-unknown = Che cosa è acceso in quelle ore, e serve che lo resti così a lungo?
findings-empty = Anche vuota, la casa consuma circa { $energy } al giorno
findings-empty-once = Sembra essere rimasta vuota per { $days } giorni ({ $dates }).
findings-empty-often = Sembra essere rimasta vuota per { $days } giorni; periodo più lungo: { $longest }.
findings-empty-why = In quei giorni ha prelevato in media circa { $watts }, frigoriferi compresi: è ciò che funziona senza di te. Negli altri giorni la media è stata di { $usual }.
findings-export-stopped = L’immissione in rete si è fermata
findings-export-paused = L’immissione in rete si è fermata per un po’
findings-export-stopped-why = Il contatore non mostra quasi immissioni nel periodo { $dates }, contro circa { $before } al giorno nelle quattro settimane precedenti. Se non dipende dalla neve o da una nuova batteria, controlla l’inverter.
findings-export-fell = Hai immesso { $share } in meno di un anno prima
findings-export-fell-why = L’immissione media è stata di { $after } al giorno nel periodo { $later }, contro { $before } nel periodo { $earlier }, ed è calata anche nei giorni migliori. Può dipendere da più consumi diurni o da una nuova batteria, ma anche da ombra, sporco o un guasto.
findings-bill-rose = Perché l’ultima bolletta è stata più alta
findings-bill-fell = Perché l’ultima bolletta è stata più bassa
findings-bill-totals = Ammonta a { $after } per il periodo { $later }, contro { $before } per il periodo { $earlier }.
findings-bill-days-added = Il numero di giorni ha aggiunto circa { $amount }.
findings-bill-days-saved = Il numero di giorni ha tolto circa { $amount }.
findings-bill-weather-added = Il meteo ha aggiunto circa { $amount }.
findings-bill-weather-saved = Il meteo ha tolto circa { $amount }.
findings-bill-use-added = Acquistare più elettricità ogni giorno ha aggiunto circa { $amount }.
findings-bill-use-saved = Acquistare meno elettricità ogni giorno ha tolto circa { $amount }.
findings-bill-other-use-added = I maggiori consumi, meteo a parte, hanno aggiunto circa { $amount }.
findings-bill-other-use-saved = I minori consumi, meteo a parte, hanno tolto circa { $amount }.
findings-bill-price-added = Un prezzo medio al kWh più alto ha aggiunto circa { $amount }.
findings-bill-price-saved = Un prezzo medio al kWh più basso ha tolto circa { $amount }.
findings-bill-export-added = I minori ricavi dall’immissione hanno aggiunto circa { $amount }.
findings-bill-export-saved = I maggiori ricavi dall’immissione hanno tolto circa { $amount }.
findings-bill-fixed-added = Quota fissa, quota potenza e importo minimo hanno aggiunto circa { $amount }.
findings-bill-fixed-saved = Quota fissa, quota potenza e importo minimo hanno tolto circa { $amount }.
findings-worth-saving = Potresti risparmiare circa { $amount } all’anno
findings-worth-demand = Circa { $amount } all’anno di quota potenza
findings-worth-average-year = Circa { $amount } in un anno medio
findings-worth-in-all = Circa { $amount } in tutto
findings-worth-at-that-rate = Circa { $amount } all’anno a quel ritmo
findings-worth-lost-export = Circa { $amount } di immissione persa
findings-worth-more = Circa { $amount } in più
findings-worth-less = Circa { $amount } in meno
findings-worth-more-yearly = Circa { $amount } in più all’anno
findings-worth-less-yearly = Circa { $amount } in meno all’anno
findings-worth-more-in-weeks = Circa { $amount } in più in quelle settimane
findings-worth-less-in-weeks = Circa { $amount } in meno in quelle settimane
findings-compare = Un cambiamento è servito?
findings-compare-how = Scegli il giorno in cui hai cambiato qualcosa, ad esempio il frigo, e confronta il prima e il dopo.
findings-compare-day = Giorno del cambiamento
findings-compare-subject = Da esaminare
findings-compare-whole-home = Tutta la casa
findings-verdict-less = Il consumo è sceso
findings-verdict-less-adjusted = Tenuto conto del meteo, il consumo è sceso
findings-verdict-more = Il consumo è salito
findings-verdict-more-adjusted = Tenuto conto del meteo, il consumo è salito
findings-verdict-clear-why = Le letture mostrano che il consumo è cambiato, ma non perché.
findings-verdict-unclear = Nessuna variazione chiara
findings-verdict-unclear-adjusted = Tenuto conto del meteo, nessuna variazione chiara
findings-verdict-unclear-why = Spesso il consumo oscilla di altrettanto da solo.
findings-verdict-seasonal = Potrebbe dipendere dalla stagione
findings-verdict-seasonal-why = Per capirlo, a Meterlens servono dodici settimane di letture dopo il cambiamento e le stesse settimane dell’anno prima.
findings-weather-expected = Con il meteo del periodo successivo, il consumo di prima sarebbe stato di circa { $energy } al giorno.
findings-weather-no-effect = La temperatura non ha avuto un effetto chiaro.
findings-weather-unknown = Il meteo non è considerato; per tenerne conto aggiungi un file meteo.
findings-too-early = Servono due settimane di letture prima della data. Scegline una successiva o aggiungi un file più vecchio.
findings-too-late = Servono due settimane di letture a partire dalla data. Scegline una precedente o aggiungi un file più recente.
findings-too-many-gaps = Intorno a quella data mancano troppe letture per un confronto.
findings-no-such-appliance = “{ $appliance }” non risulta in queste letture.
findings-chart-power = Potenza
findings-chart-daily = Energia al giorno
findings-chart-energy = Energia
findings-days-other = Altri giorni
findings-days-compared = Giorni di confronto
findings-days-highlighted = I giorni in questione
findings-hours-other = Altre ore
findings-hours-highlighted = Le ore in questione
findings-hours-cheap = Ore convenienti
findings-hours-dear = Ore più care
findings-line-typical = Una casa tipo
findings-line-usual = Di solito
findings-line-before = Prima
findings-line-before-adjusted = Prima, a parità di meteo
