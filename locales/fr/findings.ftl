### Findings

findings-looking = Recherche…
findings-none = Rien ne ressort sur cette période. Il faut quelques mois de relevés pour voir des tendances.
findings-always-on-high = Beaucoup de choses ne s’éteignent jamais
findings-always-on-high-why = Votre consommation permanente était en moyenne de { $watts } sur cette période, hors frigos, contre environ { $typical } dans un logement type. Débranchez des appareils pendant une nuit pour en trouver l’origine.
findings-always-on-rose = Votre consommation permanente a augmenté
findings-always-on-rose-why = Elle était en moyenne de { $after } ({ $later }), contre { $before } ({ $earlier }). Un appareil est-il resté allumé ?
findings-appliance-rose = { $appliance } : consommation en hausse
findings-step = La hausse est survenue vers le { $date }.
findings-more-than-last-month = Vous avez consommé { $share } de plus que les quatre semaines précédentes
findings-less-than-last-month = Vous avez consommé { $share } de moins que les quatre semaines précédentes
findings-more-than-last-year = Vous avez consommé { $share } de plus qu’un an plus tôt
findings-less-than-last-year = Vous avez consommé { $share } de moins qu’un an plus tôt
findings-bought-more-than-last-month = Vous avez acheté { $share } de plus que les quatre semaines précédentes
findings-bought-less-than-last-month = Vous avez acheté { $share } de moins que les quatre semaines précédentes
findings-bought-more-than-last-year = Vous avez acheté { $share } de plus qu’un an plus tôt
findings-bought-less-than-last-year = Vous avez acheté { $share } de moins qu’un an plus tôt
findings-import-levels = Vous avez acheté { $after } par jour ({ $later }), contre { $before } ({ $earlier }). Avec des panneaux solaires, cela dépend de l’ensoleillement comme de votre consommation.
findings-levels = La consommation moyenne était de { $after } par jour ({ $later }), contre { $before } ({ $earlier }).
findings-weather-none = La météo n’explique pas l’écart.
findings-weather-share = La météo explique environ { $share } de l’écart.
findings-weather-all = La météo explique tout l’écart.
findings-listed-name = « { $appliance } »
findings-led-by = Ce qui a le plus changé : { $appliances }.
findings-unusual-days =
    { $days ->
        [one] { $days } jour inhabituel
       *[other] { $days } jours inhabituels
    }
findings-unusual-day = Le { $date }, vous avez consommé { $energy }, contre environ { $usual } d’habitude.
findings-unusual-day-led = Le { $date }, vous avez consommé { $energy }, contre environ { $usual } d’habitude (l’essentiel de la hausse : { $appliance }).
findings-peaks = Vos plus fortes pointes
findings-peak = Le logement a appelé { $watts } le { $time }.
findings-peak-led = Le logement a appelé { $watts } le { $time } (surtout : { $appliances }).
findings-usual-peak = Un jour habituel, la pointe est de { $watts }.
findings-move = { $appliance } : moins cher à d’autres heures
findings-move-why = Cet appareil coûte environ { $cost } par an à ses horaires actuels. Le plus souvent, le moins cher est de le lancer à { $start }.
findings-large-share = { $appliance } : environ { $share } de votre électricité
findings-used-measured = Sa consommation a été d’environ { $energy } ({ $dates }), d’après ses propres relevés.
findings-used-estimated = Sa consommation est estimée à { $energy } ({ $dates }).
findings-habit-daily = Forte consommation la plupart des jours de { $from } à { $until }
findings-habit-daily-why = Pendant { $days } des { $all } jours avec relevés ({ $dates }), ces heures dépassaient en moyenne d’environ { $watts } le niveau habituel de la journée.
findings-habit-weekly =
    { $weekday ->
        [0] Forte consommation la plupart des lundis de { $from } à { $until }
        [1] Forte consommation la plupart des mardis de { $from } à { $until }
        [2] Forte consommation la plupart des mercredis de { $from } à { $until }
        [3] Forte consommation la plupart des jeudis de { $from } à { $until }
        [4] Forte consommation la plupart des vendredis de { $from } à { $until }
        [5] Forte consommation la plupart des samedis de { $from } à { $until }
       *[6] Forte consommation la plupart des dimanches de { $from } à { $until }
    }
