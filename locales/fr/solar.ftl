### A home's own solar panels

solar-limit-estimated = Le total des appareils correspond à toute la consommation du logement. La part solaire est estimée : les chiffres de la journée sont donc moins précis que ceux de la nuit.
solar-measured = La production et la consommation proviennent des relevés des fichiers.
solar-gross-meter = Le logement soutire comme d’habitude pendant qu’il injecte : les panneaux semblent donc avoir leur propre compteur, et l’injection est toute leur production.
solar-estimated = Le compteur ne voit pas l’énergie solaire autoconsommée : la production et la consommation sont donc estimées. Ajoutez le fichier de l’onduleur pour remplacer ces estimations.
solar-roof = L’injection ressemble à celle de { $kwp } kWc de panneaux, inclinés de { $tilt }° et orientés à { $azimuth }° du nord.
solar-produced = Produit : { $produced }. Autoconsommé : { $used }. Injecté : { $exported }.
solar-consumed = Consommé au total : { $consumed }. Acheté : { $imported }. Autonomie : { $share }.
solar-battery = Le logement semble avoir une batterie. Le compteur ne voit ni sa charge ni ce qu’elle fournit : la production et la consommation sont probablement bien supérieures à ces chiffres, et il manque la consommation du soir.
solar-lacks-days = Certains jours avec injection sont écartés, car les fichiers n’en indiquent pas la production.
solar-partly-known = La production, la consommation et l’autonomie ne couvrent que les moments où aucun relevé ne manque. Le logement y a acheté { $imported } et injecté { $exported }.
solar-no-export = Ces relevés ne montrent aucune injection et ne disent donc rien des panneaux solaires. Si le logement en a, ajoutez le fichier de ce qu’il a injecté.
solar-no-import = Ces relevés ne montrent que l’injection. Ajoutez le fichier de ce que le logement a soutiré.
solar-no-panels = Vous avez indiqué que le logement n’a pas de panneaux solaires : rien n’est donc estimé.
solar-no-place = Pour une estimation, il faut savoir où se trouve le logement.
solar-too-coarse = La production ne peut être estimée qu’avec des relevés de { $minutes } minutes ou moins. Téléchargez des relevés plus fins, ou ajoutez le fichier de l’onduleur.
solar-too-few-days =
    { $found ->
        [one] Il n’y a que { $found } jour avec des relevés de soutirage et d’injection et un peu d’injection en journée, alors qu’une estimation en demande { $needed }.
       *[other] Il n’y a que { $found } jours avec des relevés de soutirage et d’injection et un peu d’injection en journée, alors qu’une estimation en demande { $needed }.
    }
solar-export-in-the-dark = L’essentiel de l’injection a lieu la nuit et ne peut donc pas être rapproché du soleil. Vérifiez le lieu, le fuseau horaire, et que le soutirage et l’injection ne sont pas inversés.
solar-waiting = Calcul de l’énergie solaire…
solar-none = Aucun chiffre solaire
solar-title-produced = Produit
solar-title-used = Autoconsommé
solar-title-exported = Injecté
solar-title-bought = Acheté
solar-title-sufficiency = Autonomie
solar-is-estimated = Estimé
solar-is-measured = Mesuré
solar-sufficiency-of = Sur { $consumed } consommés au total
solar-day-title = Les flux d’une journée
solar-day = Jour
solar-day-chart = D’où venait l’électricité et où elle est allée
solar-day-meaning = Les deux couches du bas sont la consommation du logement, et les deux du haut la production des panneaux.
solar-over-time = Sur la période choisie
