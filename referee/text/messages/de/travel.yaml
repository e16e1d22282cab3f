ui.everything: "Alles sichern"
ui.everything.working: "Sicherung läuft"
ui.everything.holds:
  one: "Die Datei enthält {count} Spiel, seine Namen und „Mein Exemplar“."
  other: "Die Datei enthält {count} Spiele, ihre Namen und „Mein Exemplar“."
ui.everything.choices:
  one: "In {count} Spiel warten geheime Entscheidungen. Sie fehlen in der Datei, bleiben hier aber erhalten:"
  other: "In {count} Spielen warten geheime Entscheidungen. Sie fehlen in der Datei, bleiben hier aber erhalten:"
ui.everything.hands:
  one: "Was beim Einpacken abgegeben wurde, fehlt in der Datei. Setzt dieses Spiel auf diesem Gerät fort oder notiert die Handkarten auf Papier:"
  other: "Was beim Einpacken abgegeben wurde, fehlt in der Datei. Setzt diese {count} Spiele auf diesem Gerät fort oder notiert die Handkarten auf Papier:"
ui.everything.left-out:
  one: "{count} Spiel ließ sich nicht sichern:"
  other: "{count} Spiele ließen sich nicht sichern:"
ui.backup.hands: "Was beim Einpacken dieses Spiels abgegeben wurde, steht in keinem Download. Es bleibt auf diesem Gerät."
ui.travel.why: "{name}: {why}"

ui.restore.working: "Sicherung wird geladen"
ui.restore.done: "Die Datei ist gelesen"
ui.restore.nothing-new: "Dieses Spiel habt ihr schon, und die Datei enthält nichts Neues dazu."
ui.restore.known:
  one: "{count} Spiel ist schon hier, ohne Neues."
  other: "{count} Spiele sind schon hier, ohne Neues."
ui.restore.returned:
  one: "{count} Spiel ist schon hier, doch die Datei weiß mehr. Darüber entscheidet ihr gleich."
  other: "{count} Spiele sind schon hier, doch die Datei weiß mehr. Darüber entscheidet ihr gleich."
ui.restore.refused:
  one: "{count} Spiel ließ sich nicht lesen:"
  other: "{count} Spiele ließen sich nicht lesen:"
ui.restore.choices:
  one: "In {count} Spiel warteten geheime Entscheidungen. Tragt sie noch einmal ein:"
  other: "In {count} Spielen warteten geheime Entscheidungen. Tragt sie noch einmal ein:"
ui.restore.hands:
  one: "{count} Spiel war eingepackt. Was dabei abgegeben wurde, liegt nur auf dem Gerät, von dem die Datei stammt:"
  other: "{count} Spiele waren eingepackt. Was dabei abgegeben wurde, liegt nur auf dem Gerät, von dem die Datei stammt:"
ui.restore.deleted:
  one: "{count} steht auf der Startseite bei den gelöschten Spielen und lässt sich dort zurückholen:"
  other: "{count} stehen auf der Startseite bei den gelöschten Spielen und lassen sich dort zurückholen:"
ui.restore.no-games: "Sie enthält keine Spiele."

ui.returned.news:
  zero: "Dieses Spiel habt ihr schon. Die Datei hat keinen neuen Eintrag, ergänzt aber Namen oder ein Ergebnis."
  one: "Dieses Spiel habt ihr schon. Die Datei hat {count} Eintrag, der hier neu ist."
  other: "Dieses Spiel habt ihr schon. Die Datei hat {count} Einträge, die hier neu sind."
ui.returned.continue: "Fortführen"
ui.returned.goes-on: "Das Spiel geht dort weiter, wo die Datei endet."
ui.returned.both-went-on: "Auch hier ging es weiter, also bleibt es, wo es steht. Die Einträge der Datei werden ein zweiter Zweig im Verlauf."
ui.returned.secrets-wait: "Hier warten geheime Entscheidungen, also bleibt es, wo es steht. Die Einträge der Datei werden ein zweiter Zweig im Verlauf."
ui.returned.stays: "Das Neue kommt dazu, und es bleibt, wo es steht."
ui.returned.separate: "Als eigenes Spiel behalten"
ui.returned.separate.hint: "Das Spiel hier bleibt unverändert."
ui.returned.for-all:
  one: "Ebenso für {count} weiteres Spiel"
  other: "Ebenso für {count} weitere Spiele"
ui.returned.hint: "Kein Eintrag geht dabei verloren. Schließt dies, um nichts aus der Datei zu übernehmen."
ui.returned.lost: "Die Datei, um die es ging, liegt dem Schiedsrichter nicht mehr vor. Wählt sie noch einmal."
ui.returned.done: "Für {count} Spiele erledigt. Nichts wurde überschrieben."
ui.continued.goes-on: "Das Spiel steht jetzt dort, wo die Datei endet."
ui.continued.both-went-on: "Beide Zweige bleiben erhalten. Um mit dem der Datei weiterzuspielen, wählt ihn im Verlauf unter den verworfenen Zweigen."
ui.continued.secrets-wait: "Die geheimen Entscheidungen warten weiter. Um stattdessen mit dem Zweig der Datei weiterzuspielen, wählt ihn im Verlauf unter den verworfenen Zweigen."
ui.continued.stays: "Das Neue ist dazugekommen. Das Spiel steht, wo es stand."

trouble.damaged-archive: "Die Datei ist beschädigt oder unvollständig. Versucht es mit einer anderen Kopie."
trouble.archive-too-large: "Eure Spiele passen nicht in eine Datei, die bis zu {megabytes} MB und {games} Spiele haben darf. Sichert einige Spiele einzeln und entfernt sie dann endgültig. Die automatischen Sicherungen enthalten weiterhin alle."
trouble.record-set-up: "Aufbau oder Start des Protokolls wird abgelehnt: {reason} Nichts wurde geladen."
trouble.record-entry: "Eintrag {number} des Protokolls wird abgelehnt ({rule}): {reason} Nichts wurde geladen. Korrigiert den Eintrag in der Datei oder überstimmt dort die Regel."
trouble.record-too-long: "Dieses Protokoll ist ab Eintrag {number} zu lang für ein Spiel. Nichts wurde geladen."
