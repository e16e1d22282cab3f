- id: thrones.consolidate.power
  title: Consolidate Power
  box: base
  source: clash-of-kings
  at: Variante Drei
  evidence: printed
  text: >-
    After the marches, in turn order, each Consolidate Power order still on the board earns 1 power token, plus
    1 for each crown in its area. The number of units there does not matter.
  example: In King's Landing, with two crowns, the order earns 3 power.
  related: [thrones.consolidate.sea, thrones.consolidate.starred, thrones.raid.pillage, thrones.fortification.build]
  words: [CP, crown order, gain power, earn, income, money, collect, farm, tax]
  asks:
    - How much power does consolidate give?
    - How do I get more power tokens?
    - What does the crown order do?
    - Can I consolidate in an area without a crown?
    - Do more units give more power?
    - Can a crown order only be placed where a crown is printed?
    - Does consolidating in a castle give more?

- id: thrones.consolidate.sea
  title: No Consolidate Power at sea
  box: base
  source: rulebook
  at: p. 9
  evidence: reported
  text: >-
    A Consolidate Power order may not be placed in a sea area, not even as a bluff. The other four kinds of order
    may go on land or at sea. A port is not a sea area: ships there may consolidate.
  related: [thrones.consolidate.power, thrones.port.consolidate, thrones.one-time.symbol]
  words: [CP, crown order, ships, boats, fleet, water, ocean]
  asks:
    - Can ships consolidate power?
    - Can I put a crown order in a sea zone?
    - Which orders can a fleet be given?
    - Do boats earn power on the water?
  cases:
    - situation: A house puts Consolidate Power on a fleet at sea, as a bluff.
      ruling: Illegal.
      evidence: reported

- id: thrones.consolidate.starred
  title: The starred Consolidate Power order
  box: base
  source: summaries
  evidence: reported
  text: >-
    In this edition the starred Consolidate Power order does exactly what a plain one does, and it uses up one
    of your stars. It is simply a third token. Mustering with it is a rule of the second edition.
  related: [thrones.consolidate.power, thrones.orders.stars, thrones.setup.edition, thrones.one-time.recruit]
  words: [special consolidate, CP star, CP*, crown with star, muster with order]
  asks:
    - Can I muster with the starred consolidate power?
    - What does the special consolidate order do?
    - Does the star crown give extra power?
    - Can I recruit with CP star?
  cases:
    - situation: A starred Consolidate Power order lies in Winterfell.
      ruling: It earns 2 power, 1 for the order and 1 for the crown. It cannot muster.
      evidence: reported
