### Findings

findings-looking = Buscando…
findings-none = No destaca nada en estas fechas. Para ver tendencias hacen falta unos meses de lecturas.
findings-always-on-high = Hay mucho que nunca se apaga
findings-always-on-high-why = Tu consumo permanente fue de { $watts } de media en estas fechas, sin contar frigoríficos, cuando lo típico son unos { $typical }. Desenchufa cosas una noche para descubrir qué es.
findings-always-on-rose = Tu consumo permanente ha subido
findings-always-on-rose-why = Fue de { $after } de media ({ $later }), frente a { $before } ({ $earlier }). ¿Se ha quedado algo encendido?
findings-appliance-rose = { $appliance }: más consumo que antes
findings-step = La subida llegó hacia el { $date }.
findings-more-than-last-month = Consumiste un { $share } más que en las cuatro semanas anteriores
findings-less-than-last-month = Consumiste un { $share } menos que en las cuatro semanas anteriores
findings-more-than-last-year = Consumiste un { $share } más que un año antes
findings-less-than-last-year = Consumiste un { $share } menos que un año antes
findings-bought-more-than-last-month = Compraste un { $share } más que en las cuatro semanas anteriores
findings-bought-less-than-last-month = Compraste un { $share } menos que en las cuatro semanas anteriores
findings-bought-more-than-last-year = Compraste un { $share } más que un año antes
findings-bought-less-than-last-year = Compraste un { $share } menos que un año antes
findings-import-levels = Compraste { $after } al día ({ $later }), frente a { $before } ({ $earlier }). Con placas solares, esto depende del sol además de tu consumo.
findings-levels = El consumo medio fue de { $after } al día ({ $later }), frente a { $before } ({ $earlier }).
findings-weather-none = El clima no explica la diferencia.
findings-weather-share = El clima explica cerca del { $share } de la diferencia.
findings-weather-all = El clima explica toda la diferencia.
findings-listed-name = «{ $appliance }»
findings-led-by = Lo que más cambió: { $appliances }.
findings-unusual-days =
    { $days ->
        [one] { $days } día inusual
       *[other] { $days } días inusuales
    }
findings-unusual-day = El { $date } consumiste { $energy }, cuando lo habitual son unos { $usual }.
findings-unusual-day-led = El { $date } consumiste { $energy }, cuando lo habitual son unos { $usual } (la mayor parte del exceso: { $appliance }).
findings-peaks = Tus picos más altos
findings-peak = La vivienda demandó { $watts } el { $time }.
findings-peak-led = La vivienda demandó { $watts } el { $time } (sobre todo: { $appliances }).
findings-usual-peak = El pico de un día habitual es de { $watts }.
findings-move = { $appliance }: cuesta menos a otras horas
findings-move-why = Con su horario actual cuesta cerca de { $cost } al año. La mayoría de las veces, lo más barato es empezar a las { $start }.
findings-large-share = { $appliance }: cerca del { $share } de tu electricidad
findings-used-measured = Consumió unos { $energy } ({ $dates }), según sus propias lecturas.
findings-used-estimated = Se estima que consumió { $energy } ({ $dates }).
findings-habit-daily = Consumo alto la mayoría de los días de { $from } a { $until }
findings-habit-daily-why = En { $days } de los { $all } días con lecturas ({ $dates }), esas horas estuvieron de media unos { $watts } por encima del nivel habitual del día.
findings-habit-weekly =
    { $weekday ->
        [0] Consumo alto la mayoría de los lunes de { $from } a { $until }
        [1] Consumo alto la mayoría de los martes de { $from } a { $until }
        [2] Consumo alto la mayoría de los miércoles de { $from } a { $until }
        [3] Consumo alto la mayoría de los jueves de { $from } a { $until }
        [4] Consumo alto la mayoría de los viernes de { $from } a { $until }
        [5] Consumo alto la mayoría de los sábados de { $from } a { $until }
       *[6] Consumo alto la mayoría de los domingos de { $from } a { $until }
    }
