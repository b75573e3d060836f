### Patterns

patterns-waiting = Calcul en cours…
patterns-every-hour = Chaque heure de chaque jour
patterns-usual-day = Un jour habituel
patterns-weekdays = En semaine
patterns-weekends = Le week-end
patterns-days-of-week = Jours de la semaine
patterns-mean-energy = Énergie moyenne
patterns-months = Les mois comparés à l’an dernier
patterns-these-months = Ces mois-ci
patterns-year-before = Un an plus tôt
patterns-months-with-gaps = Les mois auxquels il manque plus d’un dixième des relevés sont écartés.
patterns-months-add-year = Seuls les mois complets sont affichés. Ajoutez le fichier de l’an dernier pour les comparer.
patterns-months-none = Il faut un mois complet de relevés.
patterns-temperature = L’énergie selon la température
patterns-temperature-none = Ajoutez un fichier météo pour voir quelle part de votre consommation suit la météo.
patterns-temperature-day = Un jour
patterns-temperature-line = Prévu à cette température
patterns-temperature-too-few = Chaque point est un jour. Il en faut trois semaines pour savoir si votre consommation suit la météo.
patterns-temperature-flat = Ces jours-là, votre consommation ne suit pas nettement la température.
patterns-temperature-cold = En dessous d’environ { $temperature }, chaque degré en moins ajoute environ { $energy } par jour. Le froid est associé à environ { $share } de votre consommation de ces jours-là.
patterns-temperature-heat = Au-dessus d’environ { $temperature }, chaque degré en plus ajoute environ { $energy } par jour. La chaleur est associée à environ { $share } de votre consommation de ces jours-là.
