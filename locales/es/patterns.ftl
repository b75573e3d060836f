### Patterns

patterns-waiting = Calculando…
patterns-every-hour = Cada hora de cada día
patterns-usual-day = Un día habitual
patterns-weekdays = Entre semana
patterns-weekends = Fines de semana
patterns-days-of-week = Días de la semana
patterns-mean-energy = Energía media
patterns-months = Meses frente al año anterior
patterns-these-months = Estos meses
patterns-year-before = Un año antes
patterns-months-with-gaps = Se omiten los meses a los que les falta más de una décima parte de las lecturas.
patterns-months-add-year = Solo se muestran meses completos. Añade el archivo del año pasado para compararlos.
patterns-months-none = Hace falta un mes completo de lecturas.
patterns-temperature = Energía frente a temperatura
patterns-temperature-none = Añade un archivo meteorológico para ver qué parte de tu consumo depende del clima.
patterns-temperature-day = Un día
patterns-temperature-line = Previsto a esa temperatura
patterns-temperature-too-few = Cada punto es un día. Hacen falta tres semanas para saber si tu consumo depende del clima.
patterns-temperature-flat = En estos días tu consumo no sigue claramente la temperatura.
patterns-temperature-cold = Por debajo de unos { $temperature }, cada grado menos añade unos { $energy } al día. El frío se asocia a cerca del { $share } de lo que consumiste en estos días.
patterns-temperature-heat = Por encima de unos { $temperature }, cada grado más añade unos { $energy } al día. El calor se asocia a cerca del { $share } de lo que consumiste en estos días.
