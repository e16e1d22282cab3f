# Set-up
finding.thrones.setup.players.twice: "Chaque maison ne peut être jouée qu'une fois : {houses}."
finding.thrones.setup.players.no-start: "{house} n'a pas de carte de départ dans cette partie. Pour jouer Martell, il faut la variante « Maison Martell »."
finding.thrones.setup.players.too-few: Il faut au moins trois maisons, et non {count}.
finding.thrones.setup.players.absent: "{house} ne joue pas dans cette partie."
finding.thrones.setup.players.states: La position doit contenir exactement les maisons en jeu.
finding.thrones.setup.players.track: Chaque maison en jeu doit figurer une seule fois sur la piste « {track} ».
finding.thrones.setup.fewer-players.houses: Selon nous, la règle prévoit {houses} pour ce nombre de joueurs. La vôtre permet-elle votre choix ?
finding.thrones.setup.fewer-players.closed: "{area} : cette zone est fermée dans cette partie."
finding.thrones.setup.start.no-such-area: Le plateau de cette partie n'a pas de zone « {area} ».
finding.thrones.setup.piece-limit: "{house} ne possède que {units}."
finding.thrones.setup.power-limit: "{house} a {tokens} pions Pouvoir en jeu, et n'en possède que {most}."
finding.thrones.variants.combine.six: La maison Martell et son plateau se jouent à six, et non à {count}.
finding.thrones.variants.combine.three: Le cache pour trois joueurs se joue à trois, et non à {count}.
finding.thrones.variants.combine.absent: Il faut pour cela la variante « {variant} », qui n'est pas en jeu.

# The round
finding.thrones.round.step: "Cela ne fait pas partie de l'étape en cours : {step}."
finding.thrones.round.step.not-asked: "{house} n'a aucune unité à retirer pour l'instant."
finding.thrones.round.step.no-such-step: Cette partie n'a pas d'étape « {step} ».
finding.thrones.round.step.incomplete: "Il manque ceci à l'étape « {step} » : {fields}."
finding.thrones.round.phases.no-phase: Les étapes doivent relever d'une seule phase du tour. Passez à une étape pour y remédier.
finding.thrones.round.phases.round: "Les tours vont de 1 à {last} : il n'y a pas de tour {round}."
finding.thrones.round.turn-order: "{first} a un ordre à exécuter avant {house}."
finding.thrones.round.turn-order.port: "{first} passe d'abord. Prenez son pouvoir dans {port:le} avant que le nouveau navire n'en fasse le blocus."
finding.thrones.round.turn-order.blockade: "{first} enrôle d'abord. S'il place un navire dans la mer devant {port:le}, ce port ne rapporte rien."
finding.thrones.round.turn-order.muster: "{first} recrute d'abord, et peut vouloir placer un navire sur {area:le}."
finding.thrones.round.action.none: Il n'y a pas d'ordre sur {area:le}. Il faut ici un ordre {kind}.
finding.thrones.round.action.other: "Ordre posé sur {area:le} : {order}. Il faut ici un ordre {kind}."
finding.thrones.round.action.unknown: Indiquez quel ordre {kind} se trouve sur {area:le}.
finding.thrones.round.action.waiting: "Il reste un ordre unique à exécuter : {houses}, sur {areas:le}."
finding.thrones.round.action.unused:
  one: L'ordre sur {areas:le} est utilisé sans effet.
  other: Les ordres sur {areas:le} sont utilisés sans effet.
finding.thrones.victory.instant.over: La partie est terminée.

# The Westeros phase
finding.thrones.westeros.phase: Une phase Westeros compte trois cartes, une par paquet, et non {count}.
finding.thrones.westeros.decks: Notre paquet {deck} n'a pas de carte « {card} ». Et le vôtre ?
finding.thrones.wildlings.track.unread: Nous ignorons si la carte « {card} » porte une icône de sauvageons. Indiquez le nombre d'icônes visibles.
finding.thrones.wildlings.track.space: La piste des sauvageons n'a pas de case {strength}.
finding.thrones.wildlings.reward: "{card} n'est pas dans la défausse de {house}."
finding.thrones.wildlings.penalty.points:
  one: "{house} doit perdre des unités valant {count} point. Celles-ci valent {paid}."
  other: "{house} doit perdre des unités valant {count} points. Celles-ci valent {paid}."
