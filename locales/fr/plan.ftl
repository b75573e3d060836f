### The plan, and whether the home uses a lot

plan-title = Que faire
plan-none = Rien dans ces relevés ne mérite clairement d’être changé. Ajoutez un autre tarif pour voir s’il serait avantageux d’en changer.
plan-none-without-prices = Rien dans ces relevés ne mérite clairement d’être changé. Avec vos prix, Meterlens peut aussi évaluer les tarifs, les heures moins chères et les panneaux solaires.
plan-without-prices = Avec vos prix, Meterlens peut chiffrer ces économies, et aussi évaluer les tarifs, les heures moins chères et les panneaux solaires.
plan-overlap = Chaque économie est estimée pour ce seul changement : elles ne s’additionnent donc pas.
plan-saving-or-more = Économie possible de { $amount } par an ou plus
plan-see-tariffs = Comparer les tarifs
plan-see-what-if = Essayer d’autres tailles et d’autres prix
plan-see-appliance = Voir quand il fonctionne
plan-see-evidence = Voir les détails
plan-switch = Passez à « { $name } »
plan-switch-why = Avec vos habitudes actuelles, une année y revient à environ { $then }, contre { $now } avec votre tarif.
plan-move = { $appliance } : à lancer à { $start }
plan-move-why = Cet appareil coûte environ { $cost } par an à ses horaires actuels. L’économie suppose qu’il fonctionne aux heures les moins chères de chaque jour, qui commencent le plus souvent à ce moment-là.
plan-move-estimated-why = { plan-move-why } C’est une estimation tirée de votre seul compteur : vérifiez que ces horaires sont bien les siens.
plan-always-on = Trouvez ce qui ne s’éteint jamais
plan-always-on-why = Votre consommation permanente était en moyenne de { $watts } ({ $dates }), hors frigos. L’économie suppose de la ramener au niveau courant de { $target }. Débranchez des appareils pendant une nuit pour en trouver l’origine.
plan-always-on-rose-why = Votre consommation permanente est passée de { $target } à { $watts }. L’économie suppose de revenir au niveau d’avant. Cherchez un appareil nouveau ou resté allumé.
plan-check = { $appliance } : vérifiez ses réglages et son état
plan-check-why = Cet appareil consomme maintenant environ { $after } par jour, contre { $before } auparavant. L’économie suppose de revenir à ce niveau.
plan-heating = Baissez le chauffage de { $degrees }
plan-cooling = Réglez la climatisation { $degrees } plus haut
plan-heating-and-cooling = Chauffez et climatisez de { $degrees } de moins
plan-degree-fitted = D’après la façon dont votre consommation suit la météo, un écart de { $degrees } en fait économiser environ { $share }.
plan-degree-assumed = On suppose qu’un écart de { $degrees } en fait économiser { $share }.
plan-buy-panels = Demandez un devis pour des panneaux solaires
plan-buy-panels-why = L’économie correspond à { $kwp } kWc sur un toit sans ombre, simulés sur vos propres relevés.
plan-buy-battery = Demandez un devis pour une batterie
plan-buy-battery-why = L’économie correspond à { $kwh } kWh, simulés sur vos propres relevés.
plan-payback = Un prix de { $price } serait amorti en { $soonest } à { $latest } ans.
plan-payback-assumed = Un prix supposé de { $price } serait amorti en { $soonest } à { $latest } ans.
plan-panels = Faites vérifier les panneaux solaires
plan-panels-why =
    L’injection s’est arrêtée le { $date }, après une moyenne de { $energy } par jour sur { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }. L’économie correspond à un an d’injection à ce rythme. Regardez d’abord l’onduleur, à moins que la neige ou une nouvelle batterie ne l’explique.
benchmark-title = Est-ce beaucoup ?
benchmark-less = Non : environ { $share } sous la référence nationale
benchmark-ordinary = Non : proche de la référence nationale
benchmark-more = Environ { $times } fois la référence nationale
benchmark-used = Ce logement a consommé environ { $energy } sur la dernière année de relevés.
benchmark-would-use = D’après les relevés disponibles, ce logement consomme à peu près { $energy } par an.
benchmark-bought = Ce logement a acheté environ { $energy } sur la dernière année de relevés, en plus de ce que ses panneaux ont fourni.
benchmark-would-buy = D’après les relevés disponibles, ce logement achète à peu près { $energy } par an, en plus de ce que ses panneaux fournissent.
benchmark-in-country =
    { $code ->
        [DE] en Allemagne
        [ES] en Espagne
        [GB] en Grande-Bretagne
        [IE] en Irlande
        [IT] en Italie
        [NL] aux Pays-Bas
        [RO] en Roumanie
        [SE] en Suède
       *[US] aux États-Unis
    }
benchmark-mean = Un logement moyen { $country } consomme { $energy } ({ $source }).
benchmark-typical = Un logement type { $country } consomme { $energy } ({ $source }).
benchmark-two-people = Un logement moyen de deux personnes { $country } consomme { $energy } ({ $source }).
benchmark-second-hand = { $source }, cité par des tiers
benchmark-large-loads = Chez vous, environ { $energy } vont au chauffage, à la climatisation, à l’eau chaude, à une voiture ou à une piscine, pour lesquels beaucoup de logements n’utilisent pas d’électricité.
benchmark-homes-differ = Plus d’occupants, un chauffage électrique ou une voiture font monter ce chiffre.
