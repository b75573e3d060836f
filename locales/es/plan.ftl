### The plan, and whether the home uses a lot

plan-title = Qué hacer
plan-none = En estas lecturas no hay nada que claramente merezca la pena cambiar. Añade otra tarifa para ver si te compensaría pasarte a ella.
plan-none-without-prices = En estas lecturas no hay nada que claramente merezca la pena cambiar. Con tus precios, Meterlens puede valorar también tarifas, horas más baratas y placas solares.
plan-without-prices = Con tus precios, Meterlens puede expresar esto en dinero y valorar también tarifas, horas más baratas y placas solares.
plan-overlap = Cada ahorro es una estimación para ese cambio por sí solo, así que no se suman.
plan-saving-or-more = Podrías ahorrar { $amount } al año o más
plan-see-tariffs = Comparar las tarifas
plan-see-what-if = Probar otros tamaños y precios
plan-see-appliance = Ver cuándo funciona
plan-see-evidence = Ver en qué se basa
plan-switch = Cámbiate a «{ $name }»
plan-switch-why = Con tus hábitos actuales, un año sale por cerca de { $then } con ella, frente a { $now } con tu tarifa.
plan-move = { $appliance }: empieza a las { $start }
plan-move-why = Con su horario actual cuesta cerca de { $cost } al año. El ahorro es por pasar su uso a las horas más baratas de cada día, que la mayoría de las veces empiezan entonces.
plan-move-estimated-why = { plan-move-why } Se estima solo a partir de tu contador, así que comprueba que ese horario es de verdad el suyo.
plan-always-on = Busca lo que nunca se apaga
plan-always-on-why = Tu consumo permanente fue de { $watts } de media ({ $dates }), sin contar frigoríficos. El ahorro es por bajarlo a un valor típico de { $target }. Desenchufa cosas una noche para descubrir qué es.
plan-always-on-rose-why = Tu consumo permanente ha subido de { $target } a { $watts }. El ahorro es por volver al nivel anterior. Busca algo nuevo o que se haya quedado encendido.
plan-check = { $appliance }: revisa sus ajustes y su estado
plan-check-why = Ahora consume unos { $after } al día, y antes consumía { $before }. El ahorro es por volver al nivel anterior.
plan-heating = Baja la calefacción { $degrees }
plan-cooling = Sube { $degrees } la temperatura del aire acondicionado
plan-heating-and-cooling = Calienta y enfría { $degrees } menos
plan-degree-fitted = Según cómo varía tu consumo con el clima, un cambio de { $degrees } ahorra cerca del { $share } de eso.
plan-degree-assumed = Se supone que un cambio de { $degrees } ahorra el { $share } de eso.
plan-buy-panels = Pide presupuesto de placas solares
plan-buy-panels-why = El ahorro es para { $kwp } kWp en un tejado sin sombras, simulado con tus propias lecturas.
plan-buy-battery = Pide presupuesto de una batería
plan-buy-battery-why = El ahorro es para { $kwh } kWh, simulado con tus propias lecturas.
plan-payback = Un precio de { $price } se amortizaría en un plazo de { $soonest } a { $latest } años.
plan-payback-assumed = Un precio supuesto de { $price } se amortizaría en un plazo de { $soonest } a { $latest } años.
plan-panels = Haz revisar las placas solares
plan-panels-why =
    El vertido se detuvo el { $date }, tras una media de { $energy } al día durante { $days ->
        [one] { $days } día
       *[other] { $days } días
    }. El ahorro es un año de excedentes a ese ritmo. Mira primero el inversor, salvo que se deba a la nieve o a una batería nueva.
benchmark-title = ¿Es mucho?
benchmark-less = No: cerca de un { $share } por debajo de la cifra nacional
benchmark-ordinary = No: cerca de la cifra nacional
benchmark-more = Unas { $times } veces la cifra nacional
benchmark-used = Esta vivienda consumió unos { $energy } en el último año de lecturas.
benchmark-would-use = Según las lecturas hasta ahora, esta vivienda consume aproximadamente { $energy } al año.
benchmark-bought = Esta vivienda compró unos { $energy } en el último año de lecturas, además de lo que aportaron sus placas.
benchmark-would-buy = Según las lecturas hasta ahora, esta vivienda compra aproximadamente { $energy } al año, además de lo que aportan sus placas.
benchmark-in-country =
    { $code ->
        [DE] en Alemania
        [ES] en España
        [GB] en Gran Bretaña
        [IE] en Irlanda
        [IT] en Italia
        [NL] en los Países Bajos
        [RO] en Rumanía
        [SE] en Suecia
       *[US] en Estados Unidos
    }
benchmark-mean = La vivienda media { $country } consume { $energy } ({ $source }).
benchmark-typical = Una vivienda típica { $country } consume { $energy } ({ $source }).
benchmark-two-people = La vivienda media de dos personas { $country } consume { $energy } ({ $source }).
benchmark-second-hand = { $source }, citado por terceros
benchmark-large-loads = Unos { $energy } de tu consumo se van en calefacción, aire acondicionado, agua caliente, un coche o una piscina, para los que muchas viviendas no usan electricidad.
benchmark-homes-differ = El consumo sube con más personas, calefacción eléctrica o un coche.