finding.thrones.wildlings.penalty.step-down: À cette table, un chevalier ne peut pas devenir fantassin pour payer les sauvageons.
finding.thrones.wildlings.penalty.no-footman: "{house} n'a plus de fantassin en stock pour remplacer le chevalier."
finding.thrones.wildlings.penalty.turn-order: "{first} retire ses unités d'abord. L'ordre compte ici, car une zone peut changer de mains : {area}."
finding.thrones.supply.level.too-high: Le ravitaillement de {house} ne peut pas dépasser {most}.
finding.thrones.supply.reconcile.missing: "{house} n'a pas {units} sur {area:le}."
finding.thrones.supply.limits.house: "Un ravitaillement de {level} permet des armées de {limits} unités. Celles de {house} en compteraient {armies}."
finding.thrones.supply.reconcile.more:
  zero: "{house} n'a aucune unité à retirer, et n'en a donc pas le droit."
  one: "{house} n'a que {count} unité à retirer, et ne peut pas en retirer plus."
  other: "{house} n'a que {count} unités à retirer, et ne peut pas en retirer plus."
finding.thrones.bidding.bid:
  zero: "{house} n'a aucun pion Pouvoir disponible, et ne peut pas miser {bid}."
  one: "{house} n'a que {count} pion Pouvoir disponible, et ne peut pas miser {bid}."
  other: "{house} n'a que {count} pions Pouvoir disponibles, et ne peut pas miser {bid}."
finding.thrones.bidding.ties: "{holder} détient le Trône de Fer et doit départager {houses}."
finding.thrones.westeros-queue.rows: "Les premières cartes des rangées sont : {cards}."
finding.thrones.westeros-queue.rows.full:
  zero: La rangée {deck} contient déjà trois cartes.
  one: La rangée {deck} n'a plus de place que pour {count} carte.
  other: La rangée {deck} n'a plus de place que pour {count} cartes.

# Mustering
finding.thrones.muster.points.control: "{house} ne contrôle pas {area:le}."
finding.thrones.muster.points.done: "{house} a déjà recruté, ou n'a rien à recruter."
finding.thrones.muster.points.spent:
  zero: "Il n'y a {castle} sur {area:le} : on n'y recrute pas."
  one: "Il y a {castle} sur {area:le}, soit {count} point. Ces unités en coûtent {spent}."
  other: "Il y a {castle} sur {area:le}, soit {count} points. Ces unités en coûtent {spent}."
finding.thrones.muster.points.unconfirmed: "Pour {area:le}, notre plateau indique : {castle}. Le vôtre montre-t-il {needed} ?"
finding.thrones.muster.costs.not-in-game: "Ce type d'unité n'est pas en jeu : {units}."
finding.thrones.muster.upgrade.kind: Un fantassin ne peut pas devenir {units}.
finding.thrones.muster.upgrade.no-footman:
  zero: Il n'y a aucun fantassin à promouvoir sur {area:le}.
  one: Il n'y a que {count} fantassin à promouvoir sur {area:le}.
  other: Il n'y a que {count} fantassins à promouvoir sur {area:le}.
finding.thrones.muster.placement.enemy: "Une autre force tient {area:le}. Si vous passez outre, elle quitte le plateau."
finding.thrones.muster.placement.elsewhere: Les unités terrestres recrutées sur {area:le} doivent y être placées.
finding.thrones.muster.ships.enemy: "Une autre force tient {area:le}, et un recrutement ne déclenche jamais de combat. Si vous passez outre, elle quitte le plateau."
finding.thrones.muster.ships.ashore: Un navire ne peut pas être placé sur {area:le}. Indiquez dans quelle mer il va.
finding.thrones.muster.ships.apart: Un navire recruté sur {one:le} doit aller dans une mer voisine, ce qui exclut {other:le}.

