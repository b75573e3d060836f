### Findings

findings-looking = Suche läuft…
findings-none = In diesem Zeitraum fällt nichts auf. Trends zeigen sich erst mit Messwerten aus einigen Monaten.
findings-always-on-high = Vieles geht nie aus
findings-always-on-high-why = Ihr Dauerverbrauch lag in diesem Zeitraum ohne Kühlgeräte im Schnitt bei { $watts }; typisch sind etwa { $typical }. Trennen Sie Geräte für eine Nacht vom Strom, um die Ursache zu finden.
findings-always-on-rose = Ihr Dauerverbrauch ist gestiegen
findings-always-on-rose-why = Er lag im Schnitt bei { $after } ({ $later }), gegenüber { $before } ({ $earlier }). Ist etwas eingeschaltet geblieben?
findings-appliance-rose = { $appliance }: mehr Verbrauch als früher
findings-step = Der Anstieg kam etwa am { $date }.
findings-more-than-last-month = Sie haben { $share } mehr verbraucht als in den vier Wochen davor
findings-less-than-last-month = Sie haben { $share } weniger verbraucht als in den vier Wochen davor
findings-more-than-last-year = Sie haben { $share } mehr verbraucht als im Vorjahr
findings-less-than-last-year = Sie haben { $share } weniger verbraucht als im Vorjahr
findings-bought-more-than-last-month = Sie haben { $share } mehr bezogen als in den vier Wochen davor
findings-bought-less-than-last-month = Sie haben { $share } weniger bezogen als in den vier Wochen davor
findings-bought-more-than-last-year = Sie haben { $share } mehr bezogen als im Vorjahr
findings-bought-less-than-last-year = Sie haben { $share } weniger bezogen als im Vorjahr
findings-import-levels = Sie haben { $after } pro Tag bezogen ({ $later }), gegenüber { $before } ({ $earlier }). Mit einer Solaranlage hängt das von der Sonne ebenso ab wie von Ihrem Verbrauch.
findings-levels = Der Verbrauch lag im Schnitt bei { $after } pro Tag ({ $later }), gegenüber { $before } ({ $earlier }).
findings-weather-none = Das Wetter erklärt den Unterschied nicht.
findings-weather-share = Das Wetter erklärt etwa { $share } des Unterschieds.
findings-weather-all = Das Wetter erklärt den ganzen Unterschied.
findings-listed-name = „{ $appliance }“
findings-led-by = Am stärksten verändert: { $appliances }.
findings-unusual-days =
    { $days ->
        [one] { $days } ungewöhnlicher Tag
       *[other] { $days } ungewöhnliche Tage
    }
findings-unusual-day = Am { $date } haben Sie { $energy } verbraucht; üblich sind etwa { $usual }.
findings-unusual-day-led = Am { $date } haben Sie { $energy } verbraucht; üblich sind etwa { $usual } (Großteil des Mehrverbrauchs: { $appliance }).
findings-peaks = Ihre höchsten Spitzen
findings-peak = Der Haushalt bezog am { $time } eine Leistung von { $watts }.
findings-peak-led = Der Haushalt bezog am { $time } eine Leistung von { $watts } (vor allem: { $appliances }).
findings-usual-peak = An einem üblichen Tag liegt die Spitze bei { $watts }.
findings-move = { $appliance }: zu anderen Zeiten günstiger
findings-move-why = Zu den jetzigen Zeiten kostet das etwa { $cost } im Jahr. Die günstigste Startzeit ist meist { $start }.
findings-large-share = { $appliance }: etwa { $share } Ihres Stroms
findings-used-measured = Der Verbrauch lag laut eigener Messung bei etwa { $energy } ({ $dates }).
findings-used-estimated = Der Verbrauch lag bei geschätzt { $energy } ({ $dates }).
findings-habit-daily = Hoher Verbrauch an den meisten Tagen von { $from } bis { $until }
findings-habit-daily-why = An { $days } der { $all } Tage mit Messwerten ({ $dates }) lagen diese Stunden im Schnitt etwa { $watts } über dem üblichen Niveau des Tages.
findings-habit-weekly =
    { $weekday ->
        [0] Hoher Verbrauch an den meisten Montagen von { $from } bis { $until }
        [1] Hoher Verbrauch an den meisten Dienstagen von { $from } bis { $until }
        [2] Hoher Verbrauch an den meisten Mittwochen von { $from } bis { $until }
        [3] Hoher Verbrauch an den meisten Donnerstagen von { $from } bis { $until }
        [4] Hoher Verbrauch an den meisten Freitagen von { $from } bis { $until }
        [5] Hoher Verbrauch an den meisten Samstagen von { $from } bis { $until }
       *[6] Hoher Verbrauch an den meisten Sonntagen von { $from } bis { $until }
    }
