# The words of a question, in any game, by what they signal. Model-written. docs/lookup.md says how they are used.
# A word may be under several cues. A regular inflection needs no entry, unless it would change the cue.
cues:
  # These never change what is asked.
  plain:
    en: the, this, that, these, those, it, its, he, him, his, she, her, they, them, their, s, do, does, please, pls, plz, thanks, thx, hey, hi, hello, ok, okay, so, um, uh, hmm,
      oh, wait, well, sorry, just, actually, really, exactly, directly, direct, even, again, also, too, anyway, anyways, quick, quickly, question, check, confirm, tell, tell me,
      tell us, show, show me, show us, give me, list, name, remind, remind me, remind us, look up, lookup, i forget, i forgot, i wonder, wondering, i want to know, i need to know,
      want to know, know, do you know, can you, could you, can you tell me, can you tell us, you, your, referee, ref, yes or no, or not, or what, right, correct, true, sure,
      whether, check if, know if, tell me if, tell us if, can you tell me if, could you tell me if, do you know if, wondering if, i wonder if, confirm if, see if, wonder if,
      what about, how about, each other, one another, total, in total, altogether, all, overall, sum, at all, on the map, on the board, on this map, in this game, in the game,
      in our game, in the first edition, first edition, printed, shown, showing, mate, guys, dude, lol, btw, then, called, technically, physically, officially, legally, one, ones,
      actual, basically, straight, anymore, any more, whole, entire, everything, everyone, single, u, yo, like, honestly, seriously, perhaps, maybe, possibly, indeed, in fact,
      precisely, truly, definitely, literally, kindly, curious, think, thinks, i think, i thought, i guess, reckon, reckons, claim, claims, insists, or am i wrong, am i right,
      is that right, is it true, help me, let me know, need to know, let's see, y/n, immediately, properly, by any chance, somehow, at once, over there, considered, regarded as,
      classed as, in this version, in this edition, in our version, kind of, sort of, type of, along, let me, let us, lets me, it let me, he says, she says, they say
    de: der, die, das, den, dem, des, dieser, diese, dieses, diesem, diesen, es, er, ihn, ihm, sie, ihr, ihre, ihren, sein, seine, seinen, seiner, s, sich, bitte, danke, hallo,
      hey, ok, okay, also, äh, hm, moment, mal, denn, doch, eigentlich, genau, wirklich, direkt, überhaupt, nochmal, noch mal, noch einmal, gleich, kurz, kurze, schnell, frage,
      sag, sage, sag mir, sag uns, sagt, zeig, zeige, zeig mir, zeig uns, nenne, nenn, liste, weißt du, weiß jemand, kannst du, kannst du mir, du, ob, ja oder nein, oder nicht,
      stimmt, stimmt es, stimmt das, richtig, dass, auch, so, aneinander, einander, miteinander, zueinander, insgesamt, gesamt, alle, alles, zusammen, auf dem plan,
      auf dem spielplan, auf dem brett, im spiel, in der ersten edition, aufgedruckt, abgebildet, da, dort, hier, halt, eben, tatsächlich, unmittelbar, eig, dann, vergessen, nun,
      gut, einfach, wohl, ganze, ganzen, gesamte, ja, etwa, vielleicht, echt, bitteschön, ich glaube, ich denke, glaubt, behauptet, meint, ich will wissen, ich möchte wissen, weiß,
      wissen, sagen, verraten, erinnere mich, irgendwie, sofort, übrigens, denn nun, zufällig, davon, dabei, herum, deren, gilt, gelten, in dieser version, betrachtet, er sagt,
      sie sagt
    fr: le, la, les, l, ce, cet, cette, ces, c, ça, cela, il, elle, ils, elles, lui, leur, leurs, son, sa, ses, se, s, t, y, est-ce que, est-ce qu, esque, eske, svp, stp,
      s'il vous plaît, s'il te plaît, merci, salut, bonjour, bon, ok, euh, attends, alors, donc, juste, vraiment, bien, exactement, directement, au juste, au fait, petite, rapide,
      question, dis, dis-moi, dites-moi, dis-nous, dis-moi si, sais-tu si, tu sais si, savoir si, montre, montre-moi, affiche, donne-moi, liste, rappelle, rappelle-moi, rappel,
      sais-tu, tu sais, peux-tu, tu, vous, oui ou non, ou pas, ou non, n'est-ce pas, vrai, aussi, entre eux, entre elles, l'un de l'autre, au total, en tout, total, tous, toutes,
      tout, sur le plateau, dans la partie, dans cette partie, première édition, imprimé, là, ici, hein, du coup, en fait, réellement, précisément, toute, seul, seule, ben, bah,
      quand même, par hasard, peut-être, je crois, je pense, prétend, affirme, je veux savoir, je voudrais savoir, me dire, nous dire, dire, dis donc, franchement, effectivement,
      comme, en gros, d'ailleurs, tout de suite, considéré, considérée, considérés, considérées, dans cette version, type de, genre de, il dit, elle dit
  do:
    en: do, does
  all:
    en: all, whole, entire, everything, everyone
    de: alle, alles, ganze, ganzen, gesamte
    fr: tous, toutes, tout, toute
  one:
    en: one, single
    fr: seul, seule
  on-board:
    en: on the map, on the board
    de: auf dem plan, auf dem spielplan, auf dem brett
    fr: sur le plateau
  be:
    en: is, are, am, re, s, isnt, arent, whats, whos, wheres, stand, stands, standing, sit, sits, sitting, lie, lies, lying, located, situated, count as, counts as
    de: ist, sind, bin, sei, liegt, liegen, steht, stehen, stehe, sitzt, befindet, befinden, gilt als, zählt als, beträgt, lautet, lauten, isn
    fr: est, sont, suis, sommes, trouve, trouvent, situé, située, siège, assis, s'élève
  have:
    en: has, have, got, ve, having, hasnt, havent, contain, contains, possess, possesses
    de: hat, haben, habe, hab, hast, habt, enthält, verfügt, verfügt über, hats
    fr: a, ai, as, ont, avons, avez, avoir, dispose, disposent, contient, comporte
  exist:
    en: there, theres
    de: gibt, gibts
    fr: y a, ya, existe
  any:
    en: a, an, any, some, anything
    de: ein, eine, einen, einem, einer, irgendein, irgendeine, ne, nen, etwas, irgendwas, irgendwelche
    fr: un, une, des, quelque chose
  now:
    en: now, right now, currently, current, at the moment, atm, at present, presently, already, yet, so far, this round, this turn, today, as it stands
    de: jetzt, gerade, grad, grade, aktuell, aktuelle, derzeit, momentan, zurzeit, zur zeit, im moment, schon, bereits, bisher, bislang, diese runde, in dieser runde, inzwischen
    fr: maintenant, actuellement, actuel, actuelle, en ce moment, déjà, ce tour, ce tour-ci, pour l'instant, à présent, pour le moment, jusqu'ici, en cours
  me:
    en: i, me, my, mine, im, ive
    de: ich, mich, mir, mein, meine, meinen, meinem, meiner
    fr: je, j, me, m, moi, mon, ma, mes
  we:
    en: we, us, our, ours
    de: wir, man, uns, unser, unsere, unseren, unserem, unserer
    fr: "on, nous, notre, nos"
  from:
    en: from, out of, off, starting from, starting in
    de: von, vom, aus, ab
    fr: de, du, des, d, depuis, à partir de, en partant de
  out:
    de: aus
  to:
    en: to, into, onto, towards, toward, till, until, against, over to, across to, up to, down to
    de: nach, zu, zum, zur, bis, gegen, ins, auf, rüber, hin, ans
    fr: à, au, aux, vers, sur, jusqu, jusque, contre
  against:
    en: against
    de: gegen
    fr: contre
  with:
    en: with, using, by
    de: mit, per, durch
    fr: avec, par
  in:
    en: in, on, at, of, for, inside, within, about
    de: in, im, an, am, auf, bei, beim, für, fürs, drauf, drin, über, ans, übers
    fr: en, dans, pour, chez, dessus, à, au, aux, sur, de, du, des, d

  # Each question says which of these it can bear.
  what:
    en: what, whats, wat, wot, which, wich
    de: was, welche, welcher, welches, welchem, welchen, woran, wofür, wozu, was für
    fr: que, qu, quoi, quel, quelle, quels, quelles, lequel, laquelle, lesquels, lesquelles, qu'est-ce que, qu'est-ce qu, qu'est-ce qui, koi
  who:
    en: who, whos, whose, whom, which player, what player, anyone, anybody, someone, somebody
    de: wer, wem, wen, wessen, welcher spieler, jemand
    fr: qui, qui est-ce qui, quel joueur, quelqu'un, ki
  subject:  # shows that the question word is the one who acts
    de: wer, können
  whence:
    en: from where, where from
    de: woher, von wo
    fr: d'où, depuis où
  where:
    en: where, from where, where from, wheres, whereabouts
    de: wo, wohin, woher, von wo
    fr: où, d'où, depuis où
  when:
    en: when, how soon, how long
    de: wann, wie lange, wie bald
    fr: quand, dans combien de temps
  why:
    en: why, how come, whys, what stops, what prevents, what keeps, what blocks, what is stopping, whats stopping, what is wrong with
    de: warum, wieso, weshalb, was hindert, was verhindert, was spricht gegen
    fr: pourquoi, pk, pq, qu'est-ce qui empêche
  how:
    en: how, hows
    de: wie
    fr: comment
  many:
    en: how many, how much, number of, no of, amount, count, many, how high, how big, how large, size, level, value, worth, what number, number, how many more
    de: wie viele, wie viel, wie vielen, wieviel, wieviele, wievielen, wv, anzahl, zahl, wie hoch, wie groß, größe, stufe, wert, stand, level, wievielte, wievielten
    fr: combien, cb, cmb, nombre, nb, quantité, niveau, valeur, vaut, taille, compte, ça fait combien
  far:
    en: how far, how close, how near, distance, gap, away, apart, far, lead, ahead of, separate, separates, close, near, closeness, difference, buffer, margin, far off, how far off
    de: wie weit, wie nah, wie nahe, abstand, entfernung, entfernt, distanz, weg, vorsprung, trennen, trennt, nah, nahe, dicht, puffer
    fr: distance, écart, loin, avance, sépare, séparent, éloigné, près, proche, marge
  can:
    en: can, could, may, able, be able, possible, allowed, be allowed, legal, permitted, cant, cannot, couldnt, ok to, way, a way, would, manage, reachable, attackable, accessible,
      raidable, in range, in reach, within reach, capable, permissible, valid, doable, feasible, option, entitled, let me, let us, lets me, it let me, striking distance, options,
      allow, allows
    de: kann, können, könnte, könnten, darf, dürfen, dürfte, möglich, erlaubt, lässt, schafft, schaffe, geht es, geht das, erreichbar, angreifbar, reichweite, zulässig, machbar,
      möglichkeit, geht, ginge, kannst, darfst, imstande, in der lage
    fr: peut, peux, puis, peuvent, pouvons, pourrait, pourrais, possible, droit, autorisé, permis, moyen, capable, accessible, atteignable, attaquable, portée, faisable,
      possibilité, légal, pouvez, pourraient, en mesure
  passive:
    en: be, been, being, attacked, reached, raided, supported, reachable, attackable, accessible, raidable, range, in reach, within reach, invaded, entered, in range
    de: werden, wird, worden, angegriffen, erreichbar, angreifbar, reichweite, geplündert
    fr: être, été, se faire, accessible, atteignable, attaquable, portée, soutenu, soutenue
  get:
    en: get, gets, give, gives, provide, provides, yield, yields, receive, receives, offer, offers, produce, bring, brings, add, adds
    de: bekommt, bekomme, bekommen, kriegt, kriege, erhält, erhalten, erhalte, bringt, bringen, liefert, gibt, bietet
    fr: donne, donnent, rapporte, rapportent, fournit, apporte, reçoit, recevoir, obtient, obtenir, offre
  hold:
    en: hold, holds, holding, holder, own, owns, owner, control, controls, controlling, in control, belong, belongs, occupy, occupies, ruler, rules, whose, possession, keeps,
      keeping, carries, wields
    de: hält, halten, halte, gehört, gehören, besitzt, besitzen, besitzer, besitz, kontrolliert, kontrollieren, kontrolliere, kontrolle, besetzt, beherrscht, herrscht, inhaber,
      wessen, verwahrt, innehat, herr, eigentümer
    fr: tient, tiennent, détient, détenteur, possède, possèdent, contrôle, contrôlent, appartient, occupe, occupent, propriétaire, règne, garde, gardent, maître, dirige
  held:
    en: held, owned, controlled, occupied, taken
    de: gehalten, besetzt
    fr: tenu, tenue, détenu, détenue, occupé, occupée
  left:
    en: left, still, remain, remains, remaining, available, unused, unplayed, unspent, in hand, hand, in his hand, in their hand, on hand, open, usable, playable, around,
      how many more
    de: noch, übrig, verbleiben, verbleibend, bleibt, bleiben, verfügbar, zur verfügung, unbenutzt, ungespielt, hand, handkarten, restliche, offen, spielbar, über, restkarten,
      restlich
    fr: reste, restent, restant, restante, encore, toujours, disponible, dispo, main, en main, inutilisé, jouable
  spent:
    en: spent, used, used up, played, discarded, discard, discards, discard pile, gone, burnt, burned, out of hand, thrown away, exhausted
    de: gespielt, ausgespielt, benutzt, verbraucht, verwendet, genutzt, eingesetzt, abgelegt, abgeworfen, ablage, ablagestapel, weg, raus, verspielt, verbrannt, aufgebraucht
    fr: joué, jouée, joués, jouées, utilisé, utilisée, utilisés, utilisées, défausse, défaussée, défaussées, dépensé, servi, sortie, sorties, grillé, grillée, cramé, cramée,
      épuisé, épuisée
  use:
    en: use, play, place, put, put down, lay, spend
    de: spielen, ausspielen, benutzen, nutzen, verwenden, einsetzen, legen, setzen, platzieren, ausgeben
    fr: jouer, utiliser, poser, placer, mettre, dépenser
  does:
    en: ability, abilities, effect, effects, text, say, says, mean, means, meaning, work, works, explain, describe, info, information, details, stats, special,
      good for, for what, happens, happen, deal, thing, rule, rules, skill, function, purpose, about
    de: fähigkeit, sonderfähigkeit, effekt, wirkung, text, macht, machen, tut, bewirkt, bedeutet, bedeutung, funktioniert, erkläre, erklär, erklärung, info, infos, werte,
      passiert, geschieht, regel, regeln, eigenschaft, nutzt, nützt, besonderes, funktion
    fr: capacité, effet, texte, fait, font, faire, dit, signifie, veut dire, fonctionne, explique, info, infos, sert, passe, arrive, règle, règles, spécial, aptitude, utilité
  need:
    en: need, needs, needed, require, requires, required, must, have to, has to, take, takes, cost, costs, price, pay
    de: braucht, brauchen, brauche, benötigt, benötigen, muss, müssen, nötig, kostet, kosten, preis, zahlen, bezahlen
    fr: besoin, faut, doit, dois, nécessaire, coûte, coût, prix, payer, demande
  card:
    en: card, cards
    de: karte, karten, handkarten, restkarten
    fr: carte, cartes
  token:
    en: token, tokens, marker, markers, chip, chips, counter, counters, points, point
    de: marker, marke, marken, spielmarke, spielmarken, plättchen, chip, chips, punkte, punkt
    fr: jeton, jetons, pion, pions, marqueur, points, point
  symbol:
    en: icon, icons, symbol, symbols
    de: symbol, symbole, zeichen, icon, icons
    fr: icône, icônes, symbole, symboles
  space:
    en: space, spaces, spot, position, place, rank, step, steps, square, squares, field, fields
    de: feld, felder, feldern, platz, position, rang, stelle, schritt, schritte
    fr: case, cases, place, position, rang, de pas, étape
  track:
    en: track, tracks, line, lines, path, order
    de: leiste, leisten, linie, pfad, laufleiste, reihenfolge, reihe
    fr: piste, pistes, ligne, lignes, échelle, classement
  ranking:
    en: order, ranking, standings
    de: reihenfolge, rangfolge
    fr: classement, ordre
  turn:
    en: turn, go, active, active player, current player, up, playing, goes, plays, move
    de: dran, am zug, zug, an der reihe, aktiv, aktiver spieler, spielt
    fr: tour, actif, joueur actif, de jouer, joue
  first:
    en: first, 1st, top, highest, leads, leading, in the lead, ahead
    de: erste, erster, ersten, vorne, vorn, oben, führt, höchste
    fr: premier, première, 1er, en tête, mène
  last:
    en: last, bottom, lowest, final
    de: letzte, letzter, letzten, letztes, hinten, unten
    fr: dernier, dernière
  next:
    en: next, upcoming, coming, comes, come, coming up, up next
    de: nächste, nächstes, nächsten, nächster, als nächstes, kommt, kommende, folgt
    fr: prochain, prochaine, suivant, suivante, vient, arrive, ensuite
  most:
    en: most
    de: meisten, meiste
    fr: le plus, la plus
  between:
    en: between
    de: zwischen
    fr: entre
  and:
    en: and
    de: und
    fr: et
  or:
    en: or
    de: oder
    fr: ou
  but:
    en: but
    de: aber
    fr: mais
  number:
    en: two, three, four, five, six, seven, eight, nine, ten, zero
    de: zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, null
    fr: deux, trois, quatre, cinq, six, sept, huit, neuf, dix, zéro
  past:
    en: did, was, were, had, didnt, wasnt, werent, marched, moved, mustered
    de: war, waren, hatte, hatten, wurde, wurden, gehörte, hielt, stand, trug
    fr: était, étaient, avait, avaient, contrôlait, tenait, portait

  # A word under `not` negates, whatever else it is under.
  not:
    en: not, no, never, none, nobody, no one, cant, cannot, couldnt, dont, doesnt, didnt, isnt, arent, wasnt, werent, hasnt, havent, wont, wouldnt, unable, impossible, neither,
      nor, non, illegal, forbidden, wrong, false, untrue, incorrect
    de: nicht, nich, net, kein, keine, keinen, keiner, keinem, nie, niemals, niemand, nichts, unmöglich, weder, verboten, falsch, unwahr
    fr: ne, n, pas, jamais, aucun, aucune, personne, rien, impossible, ni, non, interdit, faux
  # So do these, except in a move: "is he out of the game?"
  outside:
    en: out of, off
  # No question bears these: they ask about some other position, or for more than one answer.
  beyond:
    en: if, suppose, supposing, assume, assuming, imagine, hypothetically, theory, theoretically, unless, provided, once, after, afterwards, before, earlier, previously, previous,
      formerly, ago, originally, initially, start, starts, starting, beginning, setup, end, later, will, ll, going to, should, shall, ever, always, normally, usually, generally,
      more, less, fewer, than, least, at least, at most, only, both, either, same, common, shared, other, another, except, but, without, instead, via, through, twice, every,
      each, max, maximum, minimum, second, 2nd, edition, expansion, variant, overlay, players, player game, next round, next turn, last round, last turn, because, versus, vs, best, safely
    de: wenn, falls, angenommen, sofern, theoretisch, hätte, wäre, würde, nachdem, danach, bevor, vorher, zuvor, früher, ursprünglich, anfangs, anfang, beginn, start, aufbau, ende,
      später, soll, sollte, immer, normalerweise, mehr, weniger, als, mindestens, höchstens, nur, bloß, beide, gleiche, gemeinsame, andere, außer, aber, ohne, statt, zweimal, jede, jeder,
      maximal, zweite, zweiten, edition, erweiterung, variante, auflage, spielern, nächste runde, letzte runde, weil, beste
    fr: si, supposons, imaginons, théorie, aurait, serait, sera, aura, pourra, après, avant, auparavant, précédent, début, départ, fin, plus tard, devrait, normalement, plus, moins,
      au moins, seulement, même, commun, autre, sauf, mais, sans, via, deux fois, chaque, maximum, seconde, deuxième, édition, extension, variante, joueurs, prochain tour,
      tour prochain, tour dernier, parce, meilleur