# Orders
finding.thrones.orders.needs-unit: "{house} n'a pas d'unité sur {area:le}, et ne peut donc pas y avoir d'ordre. Si vous passez outre, cet ordre est écarté."
finding.thrones.orders.needs-unit.left-out: "Il n'y a pas d'unité sur {area:le}, donc pas d'ordre non plus. Si vous passez outre, il est écarté."
finding.thrones.orders.needs-unit.empty: Il n'y a pas d'unité sur {area:le}, donc pas d'ordre non plus.
finding.thrones.orders.one-per-area.none: Il n'y a pas d'ordre sur {area:le}, ou il a déjà servi.
finding.thrones.orders.one-per-area.other: "Il y a déjà un ordre sur {area:le} : {order}."
finding.thrones.orders.tokens:
  one: "{house} ne possède que {count} pion de ce type : {order}."
  other: "{house} ne possède que {count} pions de ce type : {order}."
finding.thrones.orders.bans.banned: La carte « {card} » interdit les ordres {kind} ce tour-ci.
finding.thrones.orders.tokens.deduced: "D'après les pions que possède {house}, l'ordre sur {area:le} compte désormais comme {order}. Si c'en est un autre, nommez-le."
finding.thrones.orders.stars:
  zero: Au rang {place} de la Cour royale, {house} ne peut poser aucun ordre étoilé.
  one: Au rang {place} de la Cour royale, {house} ne peut poser que {count} ordre étoilé, et non {used}.
  other: Au rang {place} de la Cour royale, {house} ne peut poser que {count} ordres étoilés, et non {used}.
finding.thrones.orders.stars.unconfirmed:
  zero: "{house} est au rang {place} de la Cour royale, où notre piste n'a pas d'étoile. La vôtre en a-t-elle {used} ?"
  one: "{house} est au rang {place} de la Cour royale, où notre piste a {count} étoile. La vôtre en a-t-elle {used} ?"
  other: "{house} est au rang {place} de la Cour royale, où notre piste a {count} étoiles. La vôtre en a-t-elle {used} ?"
finding.thrones.consolidate.sea: "Un ordre de consolidation ne se pose pas en mer : {area}."
finding.thrones.raven.swap.half: Pour un échange, il faut la zone et le nouvel ordre.
finding.thrones.raven.swap.no-order: "{house} détient le corbeau, et n'a pas d'ordre à échanger sur {area:le}."

# Raids and marches
finding.thrones.raid.targets.own: Un raid ne retire que les ordres d'une autre maison, et c'est le pillard qui tient {area:le}.
finding.thrones.raid.targets.unknown: Indiquez quel ordre se trouve sur {area:le}.
finding.thrones.raid.targets.none: Il n'y a sur {area:le} aucun ordre qu'un raid puisse retirer.
finding.thrones.raid.targets.kind: "Ordre posé sur {area:le} : {order}. Un raid ne retire qu'un raid, un soutien ou une consolidation."
finding.thrones.raid.reach.sea: "Les unités terrestres ne lancent pas de raid en mer : {area}."
finding.thrones.raid.reach.apart: "Il n'y a pas de frontière entre {one:le} et {other:le}, et un raid ne passe pas par le transport maritime."
finding.thrones.raid.starred:
  one: L'ordre {order} ne peut viser que {count} zone.
  other: L'ordre {order} ne peut viser que {count} zones.
