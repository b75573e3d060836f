### Findings

findings-looking = Zoeken…
findings-none = In deze periode valt niets op. Trends zie je pas na een paar maanden aan metingen.
findings-always-on-high = Veel gaat nooit uit
findings-always-on-high-why = Je sluipverbruik was in deze periode gemiddeld { $watts }, zonder koelkasten, terwijl ongeveer { $typical } gangbaar is. Trek een nacht stekkers uit het stopcontact om de oorzaak te vinden.
findings-always-on-rose = Je sluipverbruik is gestegen
findings-always-on-rose-why = Het was gemiddeld { $after } in { $later }, tegen { $before } in { $earlier }. Is er iets aan blijven staan?
findings-appliance-rose = { $appliance }: meer verbruik dan eerst
findings-step = De stijging begon rond { $date }.
findings-more-than-last-month = Je verbruikte { $share } meer dan in de vier weken ervoor
findings-less-than-last-month = Je verbruikte { $share } minder dan in de vier weken ervoor
findings-more-than-last-year = Je verbruikte { $share } meer dan een jaar eerder
findings-less-than-last-year = Je verbruikte { $share } minder dan een jaar eerder
findings-bought-more-than-last-month = Je nam { $share } meer af dan in de vier weken ervoor
findings-bought-less-than-last-month = Je nam { $share } minder af dan in de vier weken ervoor
findings-bought-more-than-last-year = Je nam { $share } meer af dan een jaar eerder
findings-bought-less-than-last-year = Je nam { $share } minder af dan een jaar eerder
findings-import-levels = Je nam { $after } per dag af in { $later }, tegen { $before } in { $earlier }. Met zonnepanelen hangt dit zowel van de zon als van je verbruik af.
findings-levels = Het verbruik was gemiddeld { $after } per dag in { $later }, tegen { $before } in { $earlier }.
findings-weather-none = Het weer verklaart het verschil niet.
findings-weather-share = Het weer verklaart ongeveer { $share } van het verschil.
findings-weather-all = Het weer verklaart het hele verschil.
findings-listed-name = ‘{ $appliance }’
findings-led-by = Meest veranderd: { $appliances }.
findings-unusual-days =
    { $days ->
        [one] { $days } ongewone dag
       *[other] { $days } ongewone dagen
    }
findings-unusual-day = Op { $date } verbruikte je { $energy }, terwijl ongeveer { $usual } normaal is.
findings-unusual-day-led = Op { $date } verbruikte je { $energy }, terwijl ongeveer { $usual } normaal is (het meeste extra verbruik: { $appliance }).
findings-peaks = Je hoogste pieken
findings-peak = De woning nam { $watts } af op { $time }.
findings-peak-led = De woning nam { $watts } af op { $time } (grootste: { $appliances }).
findings-usual-peak = Op een gewone dag is de piek { $watts }.
findings-move = { $appliance }: goedkoper op andere uren
findings-move-why = Op de huidige tijden kost dit ongeveer { $cost } per jaar. Meestal is { $start } de goedkoopste starttijd.
findings-large-share = { $appliance }: ongeveer { $share } van je stroom
findings-used-measured = Volgens de eigen metingen verbruikte dit ongeveer { $energy } in { $dates }.
findings-used-estimated = Dit verbruikte naar schatting { $energy } in { $dates }.
findings-habit-daily = Hoog verbruik op de meeste dagen van { $from } tot { $until }
findings-habit-daily-why = Op { $days } van de { $all } dagen met metingen in { $dates } lagen die uren gemiddeld ongeveer { $watts } boven het gewone niveau van die dag.
findings-habit-weekly =
    { $weekday ->
        [0] Hoog verbruik op de meeste maandagen van { $from } tot { $until }
        [1] Hoog verbruik op de meeste dinsdagen van { $from } tot { $until }
        [2] Hoog verbruik op de meeste woensdagen van { $from } tot { $until }
        [3] Hoog verbruik op de meeste donderdagen van { $from } tot { $until }
        [4] Hoog verbruik op de meeste vrijdagen van { $from } tot { $until }
        [5] Hoog verbruik op de meeste zaterdagen van { $from } tot { $until }
       *[6] Hoog verbruik op de meeste zondagen van { $from } tot { $until }
    }
