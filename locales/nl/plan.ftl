### The plan, and whether the home uses a lot

plan-title = Wat je kunt doen
plan-none = Niets in deze metingen is duidelijk de moeite van het veranderen waard. Voeg nog een tarief toe om te zien of overstappen loont.
plan-none-without-prices = Niets in deze metingen is duidelijk de moeite van het veranderen waard. Met je prijzen kan Meterlens ook tarieven, goedkopere uren en zonnepanelen afwegen.
plan-without-prices = Met je prijzen kan Meterlens dit in geld tonen, en ook tarieven, goedkopere uren en zonnepanelen afwegen.
plan-overlap = Elke besparing is een schatting voor alleen die verandering, dus je kunt ze niet optellen.
plan-saving-or-more = Kan { $amount } of meer per jaar besparen
plan-see-tariffs = Vergelijk de tarieven
plan-see-what-if = Probeer andere groottes en prijzen
plan-see-appliance = Bekijk wanneer het aanstaat
plan-see-evidence = Bekijk de onderbouwing
plan-switch = Stap over op ‘{ $name }’
plan-switch-why = Met je huidige gewoonten kost een jaar daarmee ongeveer { $then }, tegen { $now } met je eigen tarief.
plan-move = { $appliance }: start om { $start }
plan-move-why = Op de huidige tijden kost dit ongeveer { $cost } per jaar. De besparing geldt als het elke dag in de goedkoopste uren aanstaat, die meestal dan beginnen.
plan-move-estimated-why = { plan-move-why } Dit is alleen op basis van je meter geschat, dus controleer of de tijden echt bij dit apparaat horen.
plan-always-on = Zoek uit wat nooit uitgaat
plan-always-on-why = Je sluipverbruik was gemiddeld { $watts } in { $dates }, zonder koelkasten. De besparing geldt als je het terugbrengt naar een gangbare { $target }. Trek een nacht stekkers uit het stopcontact om de oorzaak te vinden.
plan-always-on-rose-why = Je sluipverbruik is gestegen van { $target } naar { $watts }. De besparing geldt als je dat terugdraait. Zoek naar iets nieuws, of iets wat aan is blijven staan.
plan-check = { $appliance }: controleer de instellingen en de staat
plan-check-why = Dit verbruikt nu ongeveer { $after } per dag, tegen eerder { $before }. De besparing geldt als je dat terugdraait.
plan-heating = Zet de verwarming { $degrees } lager
plan-cooling = Zet de koeling { $degrees } warmer
plan-heating-and-cooling = Verwarm en koel { $degrees } minder
plan-degree-fitted = Gezien hoe je verbruik het weer volgt, bespaart een verschil van { $degrees } daar ongeveer { $share } van.
plan-degree-assumed = Aangenomen is dat een verschil van { $degrees } daar { $share } van bespaart.
plan-buy-panels = Vraag een offerte voor zonnepanelen
plan-buy-panels-why = De besparing geldt voor { $kwp } kWp op een dak zonder schaduw, doorgerekend met je eigen metingen.
plan-buy-battery = Vraag een offerte voor een batterij
plan-buy-battery-why = De besparing geldt voor { $kwh } kWh, doorgerekend met je eigen metingen.
plan-payback = Een prijs van { $price } zou je in { $soonest } tot { $latest } jaar terugverdienen.
plan-payback-assumed = Een aangenomen prijs van { $price } zou je in { $soonest } tot { $latest } jaar terugverdienen.
plan-panels = Laat de zonnepanelen nakijken
plan-panels-why =
    De teruglevering stopte op { $date }, na gemiddeld { $energy } per dag gedurende { $days ->
        [one] { $days } dag
       *[other] { $days } dagen
    }. De besparing is een jaar teruglevering in dat tempo. Kijk eerst naar de omvormer, tenzij sneeuw of een nieuwe batterij het verklaart.
benchmark-title = Is dit veel?
benchmark-less = Nee: ongeveer { $share } onder het landelijke cijfer
benchmark-ordinary = Nee: dicht bij het landelijke cijfer
benchmark-more = Ongeveer { $times } keer het landelijke cijfer
benchmark-used = Deze woning verbruikte ongeveer { $energy } in het laatste jaar van de metingen.
benchmark-would-use = Volgens de metingen tot nu toe verbruikt deze woning ruwweg { $energy } per jaar.
benchmark-bought = Deze woning nam ongeveer { $energy } af in het laatste jaar van de metingen, naast wat de panelen leverden.
benchmark-would-buy = Volgens de metingen tot nu toe neemt deze woning ruwweg { $energy } per jaar af, naast wat de panelen leveren.
benchmark-in-country =
    { $code ->
        [DE] in Duitsland
        [ES] in Spanje
        [GB] in Groot-Brittannië
        [IE] in Ierland
        [IT] in Italië
        [NL] in Nederland
        [RO] in Roemenië
        [SE] in Zweden
       *[US] in de Verenigde Staten
    }
benchmark-mean = De gemiddelde woning { $country } verbruikt { $energy } ({ $source }).
benchmark-typical = Een doorsnee woning { $country } verbruikt { $energy } ({ $source }).
benchmark-two-people = De gemiddelde woning met twee personen { $country } verbruikt { $energy } ({ $source }).
benchmark-second-hand = { $source }, volgens derden
benchmark-large-loads = Bij jou gaat ongeveer { $energy } naar verwarming, koeling, warm water, een auto of een zwembad, waarvoor veel woningen geen stroom gebruiken.
benchmark-homes-differ = Met meer bewoners, elektrische verwarming of een auto ligt het hoger.
