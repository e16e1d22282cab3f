story.thrones.support.withheld: "{house} ne soutient personne."
story.thrones.support.defence: "L'ordre sur {area:le} est « {order} »."
thrones.story.consolidate.nothing: "{house} ne consolide pas de pouvoir"
thrones.seat.on-the-tablet: Cette étape se saisit sur la tablette. Votre téléphone vous prévient quand c'est à vous.
thrones.seat.no-power: Pas de pouvoir pour cette maison
thrones.seat.whom: "Qui soutenez-vous dans le combat pour {area:le} ?"
thrones.seat.support: {zero: Ne pas soutenir, one: "Soutenir depuis {count} zone", other: "Soutenir depuis {count} zones"}
thrones.seat.maybe-none: S'il ne vous reste aucun ordre de ce type, il n'y a rien à entrer.