findings-habit-weekly-why = In { $days } van de { $all } weken met metingen in { $dates } lagen die uren gemiddeld ongeveer { $watts } hoger dan op een gewone dag.
findings-habit-led = Het meeste lijkt op ‘{ $appliance }’.
findings-habit-unknown = Wat staat er dan aan, en moet dat zo lang?
findings-empty = Met niemand thuis verbruikt de woning nog ongeveer { $energy } per dag
findings-empty-once = Er lijkt { $days } dagen niemand thuis te zijn geweest ({ $dates }).
findings-empty-often = Op { $days } dagen lijkt er niemand thuis te zijn geweest; de langste periode was { $longest }.
findings-empty-why = De woning nam toen gemiddeld ongeveer { $watts } af, koelkasten inbegrepen: dat blijft zonder jou aanstaan. Op andere dagen was het gemiddeld { $usual }.
findings-export-stopped = Je teruglevering is gestopt
findings-export-paused = Je teruglevering lag een tijd stil
findings-export-stopped-why = De meter toont bijna geen teruglevering in { $dates }, tegen ongeveer { $before } per dag in de vier weken ervoor. Controleer de omvormer, tenzij sneeuw of een nieuwe batterij het verklaart.
findings-export-fell = Je leverde { $share } minder terug dan een jaar eerder
findings-export-fell-why = De teruglevering was gemiddeld { $after } per dag in { $later }, tegen { $before } in { $earlier }, en ook de beste dagen waren lager. Dat kan komen door meer verbruik overdag of een nieuwe batterij, maar ook door schaduw, vuil of een storing.
findings-bill-rose = Waarom de laatste rekening hoger was
findings-bill-fell = Waarom de laatste rekening lager was
findings-bill-totals = Het komt op { $after } voor { $later }, tegen { $before } voor { $earlier }.
findings-bill-days-added = Door het aantal dagen kwam er ongeveer { $amount } bij.
findings-bill-days-saved = Door het aantal dagen ging er ongeveer { $amount } af.
findings-bill-weather-added = Door het weer kwam er ongeveer { $amount } bij.
findings-bill-weather-saved = Door het weer ging er ongeveer { $amount } af.
findings-bill-use-added = Door meer afname per dag kwam er ongeveer { $amount } bij.
findings-bill-use-saved = Door minder afname per dag ging er ongeveer { $amount } af.
findings-bill-other-use-added = Door hoger verbruik, los van het weer, kwam er ongeveer { $amount } bij.
findings-bill-other-use-saved = Door lager verbruik, los van het weer, ging er ongeveer { $amount } af.
findings-bill-price-added = Door een hogere gemiddelde prijs per kWh kwam er ongeveer { $amount } bij.
findings-bill-price-saved = Door een lagere gemiddelde prijs per kWh ging er ongeveer { $amount } af.
findings-bill-export-added = Door minder terugleververgoeding kwam er ongeveer { $amount } bij.
findings-bill-export-saved = Door meer terugleververgoeding ging er ongeveer { $amount } af.
findings-bill-fixed-added = Door vaste kosten, piekkosten en minimumbedragen kwam er ongeveer { $amount } bij.
findings-bill-fixed-saved = Door vaste kosten, piekkosten en minimumbedragen ging er ongeveer { $amount } af.
findings-worth-saving = Kan ongeveer { $amount } per jaar besparen
findings-worth-demand = Ongeveer { $amount } per jaar aan piekkosten
findings-worth-average-year = Ongeveer { $amount } in een gemiddeld jaar
findings-worth-in-all = In totaal ongeveer { $amount }
findings-worth-at-that-rate = Ongeveer { $amount } per jaar in dat tempo
findings-worth-lost-export = Ongeveer { $amount } aan teruglevering gemist
findings-worth-more = Ongeveer { $amount } meer
findings-worth-less = Ongeveer { $amount } minder
findings-worth-more-yearly = Ongeveer { $amount } meer per jaar
findings-worth-less-yearly = Ongeveer { $amount } minder per jaar
findings-worth-more-in-weeks = Ongeveer { $amount } meer in die weken
findings-worth-less-in-weeks = Ongeveer { $amount } minder in die weken
findings-compare = Heeft een verandering geloond?
findings-compare-how = Kies de dag waarop je iets veranderde, zoals de koelkast, en vergelijk voor en na.
findings-compare-day = Dag van de verandering
findings-compare-subject = Kijk naar
findings-compare-whole-home = Hele woning
findings-verdict-less = Het verbruik daalde
findings-verdict-less-adjusted = Gecorrigeerd voor het weer daalde het verbruik
findings-verdict-more = Het verbruik steeg
findings-verdict-more-adjusted = Gecorrigeerd voor het weer steeg het verbruik
findings-verdict-clear-why = De metingen tonen dat het verbruik veranderde, maar niet waarom.
findings-verdict-unclear = Geen duidelijke verandering
findings-verdict-unclear-adjusted = Gecorrigeerd voor het weer geen duidelijke verandering
findings-verdict-unclear-why = Het verbruik schommelt vaak vanzelf zoveel.
findings-verdict-seasonal = De tijd van het jaar kan dit verklaren
findings-verdict-seasonal-why = Om dat te bepalen heeft Meterlens twaalf weken metingen na de verandering nodig, en dezelfde weken een jaar eerder.
findings-weather-expected = Bij het latere weer zou het eerdere verbruik ongeveer { $energy } per dag zijn geweest.
findings-weather-no-effect = De temperatuur maakte geen duidelijk verschil.
findings-weather-unknown = Er is niet gecorrigeerd voor het weer; voeg daarvoor een weerbestand toe.
findings-too-early = Hiervoor zijn twee weken metingen vóór de datum nodig. Kies een latere datum of voeg een ouder bestand toe.
findings-too-late = Hiervoor zijn twee weken metingen vanaf de datum nodig. Kies een eerdere datum of voeg een nieuwer bestand toe.
findings-too-many-gaps = De metingen rond die datum hebben te veel gaten om te vergelijken.
findings-no-such-appliance = ‘{ $appliance }’ is niet gevonden in deze metingen.
findings-chart-power = Vermogen
findings-chart-daily = Energie per dag
findings-chart-energy = Energie
findings-days-other = Andere dagen
findings-days-compared = Vergeleken met
findings-days-highlighted = De betreffende dagen
findings-hours-other = Andere uren
findings-hours-highlighted = De betreffende uren
findings-hours-cheap = Goedkope uren
findings-hours-dear = Duurdere uren
findings-line-typical = Een doorsnee woning
findings-line-usual = Normaal
findings-line-before = Ervoor
findings-line-before-adjusted = Ervoor, bij hetzelfde weer
