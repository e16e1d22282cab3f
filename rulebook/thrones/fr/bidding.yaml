thrones.bidding.bid:
  title: Comment miser
  text: >-
    Chaque maison cache dans son poing autant de pions Pouvoir disponibles qu'elle veut, d'aucun à tous, et l'on
    ouvre ensemble. Tout pion misé va à la réserve, que la mise gagne ou perde. Les pions du plateau ne se misent
    pas.
  words: [enchère, enchérir, mise secrète, poing fermé, parier, payer, remboursé, jetons]
  asks:
    - Récupère-t-on sa mise si on perd l'enchère ?
    - Puis-je miser zéro ?
    - Les enchères sont-elles secrètes ?
    - Puis-je miser les pions posés sur la carte ?
    - Tout le monde paie-t-il ?

thrones.bidding.tracks:
  title: Les enchères pour les pistes
  text: >-
    Retirez tous les marqueurs des trois pistes. Misez pour le Trône de Fer, puis les Fiefs, puis la Cour royale,
    en réglant chaque piste avant la suivante. La plus forte mise prend le premier rang et son insigne, la suivante
    le deuxième, et ainsi de suite.
  words: [influence, positions, classement, trois enchères]
  asks:
    - Dans quel ordre mise-t-on sur les pistes ?
    - Mise-t-on sur les trois pistes à la fois ?
    - Comment attribue-t-on les places ?
    - Est-ce que je garde ma place sans miser ?

thrones.bidding.ties:
  title: Mises à égalité
  text: >-
    Le détenteur du Trône de Fer classe à sa guise les maisons à égalité, la sienne comprise. Pour l'enchère du
    Trône, c'est encore l'ancien détenteur qui tranche ; pour les Fiefs et la Cour royale, c'est le nouveau.
  words: [même mise, ex aequo, égalité aux enchères, départager, ancien roi, nouveau roi]
  asks:
    - Deux joueurs ont misé autant, qui passe devant ?
    - Qui tranche l'égalité pour le Trône lui-même ?
    - Le roi peut-il se favoriser aux enchères ?
    - Et si tout le monde mise zéro ?