finding.thrones.march.move.missing: "Impossible de faire partir {units} : il n'y a que {there} sur {area:le}."
finding.thrones.march.move.same: Inutile de saisir les unités qui restent sur {area:le}.
finding.thrones.march.adjacent.apart: "Il n'y a entre {one:le} et {other:le} ni frontière, ni chaîne de navires de cette maison."
finding.thrones.march.adjacent.unconfirmed: Notre plateau n'a pas de frontière entre {one:le} et {other:le}. Et le vôtre ?
finding.thrones.march.terrain.ships: "Les navires ne vont pas à terre : {area}."
finding.thrones.march.terrain.land-units: Seuls des navires peuvent se trouver sur {area:le}.
finding.thrones.march.one-battle: Une marche ne déclenche qu'un combat, et celle-ci attaque {areas:le}.
finding.thrones.march.one-battle.under-way: Un autre combat est encore en cours.
finding.thrones.march.supply.way-back: Si l'attaque échoue, les unités qui reviendront sur {area:le} dépasseront le ravitaillement.
finding.thrones.routed.march: "Les unités en déroute ne peuvent pas marcher : {units} sur {area:le}."
finding.thrones.control.power-token.water: Un pion Pouvoir ne se pose qu'à terre, donc pas sur {area:le}.
finding.thrones.control.power-token.second: Il y a déjà un pion Pouvoir sur {area:le}.
finding.thrones.control.power-token.manned: On ne laisse un pion Pouvoir que si la dernière unité quitte {area:le}.
finding.thrones.control.power-token.no-power: "{house} n'a aucun pion Pouvoir disponible."
finding.thrones.neutral.forces.shared: Il y a sur {area:le} à la fois une force neutre et des pièces de {house}.
finding.thrones.house-cards.discard.stranger: "{card} ne peut pas être dans la défausse de {house}."
finding.thrones.house-cards.refresh.empty-hand: "{house} n'a aucune carte Maison en main. Il aurait dû reprendre sa défausse."

# Ports
finding.thrones.port.location: "Sur notre plateau, {port:le} donne sur {sea:le}. Votre pion indique-t-il {other:le} ?"
finding.thrones.port.entry: "{house} ne contrôle pas {land:le} : ses navires ne peuvent pas entrer dans {port:le}. Un port ne s'attaque jamais."
finding.thrones.port.entry.apart: Seuls des navires entrent dans {port:le} et en sortent, en passant par {sea:le}.
finding.thrones.port.raid.apart: "{port:Le} ne lance de raid que sur {sea:le}, et n'en subit que de là."
finding.thrones.port.support.apart: Les navires {port:de} ne peuvent soutenir qu'un combat sur {sea:le}.
finding.thrones.port.muster.apart: "{port:Le} n'accueille que les navires recrutés par sa propre zone terrestre."
finding.thrones.port.capacity: "{port:Le} abrite au plus {most} navires, et non {ships}."
finding.thrones.port.orders: Un ordre unique ne peut pas être posé dans {port:le}.
finding.thrones.port.owner.leaving: Sans pion Pouvoir sur {land:le}, les navires {port:de} sont perdus.
finding.thrones.port.capture.too-many:
  one: Il n'y a que {count} navire à remplacer dans {port:le}.
  other: Il n'y a que {count} navires à remplacer dans {port:le}.
finding.thrones.port.capture.no-ships:
  zero: "{house} n'a plus de navire en stock."
  one: "{house} n'a que {count} navire en stock."
  other: "{house} n'a que {count} navires en stock."

