### The plan, and whether the home uses a lot

plan-title = Was Sie tun können
plan-none = Diese Messwerte zeigen keine Änderung, die sich klar lohnt. Fügen Sie einen weiteren Tarif hinzu, um zu sehen, ob sich ein Wechsel auszahlt.
plan-none-without-prices = Diese Messwerte zeigen keine Änderung, die sich klar lohnt. Mit Ihren Preisen kann Meterlens auch Tarife, günstigere Stunden und eine Solaranlage bewerten.
plan-without-prices = Mit Ihren Preisen kann Meterlens dies in Geld angeben und auch Tarife, günstigere Stunden und eine Solaranlage bewerten.
plan-overlap = Jede Ersparnis ist für diese Änderung allein geschätzt, sie lassen sich also nicht addieren.
plan-saving-or-more = Könnte { $amount } im Jahr oder mehr sparen
plan-see-tariffs = Tarife vergleichen
plan-see-what-if = Andere Größen und Preise testen
plan-see-appliance = Laufzeiten ansehen
plan-see-evidence = Belege ansehen
plan-switch = Zu „{ $name }“ wechseln
plan-switch-why = Bei Ihren jetzigen Gewohnheiten kostet ein Jahr dort etwa { $then }, gegenüber { $now } in Ihrem Tarif.
plan-move = { $appliance }: um { $start } starten
plan-move-why = Zu den jetzigen Zeiten kostet das etwa { $cost } im Jahr. Die Ersparnis gilt für den Betrieb in den günstigsten Stunden jedes Tages, die meist dann beginnen.
plan-move-estimated-why = { plan-move-why } Das ist allein anhand Ihres Zählers geschätzt. Prüfen Sie also, ob die Zeiten wirklich zu diesem Gerät gehören.
plan-always-on = Herausfinden, was nie ausgeht
plan-always-on-why = Ihr Dauerverbrauch lag ohne Kühlgeräte im Schnitt bei { $watts } ({ $dates }). Die Ersparnis gilt, wenn er auf typische { $target } sinkt. Trennen Sie Geräte für eine Nacht vom Strom, um die Ursache zu finden.
plan-always-on-rose-why = Ihr Dauerverbrauch ist von { $target } auf { $watts } gestiegen. Die Ersparnis gilt, wenn er wieder auf den alten Wert sinkt. Suchen Sie nach etwas, das neu oder eingeschaltet geblieben ist.
plan-check = { $appliance }: Einstellungen und Zustand prüfen
plan-check-why = Der Verbrauch liegt jetzt bei etwa { $after } pro Tag, früher waren es { $before }. Die Ersparnis gilt, wenn er wieder auf diesen Wert sinkt.
plan-heating = Die Heizung { $degrees } niedriger stellen
plan-cooling = Die Kühlung { $degrees } wärmer stellen
plan-heating-and-cooling = Um { $degrees } weniger heizen und kühlen
plan-degree-fitted = So wie Ihr Verbrauch dem Wetter folgt, spart eine Änderung um { $degrees } etwa { $share } davon.
plan-degree-assumed = Es wird angenommen, dass eine Änderung um { $degrees } davon { $share } spart.
plan-buy-panels = Angebot für eine Solaranlage einholen
plan-buy-panels-why = Die Ersparnis gilt für { $kwp } kWp auf einem unverschatteten Dach, gerechnet mit Ihren Messwerten.
plan-buy-battery = Angebot für einen Speicher einholen
plan-buy-battery-why = Die Ersparnis gilt für { $kwh } kWh, gerechnet mit Ihren Messwerten.
plan-payback = Ein Preis von { $price } hätte sich in { $soonest } bis { $latest } Jahren bezahlt gemacht.
plan-payback-assumed = Ein angenommener Preis von { $price } hätte sich in { $soonest } bis { $latest } Jahren bezahlt gemacht.
plan-panels = Die Solaranlage prüfen lassen
plan-panels-why =
    Die Einspeisung hörte am { $date } auf, nachdem sie über { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } im Schnitt bei { $energy } pro Tag lag. Die Ersparnis entspricht einem Jahr Einspeisung in dieser Höhe. Sehen Sie zuerst nach dem Wechselrichter, wenn es nicht an Schnee oder einem neuen Speicher liegt.
benchmark-title = Ist das viel?
benchmark-less = Nein: etwa { $share } unter dem landesweiten Wert
benchmark-ordinary = Nein: nahe am landesweiten Wert
benchmark-more = Etwa das { $times }-Fache des landesweiten Werts
benchmark-used = Dieser Haushalt hat im letzten Jahr der Messwerte etwa { $energy } verbraucht.
benchmark-would-use = Nach den bisherigen Messwerten verbraucht dieser Haushalt grob { $energy } im Jahr.
benchmark-bought = Dieser Haushalt hat im letzten Jahr der Messwerte etwa { $energy } bezogen, zusätzlich zum eigenen Solarstrom.
benchmark-would-buy = Nach den bisherigen Messwerten bezieht dieser Haushalt grob { $energy } im Jahr, zusätzlich zum eigenen Solarstrom.
benchmark-in-country =
    { $code ->
        [DE] in Deutschland
        [ES] in Spanien
        [GB] in Großbritannien
        [IE] in Irland
        [IT] in Italien
        [NL] in den Niederlanden
        [RO] in Rumänien
        [SE] in Schweden
       *[US] in den USA
    }
benchmark-mean = Ein durchschnittlicher Haushalt { $country } verbraucht { $energy } ({ $source }).
benchmark-typical = Ein typischer Haushalt { $country } verbraucht { $energy } ({ $source }).
benchmark-two-people = Ein durchschnittlicher Zweipersonenhaushalt { $country } verbraucht { $energy } ({ $source }).
benchmark-second-hand = { $source }, nach Angaben Dritter
benchmark-large-loads = Bei Ihnen entfallen etwa { $energy } auf Heizung, Kühlung, Warmwasser, Auto oder Pool, wofür viele Haushalte keinen Strom nutzen.
benchmark-homes-differ = Mehr Personen, eine Stromheizung oder ein E-Auto erhöhen den Verbrauch.
