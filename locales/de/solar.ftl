### A home's own solar panels

solar-limit-estimated = Die Geräte ergeben zusammen den gesamten Verbrauch des Haushalts. Der Solaranteil daran ist geschätzt, daher sind die Werte tagsüber ungenauer als nachts.
solar-measured = Erzeugung und Verbrauch stammen aus den Messwerten der Dateien.
solar-gross-meter = Der Haushalt bezieht wie üblich Strom, während er einspeist. Die Solaranlage hat also anscheinend einen eigenen Zähler, und die Einspeisung ist ihre gesamte Erzeugung.
solar-estimated = Der Zähler sieht den selbst verbrauchten Solarstrom nicht, daher sind Erzeugung und Verbrauch geschätzt. Fügen Sie die Datei des Wechselrichters hinzu, um die Schätzungen zu ersetzen.
solar-roof = Die Einspeisung sieht nach einer Anlage mit { $kwp } kWp aus, um { $tilt }° geneigt und { $azimuth }° von Norden ausgerichtet.
solar-produced = Erzeugt: { $produced }. Selbst verbraucht: { $used }. Eingespeist: { $exported }.
solar-consumed = Insgesamt verbraucht: { $consumed }. Bezogen: { $imported }. Autarkie: { $share }.
solar-battery = Der Haushalt hat anscheinend einen Speicher. Der Zähler sieht weder das Laden noch das Entladen: Erzeugung und Verbrauch liegen wahrscheinlich deutlich über diesen Zahlen, und der Verbrauch am Abend fehlt.
solar-lacks-days = Einige Tage mit Einspeisung sind weggelassen, weil die Dateien dafür keine Erzeugung nennen.
solar-partly-known = Erzeugung, Verbrauch und Autarkie gelten nur für die Zeiten, in denen kein Messwert fehlt. In diesen hat der Haushalt { $imported } bezogen und { $exported } eingespeist.
solar-no-export = Diese Messwerte zeigen keine Einspeisung und sagen daher nichts über eine Solaranlage. Gibt es eine, fügen Sie die Datei mit der Einspeisung hinzu.
solar-no-import = Diese Messwerte zeigen nur die Einspeisung. Fügen Sie die Datei mit dem Netzbezug hinzu.
solar-no-panels = Laut Ihrer Angabe hat der Haushalt keine Solaranlage, daher wird nichts geschätzt.
solar-no-place = Für eine Schätzung muss der Ort des Haushalts bekannt sein.
solar-too-coarse = Die Erzeugung lässt sich nur aus Messwerten von höchstens { $minutes } Minuten schätzen. Laden Sie feinere Messwerte herunter oder fügen Sie die Datei des Wechselrichters hinzu.
solar-too-few-days =
    { $found ->
        [one] Nur ein Tag hat Messwerte für Netzbezug und Einspeisung und etwas Einspeisung bei Tageslicht; eine Schätzung braucht { $needed }.
       *[other] Nur { $found } Tage haben Messwerte für Netzbezug und Einspeisung und etwas Einspeisung bei Tageslicht; eine Schätzung braucht { $needed }.
    }
solar-export-in-the-dark = Die Einspeisung fällt größtenteils in die Nacht und passt daher nicht zur Sonne. Prüfen Sie Ort und Zeitzone und ob Netzbezug und Einspeisung vertauscht sind.
solar-waiting = Solarstrom wird berechnet…
solar-none = Keine Solarwerte
solar-title-produced = Erzeugt
solar-title-used = Selbst verbraucht
solar-title-exported = Eingespeist
solar-title-bought = Bezogen
solar-title-sufficiency = Autarkie
solar-is-estimated = Geschätzt
solar-is-measured = Gemessen
solar-sufficiency-of = Von insgesamt { $consumed } Verbrauch
solar-day-title = Stromflüsse eines Tages
solar-day = Tag
solar-day-chart = Woher der Strom kam und wohin er ging
solar-day-meaning = Die beiden unteren Schichten sind der Verbrauch des Haushalts, die beiden oberen die Erzeugung der Solaranlage.
solar-over-time = Im gewählten Zeitraum