findings-habit-weekly-why = Pendant { $days } des { $all } semaines avec relevés ({ $dates }), ces heures dépassaient en moyenne d’environ { $watts } celles d’un jour habituel.
findings-habit-led = L’essentiel ressemble à « { $appliance } ».
findings-habit-unknown = Quel appareil fonctionne alors, et doit-il fonctionner si longtemps ?
findings-empty = Même vide, le logement consomme environ { $energy } par jour
findings-empty-once = Il semble avoir été inoccupé pendant { $days } jours ({ $dates }).
findings-empty-often = Il semble avoir été inoccupé pendant { $days } jours (plus longue absence : { $longest }).
findings-empty-why = Il appelait alors environ { $watts } en moyenne, réfrigérateurs compris : c’est ce qui fonctionne sans vous. Les autres jours, la moyenne était de { $usual }.
findings-export-stopped = Votre injection s’est arrêtée
findings-export-paused = Votre injection s’est interrompue quelque temps
findings-export-stopped-why = Le compteur n’indique presque aucune injection ({ $dates }), contre environ { $before } par jour les quatre semaines précédentes. À moins que la neige ou une nouvelle batterie ne l’explique, vérifiez l’onduleur.
findings-export-fell = Vous avez injecté { $share } de moins qu’un an plus tôt
findings-export-fell-why = L’injection moyenne était de { $after } par jour ({ $later }), contre { $before } ({ $earlier }), et les meilleurs jours ont aussi baissé. Une consommation plus forte en journée ou une nouvelle batterie aurait cet effet, tout comme de l’ombre, de la saleté ou une panne.
findings-bill-rose = Pourquoi la dernière facture a augmenté
findings-bill-fell = Pourquoi la dernière facture a baissé
findings-bill-totals = Elle s’élève à { $after } ({ $later }), contre { $before } ({ $earlier }).
findings-bill-days-added = Le nombre de jours a ajouté environ { $amount }.
findings-bill-days-saved = Le nombre de jours a retiré environ { $amount }.
findings-bill-weather-added = La météo a ajouté environ { $amount }.
findings-bill-weather-saved = La météo a retiré environ { $amount }.
findings-bill-use-added = Acheter plus d’électricité par jour a ajouté environ { $amount }.
findings-bill-use-saved = Acheter moins d’électricité par jour a retiré environ { $amount }.
findings-bill-other-use-added = La hausse de la consommation, hors météo, a ajouté environ { $amount }.
findings-bill-other-use-saved = La baisse de la consommation, hors météo, a retiré environ { $amount }.
findings-bill-price-added = La hausse du prix moyen du kWh a ajouté environ { $amount }.
findings-bill-price-saved = La baisse du prix moyen du kWh a retiré environ { $amount }.
findings-bill-export-added = La baisse des revenus d’injection a ajouté environ { $amount }.
findings-bill-export-saved = La hausse des revenus d’injection a retiré environ { $amount }.
findings-bill-fixed-added = L’abonnement, les frais de puissance et le minimum de facturation ont ajouté environ { $amount }.
findings-bill-fixed-saved = L’abonnement, les frais de puissance et le minimum de facturation ont retiré environ { $amount }.
findings-worth-saving = Économie possible d’environ { $amount } par an
findings-worth-demand = Environ { $amount } par an de frais de puissance
findings-worth-average-year = Environ { $amount } sur une année moyenne
findings-worth-in-all = Environ { $amount } au total
findings-worth-at-that-rate = Environ { $amount } par an à ce rythme
findings-worth-lost-export = Environ { $amount } d’injection perdue
findings-worth-more = Environ { $amount } de plus
findings-worth-less = Environ { $amount } de moins
findings-worth-more-yearly = Environ { $amount } de plus par an
findings-worth-less-yearly = Environ { $amount } de moins par an
findings-worth-more-in-weeks = Environ { $amount } de plus ces semaines-là
findings-worth-less-in-weeks = Environ { $amount } de moins ces semaines-là
findings-compare = Un changement a-t-il porté ses fruits ?
findings-compare-how = Choisissez le jour où vous avez changé quelque chose, le frigo par exemple, et comparez l’avant et l’après.
findings-compare-day = Jour du changement
findings-compare-subject = Examiner
findings-compare-whole-home = Tout le logement
findings-verdict-less = La consommation a baissé
findings-verdict-less-adjusted = Compte tenu de la météo, la consommation a baissé
findings-verdict-more = La consommation a augmenté
findings-verdict-more-adjusted = Compte tenu de la météo, la consommation a augmenté
findings-verdict-clear-why = Les relevés montrent que la consommation a changé, mais pas pourquoi.
findings-verdict-unclear = Pas de changement net
findings-verdict-unclear-adjusted = Compte tenu de la météo, pas de changement net
findings-verdict-unclear-why = La consommation varie souvent autant d’elle-même.
findings-verdict-seasonal = La saison pourrait l’expliquer
findings-verdict-seasonal-why = Pour le savoir, Meterlens a besoin de douze semaines de relevés après le changement, et des mêmes semaines un an plus tôt.
findings-weather-expected = Avec la météo d’après, la consommation d’avant aurait été d’environ { $energy } par jour.
findings-weather-no-effect = La température n’a pas eu d’effet net.
findings-weather-unknown = La météo n’est pas prise en compte ; ajoutez pour cela un fichier météo.
findings-too-early = Il faut deux semaines de relevés avant cette date. Choisissez-en une plus tardive, ou ajoutez un fichier plus ancien.
findings-too-late = Il faut deux semaines de relevés à partir de cette date. Choisissez-en une plus ancienne, ou ajoutez un fichier plus récent.
findings-too-many-gaps = Les relevés autour de cette date ont trop de lacunes pour être comparés.
findings-no-such-appliance = « { $appliance } » est introuvable dans ces relevés.
findings-chart-power = Puissance
findings-chart-daily = Énergie par jour
findings-chart-energy = Énergie
findings-days-other = Autres jours
findings-days-compared = Jours de comparaison
findings-days-highlighted = Les jours concernés
findings-hours-other = Autres heures
findings-hours-highlighted = Les heures concernées
findings-hours-cheap = Heures moins chères
findings-hours-dear = Heures plus chères
findings-line-typical = Un logement type
findings-line-usual = Habituel
findings-line-before = Avant
findings-line-before-adjusted = Avant, à météo égale
