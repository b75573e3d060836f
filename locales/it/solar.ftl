### A home's own solar panels

solar-limit-estimated = La somma degli apparecchi è tutto il consumo della casa. La parte solare è una stima, quindi i valori diurni sono più approssimativi di quelli notturni.
solar-measured = Produzione e consumo vengono dalle letture dei file.
solar-gross-meter = La casa preleva come al solito mentre immette, quindi i pannelli sembrano avere un contatore proprio e l’immissione è tutta la loro produzione.
solar-estimated = Il contatore non vede l’energia solare autoconsumata, quindi produzione e consumo sono stime. Aggiungi il file dell’inverter per sostituirle.
solar-roof = L’immissione sembra quella di { $kwp } kWp di pannelli, inclinati di { $tilt }° e orientati a { $azimuth }° da nord.
solar-produced = Prodotta: { $produced }. Autoconsumata: { $used }. Immessa: { $exported }.
solar-consumed = Consumata in tutto: { $consumed }. Acquistata: { $imported }. Autosufficienza: { $share }.
solar-battery = La casa sembra avere una batteria. Il contatore non vede né la sua ricarica né ciò che fornisce: produzione e consumo sono probabilmente ben più alti di questi valori, e mancano i consumi serali.
solar-lacks-days = Alcuni giorni con immissione sono esclusi, perché i file non ne riportano la produzione.
solar-partly-known = Produzione, consumo e autosufficienza coprono solo i momenti in cui non manca alcuna lettura. In questi la casa ha prelevato { $imported } e immesso { $exported }.
solar-no-export = Queste letture non mostrano immissioni, quindi non dicono nulla sui pannelli solari. Se la casa li ha, aggiungi il file delle immissioni.
solar-no-import = Queste letture mostrano solo le immissioni. Aggiungi il file dei prelievi della casa.
solar-no-panels = Hai indicato che la casa non ha pannelli solari, quindi non viene stimato nulla.
solar-no-place = Per una stima serve sapere dove si trova la casa.
solar-too-coarse = La produzione si può stimare solo con letture di { $minutes } minuti o meno. Scarica letture più frequenti o aggiungi il file dell’inverter.
solar-too-few-days =
    { $found ->
        [one] Solo un giorno ha letture sia di prelievo sia di immissione e qualche immissione diurna; per una stima ne servono { $needed }.
       *[other] Solo { $found } giorni hanno letture sia di prelievo sia di immissione e qualche immissione diurna; per una stima ne servono { $needed }.
    }
solar-export-in-the-dark = La maggior parte dell’immissione avviene di notte, quindi non si può collegare al sole. Controlla località e fuso orario, e che prelievi e immissioni non siano invertiti.
solar-waiting = Calcolo dell’energia solare…
solar-none = Nessun dato sul solare
solar-title-produced = Prodotta
solar-title-used = Autoconsumata
solar-title-exported = Immessa
solar-title-bought = Acquistata
solar-title-sufficiency = Autosufficienza
solar-is-estimated = Stimata
solar-is-measured = Misurata
solar-sufficiency-of = Su { $consumed } consumati in tutto
solar-day-title = I flussi di un giorno
solar-day = Giorno
solar-day-chart = Da dove è venuta l’energia e dove è andata
solar-day-meaning = I due strati inferiori sono il consumo della casa, i due superiori la produzione dei pannelli.
solar-over-time = Nelle date scelte