findings-habit-weekly-why = En { $days } de las { $all } semanas con lecturas ({ $dates }), esas horas estuvieron de media unos { $watts } por encima de un día habitual.
findings-habit-led = La mayor parte parece ser «{ $appliance }».
findings-habit-unknown = ¿Qué funciona entonces? ¿Hace falta que dure tanto?
findings-empty = Sin nadie en casa, la vivienda sigue consumiendo unos { $energy } al día
findings-empty-once = Parece que estuvo vacía { $days } días ({ $dates }).
findings-empty-often = Parece que estuvo vacía { $days } días (el periodo más largo: { $longest }).
findings-empty-why = Entonces demandó unos { $watts } de media, frigoríficos incluidos, que es lo que funciona sin ti. La media de los demás días fue de { $usual }.
findings-export-stopped = Has dejado de verter a la red
findings-export-paused = Dejaste de verter a la red un tiempo
findings-export-stopped-why = El contador apenas muestra excedentes ({ $dates }), frente a unos { $before } al día en las cuatro semanas anteriores. Si no se debe a la nieve o a una batería nueva, revisa el inversor.
findings-export-fell = Vertiste un { $share } menos que un año antes
findings-export-fell-why = Los excedentes fueron de { $after } al día de media ({ $later }), frente a { $before } ({ $earlier }), y también bajaron en los mejores días. Podría deberse a más consumo diurno o a una batería nueva, y también a sombras, suciedad o una avería.
findings-bill-rose = Por qué subió la última factura
findings-bill-fell = Por qué bajó la última factura
findings-bill-totals = Asciende a { $after } ({ $later }), frente a { $before } ({ $earlier }).
findings-bill-days-added = El número de días sumó cerca de { $amount }.
findings-bill-days-saved = El número de días restó cerca de { $amount }.
findings-bill-weather-added = El clima sumó cerca de { $amount }.
findings-bill-weather-saved = El clima restó cerca de { $amount }.
findings-bill-use-added = Comprar más electricidad cada día sumó cerca de { $amount }.
findings-bill-use-saved = Comprar menos electricidad cada día restó cerca de { $amount }.
findings-bill-other-use-added = Un consumo mayor, clima aparte, sumó cerca de { $amount }.
findings-bill-other-use-saved = Un consumo menor, clima aparte, restó cerca de { $amount }.
findings-bill-price-added = Un precio medio más alto por kWh sumó cerca de { $amount }.
findings-bill-price-saved = Un precio medio más bajo por kWh restó cerca de { $amount }.
findings-bill-export-added = Ganar menos con los excedentes sumó cerca de { $amount }.
findings-bill-export-saved = Ganar más con los excedentes restó cerca de { $amount }.
findings-bill-fixed-added = Los cargos fijos, de potencia máxima y mínimos sumaron cerca de { $amount }.
findings-bill-fixed-saved = Los cargos fijos, de potencia máxima y mínimos restaron cerca de { $amount }.
findings-worth-saving = Podrías ahorrar cerca de { $amount } al año
findings-worth-demand = Cerca de { $amount } al año en cargos por potencia máxima
findings-worth-average-year = Cerca de { $amount } en un año medio
findings-worth-in-all = Cerca de { $amount } en total
findings-worth-at-that-rate = Cerca de { $amount } al año a ese ritmo
findings-worth-lost-export = Cerca de { $amount } en excedentes perdidos
findings-worth-more = Cerca de { $amount } más
findings-worth-less = Cerca de { $amount } menos
findings-worth-more-yearly = Cerca de { $amount } más al año
findings-worth-less-yearly = Cerca de { $amount } menos al año
findings-worth-more-in-weeks = Cerca de { $amount } más en esas semanas
findings-worth-less-in-weeks = Cerca de { $amount } menos en esas semanas
findings-compare = ¿Mereció la pena un cambio?
findings-compare-how = Elige el día en que cambiaste algo, como el frigorífico, y compara el antes y el después.
findings-compare-day = Día del cambio
findings-compare-subject = Qué comparar
findings-compare-whole-home = Toda la vivienda
findings-verdict-less = El consumo bajó
findings-verdict-less-adjusted = Teniendo en cuenta el clima, el consumo bajó
findings-verdict-more = El consumo subió
findings-verdict-more-adjusted = Teniendo en cuenta el clima, el consumo subió
findings-verdict-clear-why = Las lecturas muestran que el consumo cambió, pero no por qué.
findings-verdict-unclear = Sin cambio claro
findings-verdict-unclear-adjusted = Teniendo en cuenta el clima, sin cambio claro
findings-verdict-unclear-why = El consumo a menudo sube y baja así por sí solo.
findings-verdict-seasonal = La época del año podría explicarlo
findings-verdict-seasonal-why = Para saberlo, Meterlens necesita doce semanas de lecturas tras el cambio y las mismas semanas de un año antes.
findings-weather-expected = Con el clima de después, el consumo de antes habría sido de unos { $energy } al día.
findings-weather-no-effect = La temperatura no influyó de forma clara.
findings-weather-unknown = No se tiene en cuenta el clima; para ello, añade un archivo meteorológico.
findings-too-early = Hacen falta dos semanas de lecturas antes de la fecha. Elige una posterior o añade un archivo más antiguo.
findings-too-late = Hacen falta dos semanas de lecturas a partir de la fecha. Elige una anterior o añade un archivo más reciente.
findings-too-many-gaps = Las lecturas en torno a esa fecha tienen demasiados huecos para comparar.
findings-no-such-appliance = No se ha encontrado «{ $appliance }» en estas lecturas.
findings-chart-power = Potencia
findings-chart-daily = Energía al día
findings-chart-energy = Energía
findings-days-other = Otros días
findings-days-compared = Comparado con
findings-days-highlighted = Los días en cuestión
findings-hours-other = Otras horas
findings-hours-highlighted = Las horas en cuestión
findings-hours-cheap = Horas baratas
findings-hours-dear = Horas más caras
findings-line-typical = Una vivienda típica
findings-line-usual = Habitual
findings-line-before = Antes
findings-line-before-adjusted = Antes, con el mismo clima
