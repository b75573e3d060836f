### A home's own solar panels

solar-limit-estimated = De apparaten vormen samen het hele verbruik van de woning. Het deel zonnestroom is een schatting, dus de cijfers van overdag zijn grover dan die van de nacht.
solar-measured = Opwek en verbruik komen uit de metingen in de bestanden zelf.
solar-gross-meter = De woning neemt tijdens het terugleveren gewoon af, dus de panelen lijken een eigen meter te hebben en de teruglevering is hun hele opwek.
solar-estimated = De meter ziet de zonnestroom die de woning zelf verbruikt niet, dus opwek en verbruik zijn schattingen. Voeg het bestand van de omvormer toe om ze te vervangen.
solar-roof = De teruglevering lijkt op die van { $kwp } kWp aan panelen, met een helling van { $tilt }° en gericht op { $azimuth }° vanaf het noorden.
solar-produced = Opgewekt: { $produced }. Zelf verbruikt: { $used }. Teruggeleverd: { $exported }.
solar-consumed = In totaal verbruikt: { $consumed }. Afgenomen: { $imported }. Zelfvoorziening: { $share }.
solar-battery = De woning lijkt een batterij te hebben. De meter ziet het laden en ontladen niet: opwek en verbruik liggen waarschijnlijk ruim boven deze cijfers, en het avondverbruik ontbreekt.
solar-lacks-days = Sommige dagen met teruglevering zijn weggelaten, omdat de bestanden niet zeggen wat er toen is opgewekt.
solar-partly-known = Opwek, verbruik en zelfvoorziening gelden alleen voor de tijden waarop geen meting ontbreekt. Daarin nam de woning { $imported } af en leverde ze { $exported } terug.
solar-no-export = Deze metingen tonen geen teruglevering en zeggen dus niets over zonnepanelen. Heeft de woning die wel, voeg dan het bestand met de teruglevering toe.
solar-no-import = Deze metingen tonen alleen de teruglevering. Voeg het bestand met de afname toe.
solar-no-panels = Je hebt aangegeven dat de woning geen zonnepanelen heeft, dus er wordt niets geschat.
solar-no-place = Voor een schatting moet bekend zijn waar de woning staat.
solar-too-coarse = De opwek is alleen te schatten uit metingen van { $minutes } minuten of korter. Download fijnere metingen of voeg het bestand van de omvormer toe.
solar-too-few-days =
    { $found ->
        [one] Maar één dag heeft metingen van afname én teruglevering, met wat teruglevering bij daglicht. Voor een schatting zijn er { $needed } nodig.
       *[other] Maar { $found } dagen hebben metingen van afname én teruglevering, met wat teruglevering bij daglicht. Voor een schatting zijn er { $needed } nodig.
    }
solar-export-in-the-dark = De meeste teruglevering valt ’s nachts en is dus niet aan de zon te koppelen. Controleer de plaats en de tijdzone, en of afname en teruglevering niet zijn verwisseld.
solar-waiting = Zonnestroom berekenen…
solar-none = Geen cijfers over zonnestroom
solar-title-produced = Opgewekt
solar-title-used = Zelf verbruikt
solar-title-exported = Teruggeleverd
solar-title-bought = Afgenomen
solar-title-sufficiency = Zelfvoorziening
solar-is-estimated = Geschat
solar-is-measured = Gemeten
solar-sufficiency-of = Van het totale verbruik van { $consumed }
solar-day-title = De energiestromen van één dag
solar-day = Dag
solar-day-chart = Waar de stroom vandaan kwam en heen ging
solar-day-meaning = De onderste twee lagen zijn wat de woning verbruikte, de bovenste twee wat de panelen opwekten.
solar-over-time = Over de gekozen periode
