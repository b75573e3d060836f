### A home's own solar panels

solar-limit-estimated = Los aparatos suman todo lo que consumió la vivienda. La parte solar es una estimación, así que las cifras diurnas son menos precisas que las nocturnas.
solar-measured = La producción y el consumo salen de las propias lecturas de los archivos.
solar-gross-meter = La vivienda toma de la red como siempre mientras vierte, así que las placas parecen tener su propio contador, y lo vertido es todo lo que produjeron.
solar-estimated = El contador no ve la energía solar que consume la propia vivienda, así que la producción y el consumo son estimaciones. Añade el archivo del inversor para sustituirlas.
solar-roof = Los excedentes parecen los de { $kwp } kWp de placas, inclinadas { $tilt }° y orientadas a { $azimuth }° del norte.
solar-produced = Producido: { $produced }. Autoconsumido: { $used }. Vertido: { $exported }.
solar-consumed = Consumido en total: { $consumed }. Comprado: { $imported }. Autosuficiencia: { $share }.
solar-battery = La vivienda parece tener una batería. El contador no ve ni su carga ni lo que aporta: la producción y el consumo probablemente superan con creces estas cifras, y falta el consumo de las últimas horas del día.
solar-lacks-days = Se omiten algunos días con excedentes, porque los archivos no dicen qué se produjo en ellos.
solar-partly-known = La producción, el consumo y la autosuficiencia solo cubren los momentos en que no falta ninguna lectura. En ellos, la vivienda compró { $imported } y vertió { $exported }.
solar-no-export = Estas lecturas no muestran excedentes, así que no dicen nada de placas solares. Si la vivienda las tiene, añade el archivo de lo que vertió.
solar-no-import = Estas lecturas solo muestran los excedentes. Añade el archivo de lo que la vivienda tomó de la red.
solar-no-panels = Has dicho que la vivienda no tiene placas solares, así que no se estima nada.
solar-no-place = Para estimarlo hace falta saber dónde está la vivienda.
solar-too-coarse = La producción solo se puede estimar con lecturas de { $minutes } minutos o menos. Descarga lecturas más detalladas o añade el archivo del inversor.
solar-too-few-days =
    { $found ->
        [one] Solo un día tiene lecturas de lo tomado y lo vertido, y algún excedente diurno; una estimación necesita { $needed }.
       *[other] Solo { $found } días tienen lecturas de lo tomado y lo vertido, y algún excedente diurno; una estimación necesita { $needed }.
    }
solar-export-in-the-dark = La mayor parte de los excedentes cae de noche, así que no cuadra con el sol. Comprueba el lugar, la zona horaria y que lo tomado y lo vertido no estén intercambiados.
solar-waiting = Calculando la energía solar…
solar-none = Sin cifras solares
solar-title-produced = Producido
solar-title-used = Autoconsumido
solar-title-exported = Vertido
solar-title-bought = Comprado
solar-title-sufficiency = Autosuficiencia
solar-is-estimated = Estimado
solar-is-measured = Medido
solar-sufficiency-of = De los { $consumed } consumidos en total
solar-day-title = Los flujos de un día
solar-day = Día
solar-day-chart = De dónde vino la energía y adónde fue
solar-day-meaning = Las dos capas inferiores son lo que consumió la vivienda, y las dos superiores, lo que produjeron las placas.
solar-over-time = En las fechas elegidas
