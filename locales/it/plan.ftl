### The plan, and whether the home uses a lot

plan-title = Che cosa fare
plan-none = In queste letture non c’è nulla che convenga chiaramente cambiare. Aggiungi un’altra tariffa per vedere se conviene passare a quella.
plan-none-without-prices = In queste letture non c’è nulla che convenga chiaramente cambiare. Con i tuoi prezzi, Meterlens può valutare anche tariffe, ore più convenienti e pannelli solari.
plan-without-prices = Con i tuoi prezzi, Meterlens può tradurre questi valori in denaro e valutare anche tariffe, ore più convenienti e pannelli solari.
plan-overlap = Ogni risparmio è stimato per quel solo cambiamento, quindi non si sommano.
plan-saving-or-more = Potresti risparmiare { $amount } all’anno o più
plan-see-tariffs = Confronta le tariffe
plan-see-what-if = Prova altre taglie e altri prezzi
plan-see-appliance = Vedi quando è in funzione
plan-see-evidence = Vedi i dati a supporto
plan-switch = Passa a “{ $name }”
plan-switch-why = Con le abitudini attuali, un anno costa circa { $then } con questa tariffa, contro { $now } con la tua.
plan-move = { $appliance }: avvia alle { $start }
plan-move-why = Agli orari attuali costa circa { $cost } all’anno. Il risparmio vale con l’uso nelle ore più convenienti di ogni giorno, che il più delle volte iniziano a quell’ora.
plan-move-estimated-why = { plan-move-why } È una stima basata solo sul contatore, quindi controlla che gli orari siano davvero i suoi.
plan-always-on = Trova ciò che non si spegne mai
plan-always-on-why = Nel periodo { $dates } il carico sempre acceso è stato in media di { $watts }, frigoriferi esclusi. Il risparmio vale se lo porti al valore tipico di { $target }. Stacca le spine per una notte per scoprire la causa.
plan-always-on-rose-why = Il carico sempre acceso è salito da { $target } a { $watts }. Il risparmio vale se lo riporti com’era. Cerca qualcosa di nuovo o rimasto acceso.
plan-check = { $appliance }: controlla impostazioni e condizioni
plan-check-why = Ora consuma circa { $after } al giorno, contro { $before } di prima. Il risparmio vale se torna a quel livello.
plan-heating = Abbassa il riscaldamento di { $degrees }
plan-cooling = Alza di { $degrees } la temperatura del raffrescamento
plan-heating-and-cooling = Riscalda e raffresca { $degrees } in meno
plan-degree-fitted = Visto come i tuoi consumi seguono il meteo, una variazione di { $degrees } ne fa risparmiare circa { $share }.
plan-degree-assumed = Si ipotizza che una variazione di { $degrees } ne faccia risparmiare { $share }.
plan-buy-panels = Chiedi un preventivo per i pannelli solari
plan-buy-panels-why = Il risparmio vale per { $kwp } kWp su un tetto senza ombre, simulati sulle tue letture.
plan-buy-battery = Chiedi un preventivo per una batteria
plan-buy-battery-why = Il risparmio vale per { $kwh } kWh, simulati sulle tue letture.
plan-payback = Un prezzo di { $price } si ripagherebbe in { $soonest }–{ $latest } anni.
plan-payback-assumed = Un prezzo ipotizzato di { $price } si ripagherebbe in { $soonest }–{ $latest } anni.
plan-panels = Fai controllare i pannelli solari
plan-panels-why =
    L’immissione si è fermata in data { $date }, dopo una media di { $energy } al giorno per { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }. Il risparmio è un anno di immissione a quel ritmo. Controlla prima l’inverter, se non dipende dalla neve o da una nuova batteria.
benchmark-title = È tanto?
benchmark-less = No: circa { $share } sotto il dato nazionale
benchmark-ordinary = No: vicino al dato nazionale
benchmark-more = Circa { $times } volte il dato nazionale
benchmark-used = Questa casa ha consumato circa { $energy } nell’ultimo anno di letture.
benchmark-would-use = In base alle letture finora, questa casa consuma all’incirca { $energy } all’anno.
benchmark-bought = Questa casa ha acquistato circa { $energy } nell’ultimo anno di letture, oltre a quanto fornito dai pannelli.
benchmark-would-buy = In base alle letture finora, questa casa acquista all’incirca { $energy } all’anno, oltre a quanto forniscono i pannelli.
benchmark-in-country =
    { $code ->
        [DE] in Germania
        [ES] in Spagna
        [GB] in Gran Bretagna
        [IE] in Irlanda
        [IT] in Italia
        [NL] nei Paesi Bassi
        [RO] in Romania
        [SE] in Svezia
       *[US] negli Stati Uniti
    }
benchmark-mean = Una casa { $country } consuma in media { $energy } ({ $source }).
benchmark-typical = Una casa tipo { $country } consuma { $energy } ({ $source }).
benchmark-two-people = Una casa di due persone { $country } consuma in media { $energy } ({ $source }).
benchmark-second-hand = { $source }, citato da terzi
benchmark-large-loads = Circa { $energy } dei tuoi consumi vanno in riscaldamento, raffrescamento, acqua calda, auto o piscina, per cui molte case non usano elettricità.
benchmark-homes-differ = Più persone, il riscaldamento elettrico o un’auto fanno salire i consumi.