findings-habit-weekly-why = In { $days } der { $all } Wochen mit Messwerten ({ $dates }) lagen diese Stunden im Schnitt etwa { $watts } höher als an einem üblichen Tag.
findings-habit-led = Das meiste sieht nach „{ $appliance }“ aus.
findings-habit-unknown = Was läuft da, und muss es so lange laufen?
findings-empty = Auch wenn niemand da ist, verbraucht der Haushalt etwa { $energy } pro Tag
findings-empty-once = An { $days } Tagen war anscheinend niemand da ({ $dates }).
findings-empty-often = An { $days } Tagen war anscheinend niemand da (längster Abschnitt: { $longest }).
findings-empty-why = Der Bezug lag dann im Schnitt bei etwa { $watts }, Kühlgeräte inbegriffen; so viel läuft ohne Sie. An anderen Tagen waren es im Schnitt { $usual }.
findings-export-stopped = Ihre Einspeisung hat aufgehört
findings-export-paused = Ihre Einspeisung hat zeitweise ausgesetzt
findings-export-stopped-why = Der Zähler zeigt fast keine Einspeisung ({ $dates }), gegenüber etwa { $before } pro Tag in den vier Wochen davor. Wenn es nicht an Schnee oder einem neuen Speicher liegt, prüfen Sie den Wechselrichter.
findings-export-fell = Sie haben { $share } weniger eingespeist als im Vorjahr
findings-export-fell-why = Die Einspeisung lag im Schnitt bei { $after } pro Tag ({ $later }), gegenüber { $before } ({ $earlier }), und auch die besten Tage waren schwächer. Das kann an mehr Verbrauch tagsüber oder einem neuen Speicher liegen, aber auch an Schatten, Schmutz oder einem Defekt.
findings-bill-rose = Warum die letzte Rechnung höher war
findings-bill-fell = Warum die letzte Rechnung niedriger war
findings-bill-totals = Sie beträgt { $after } ({ $later }), gegenüber { $before } ({ $earlier }).
findings-bill-days-added = Die Zahl der Tage erhöhte sie um etwa { $amount }.
findings-bill-days-saved = Die Zahl der Tage senkte sie um etwa { $amount }.
findings-bill-weather-added = Das Wetter erhöhte sie um etwa { $amount }.
findings-bill-weather-saved = Das Wetter senkte sie um etwa { $amount }.
findings-bill-use-added = Mehr Netzbezug pro Tag erhöhte sie um etwa { $amount }.
findings-bill-use-saved = Weniger Netzbezug pro Tag senkte sie um etwa { $amount }.
findings-bill-other-use-added = Höherer Verbrauch, vom Wetter abgesehen, erhöhte sie um etwa { $amount }.
findings-bill-other-use-saved = Geringerer Verbrauch, vom Wetter abgesehen, senkte sie um etwa { $amount }.
findings-bill-price-added = Ein höherer Durchschnittspreis pro kWh erhöhte sie um etwa { $amount }.
findings-bill-price-saved = Ein niedrigerer Durchschnittspreis pro kWh senkte sie um etwa { $amount }.
findings-bill-export-added = Weniger Einspeisevergütung erhöhte sie um etwa { $amount }.
findings-bill-export-saved = Mehr Einspeisevergütung senkte sie um etwa { $amount }.
findings-bill-fixed-added = Grundpreis, Leistungspreis und Mindestbetrag erhöhten sie um etwa { $amount }.
findings-bill-fixed-saved = Grundpreis, Leistungspreis und Mindestbetrag senkten sie um etwa { $amount }.
findings-worth-saving = Könnte etwa { $amount } im Jahr sparen
findings-worth-demand = Etwa { $amount } Leistungspreis im Jahr
findings-worth-average-year = Etwa { $amount } in einem durchschnittlichen Jahr
findings-worth-in-all = Insgesamt etwa { $amount }
findings-worth-at-that-rate = Hochgerechnet etwa { $amount } im Jahr
findings-worth-lost-export = Etwa { $amount } an Einspeisung entgangen
findings-worth-more = Etwa { $amount } mehr
findings-worth-less = Etwa { $amount } weniger
findings-worth-more-yearly = Etwa { $amount } mehr im Jahr
findings-worth-less-yearly = Etwa { $amount } weniger im Jahr
findings-worth-more-in-weeks = Etwa { $amount } mehr in diesen Wochen
findings-worth-less-in-weeks = Etwa { $amount } weniger in diesen Wochen
findings-compare = Hat sich eine Änderung gelohnt?
findings-compare-how = Wählen Sie den Tag, an dem Sie etwas geändert haben, etwa den Kühlschrank getauscht, und vergleichen Sie vorher und nachher.
findings-compare-day = Tag der Änderung
findings-compare-subject = Betrachten
findings-compare-whole-home = Ganzer Haushalt
findings-verdict-less = Der Verbrauch ist gesunken
findings-verdict-less-adjusted = Wetterbereinigt ist der Verbrauch gesunken
findings-verdict-more = Der Verbrauch ist gestiegen
findings-verdict-more-adjusted = Wetterbereinigt ist der Verbrauch gestiegen
findings-verdict-clear-why = Die Messwerte zeigen, dass sich der Verbrauch geändert hat, aber nicht, warum.
findings-verdict-unclear = Keine klare Änderung
findings-verdict-unclear-adjusted = Wetterbereinigt keine klare Änderung
findings-verdict-unclear-why = So stark schwankt der Verbrauch oft von selbst.
findings-verdict-seasonal = Das könnte an der Jahreszeit liegen
findings-verdict-seasonal-why = Um das zu klären, braucht Meterlens zwölf Wochen Messwerte nach der Änderung und dieselben Wochen aus dem Vorjahr.
findings-weather-expected = Beim späteren Wetter hätte der frühere Verbrauch bei etwa { $energy } pro Tag gelegen.
findings-weather-no-effect = Die Temperatur machte keinen klaren Unterschied.
findings-weather-unknown = Das Wetter ist nicht berücksichtigt; fügen Sie dafür eine Wetterdatei hinzu.
findings-too-early = Dafür sind zwei Wochen Messwerte vor dem Datum nötig. Wählen Sie ein späteres, oder fügen Sie eine ältere Datei hinzu.
findings-too-late = Dafür sind zwei Wochen Messwerte ab dem Datum nötig. Wählen Sie ein früheres, oder fügen Sie eine neuere Datei hinzu.
findings-too-many-gaps = Die Messwerte um dieses Datum haben zu viele Lücken für einen Vergleich.
findings-no-such-appliance = „{ $appliance }“ wurde in diesen Messwerten nicht gefunden.
findings-chart-power = Leistung
findings-chart-daily = Energie pro Tag
findings-chart-energy = Energie
findings-days-other = Andere Tage
findings-days-compared = Vergleichstage
findings-days-highlighted = Betroffene Tage
findings-hours-other = Andere Stunden
findings-hours-highlighted = Betroffene Stunden
findings-hours-cheap = Günstige Stunden
findings-hours-dear = Teurere Stunden
findings-line-typical = Ein typischer Haushalt
findings-line-usual = Üblich
findings-line-before = Vorher
findings-line-before-adjusted = Vorher, bei gleichem Wetter