# One-time orders
finding.thrones.one-time.set.spent: "{house} a déjà utilisé cet ordre unique : {order}."
finding.thrones.one-time.set.foreign: "{house} ne possède pas cet ordre unique : {order}."
finding.thrones.one-time.placement: "{house} ne peut poser qu'un ordre unique par tour, et non {count}."
finding.thrones.one-time.placement.moved: "{house} a déjà eu son tour pour poser un ordre unique. D'autres ont posé depuis : {houses}."
finding.thrones.one-time.placement.early: Les ordres uniques se posent dans l'ordre du tour. Avant {house}, on attend encore {houses}.
finding.thrones.one-time.placement.late: "Les ordres uniques précèdent les ordres normaux. Ceux qui ont déjà validé les leurs peuvent donc les changer : {houses}."
finding.thrones.one-time.placement.half: Pour un ordre unique, il faut la zone et l'ordre.
finding.thrones.one-time.placement.absent: "Cet ordre unique ne se trouve pas sur {area:le} : {order}."
finding.thrones.one-time.placement.none: Il n'y a pas d'ordre unique sur {area:le}.
finding.thrones.one-time.symbol.sea: "L'ordre « {order} » porte une couronne, donc {house} ne peut pas le poser en mer : {area}."
finding.thrones.one-time.symbol.banned: La carte « {card} » interdit les ordres {kind} ce tour-ci, et les ordres uniques de même symbole.
finding.thrones.one-time.symbol.timing: L'ordre « {order} » s'exécute à son tour parmi les ordres {kind}.
finding.thrones.one-time.symbol.not-around: "Il faut une autre maison avec des unités voisines de celles sur {area:le}, ce qui exclut {house}."
finding.thrones.one-time.recruit: "Cet ordre ne recrute qu'avec les points de sa zone : {area}."
finding.thrones.one-time.forced-march: Une Marche forcée n'attire que des unités de {house} venant d'autres zones, donc aucune depuis {areas:le}.
finding.thrones.one-time.iron-fleet.too-many: La Flotte de Fer retire au plus deux ordres, et non {count}.
finding.thrones.one-time.iron-fleet.no-order: Il n'y a pas d'ordre normal sur {area:le}, et la Flotte de Fer ne retire pas les ordres uniques.
finding.thrones.one-time.young-wolf: Le Jeune Loup ne peut pas déclencher de combat, ni donc marcher sur {area:le}.
finding.thrones.one-time.lion-deceit.march: Ce tour-ci, la Ruse du lion empêche {house} de marcher sur les zones de Lannister.
finding.thrones.one-time.lion-deceit.raid: Ce tour-ci, la Ruse du lion empêche {house} de lancer un raid sur les zones de Lannister.
finding.thrones.one-time.lion-deceit.support: Ce tour-ci, la Ruse du lion empêche {house} de soutenir une attaque contre Lannister.
finding.thrones.one-time.power-of-highgarden: "{card} a une force de {strength} : c'est trop peu pour prendre {taken} en pouvoir."
finding.thrones.one-time.power-of-highgarden.unconfirmed: Pour nous, {card} a une force de {strength}. Votre carte indique-t-elle {taken} ?
finding.thrones.one-time.power-of-highgarden.unread: "{card} : la force est encore inconnue. Saisissez d'abord la carte."
finding.thrones.one-time.power-of-highgarden.poor:
  zero: "{house} n'a aucun pion Pouvoir disponible."
  one: "{house} n'a que {count} pion Pouvoir disponible."
  other: "{house} n'a que {count} pions Pouvoir disponibles."
finding.thrones.one-time.power-of-highgarden.must: La Puissance de Hautjardin coûte toujours une carte Maison, même sans prendre de pouvoir.
finding.thrones.one-time.power-of-highgarden.later: "{house} consolide après Tyrell, et son pouvoir n'était que de {count} au premier passage de Tyrell dans cette étape."
finding.thrones.one-time.power-of-highgarden.earlier: "Il y aura peut-être plus à prendre quand les maisons qui précèdent Tyrell auront consolidé : {houses}."
finding.thrones.one-time.scorpion-sting.melisandre: Le Dard du scorpion ne peut pas prendre Mélisandre.
finding.thrones.one-time.scorpion-sting.last:
  one: Le Dard du scorpion ne peut pas prendre la dernière carte de {house}.
  other: "{house} n'a que {count} cartes en main, trop peu pour le Dard du scorpion."
finding.thrones.one-time.will-of-rhllor: "La Volonté de R'hllor ne retire qu'une défense ou un soutien. Ordre posé sur {area:le} : {order}."
finding.thrones.one-time.will-of-rhllor.no-melisandre: "{house} n'a pas Mélisandre en main : l'ordre est perdu sans effet."

term.thrones.supply.level: Tonneaux sur {area:le}
term.thrones.westeros.game-of-thrones: Couronnes sur {area:le}
term.thrones.consolidate.power.order: L'ordre de consolidation
term.thrones.consolidate.power.crowns:
  one: "{count} couronne"
  other: "{count} couronnes"
term.thrones.port.consolidate: Commerce {port:de}
term.thrones.port.consolidate.blockaded: "{port:Le} est sous blocus"
term.thrones.port.trade: Commerce {port:de}
