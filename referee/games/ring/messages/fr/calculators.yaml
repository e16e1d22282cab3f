ring.end.moves:
  one: Il manque {count} jeton Vie à {hobbit}, qui va sur la case {space}.
  other: Il manque {count} jetons Vie à {hobbit}, qui va sur la case {space}.
ring.end.stays: "{hobbit} reste sur la case {space}."
ring.end.eliminated: "{hobbit} rencontre Sauron et est éliminé."
ring.end.lost: "Le porteur de l'Anneau est éliminé : la partie est perdue."
ring.end.mount-doom: Si la ligne principale est terminée, plus personne ne porte l'Anneau et le joueur actif tente de le détruire. Si le dernier Événement est survenu avant, la partie est perdue.
ring.end.mount-doom-sauron: À la Montagne du Destin, Sauron remonte à 6 cartes et ne peut plus jouer de carte Nazgûl.
ring.end.sauron: Sauron pioche une carte Nazgûl, et le Cavalier Noir retourne sur la case 15.
ring.end.bearer: "{hobbit} porte l'Anneau et pioche {count} cartes Hobbit."
ring.end.fatty: "{hobbit} pioche {count} cartes Hobbit grâce à son pouvoir."
ring.end.clean-up: Rendez tous les jetons Vie, remélangez les tuiles Événement et passez au lieu suivant.
ring.end.resources: Défaussez les jetons Ressource que personne n'a atteints.
ring.end.new-resources: Posez 4 nouveaux jetons Ressource sur le plateau suivant, sur la case 4 et la dernière case de chaque ligne secondaire. Les 12 jetons suffisent à trois plateaux, et le Mordor n'en a pas.

finding.ring.journey.route.box: "{place} ne se joue qu'avec Les forces des Ténèbres."
finding.ring.setup.players.left: Il peut rester de 1 à 5 Hobbits en jeu, et non {count}.
finding.ring.setup.players.twice: Chaque Hobbit ne peut être en jeu qu'une fois.
finding.ring.corruption.line: "La piste de corruption s'arrête à 15 : personne ne peut être sur {space}."
finding.ring.corruption.elimination: Sur la case {space}, {hobbit} a déjà rencontré Sauron, qui est sur {sauron}.
finding.ring.ending.bearer-eliminated: "{hobbit} porte l'Anneau mais n'est plus en jeu : la partie est déjà perdue."
finding.ring.the-ring.bearer.nobody: Personne n'est désigné comme porteur de l'Anneau.
finding.ring.the-ring.bearer.unnamed: Aucun porteur de l'Anneau n'est indiqué. En cas d'égalité, l'Anneau va donc au premier Hobbit de la liste, et la partie n'est perdue que si tous sont éliminés.
finding.ring.score.other: "Les lignes principales s'arrêtent à 60 : il n'y a pas de case {space}."
finding.ring.score.other.no-space: "Aucune case n'est indiquée : le marqueur compte donc comme étant sur 0."
finding.ring.foes.trophies: Il n'y a que 30 ennemis, et non {count}.
finding.ring.ending.isengard-lost.elsewhere: "Cette fin n'arrive que sur le plateau {place}, dont la ligne principale va de {first} à {last}. Le marqueur ne peut pas être sur {space}."
finding.ring.ending.last-event.elsewhere: "Cette fin n'arrive que sur le plateau {place}, dont la ligne principale va de {first} à {last}. Le marqueur ne peut pas être sur {space}."
finding.ring.score.ring-not-destroyed: Cette fin suppose d'avoir atteint la case 60. Sur la case {space}, la partie se compte comme toute autre défaite.

term.ring.score.ring-destroyed: L'Anneau est détruit
term.ring.score.ring-destroyed.shields: Boucliers restants
term.ring.score.ring-destroyed.foes: Ennemis vaincus
term.ring.score.ring-not-destroyed: La Montagne du Destin est atteinte
term.ring.score.ring-not-destroyed.foes: Ennemis vaincus
term.ring.score.all-foes-defeated: Tous les ennemis sont vaincus
term.ring.score.all-foes-defeated.space: Case atteinte sur la ligne principale
term.ring.score.all-foes-defeated.shields: Boucliers restants
term.ring.score.other: Case atteinte sur la ligne principale
term.ring.score.other.foes: Ennemis vaincus
