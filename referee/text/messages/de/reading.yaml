reading.at-line: "Zeile {line}: {cause}"
reading.at-place: "Bei {place}: {cause}"
reading.at-line-and-place: "Zeile {line}, bei {place}: {cause}"

reading.empty: Die Datei ist leer.
reading.not-text: Das ist keine Textdatei. Erwartet wird YAML oder JSON in UTF-8, UTF-16 oder Windows-1252.
reading.syntax: "Das ist kein gültiges YAML oder JSON: {problem}."
reading.syntax-since: "Das ist kein gültiges YAML oder JSON: {problem}, im Abschnitt ab Zeile {line}."
reading.tab: Diese Zeile ist mit einem Tabulator eingerückt, andere mit Leerzeichen. Verwende Leerzeichen.
reading.several-documents: Hier beginnt ein zweites Dokument. Jedes braucht eine eigene Datei.
reading.tag: "Das YAML-Tag „{tag}“ ist nicht erlaubt. Ist das Text, setze ihn in Anführungszeichen."
reading.unknown-alias: "Vor dem Alias „*{alias}“ steht kein abgeschlossener Anker. Ist das Text, setze ihn in Anführungszeichen."
reading.odd-key: Ein Schlüssel muss ein einfacher Name sein, keine Liste, keine Zuordnung und kein Alias.
reading.odd-merge: Mit „<<“ lassen sich nur Zuordnungen zusammenführen.
reading.no-value: "„{key}“ hat keinen Wert. Schreibe „{key}: Wert“."
reading.empty-values:
  one: "{names} ist leer. Schreibe „null“, um den Wert zu entfernen, oder lösche die Zeile, um ihn zu behalten."
  other: "{names} sind leer. Schreibe „null“, um einen Wert zu entfernen, oder lösche seine Zeile, um ihn zu behalten."
reading.more: "{count} weitere"
reading.duplicate: "Doppelter Schlüssel: „{key}“ kommt zweimal vor."

reading.too-large: "Die Datei ist zu groß. Erlaubt sind {megabytes} MB."
reading.too-many-lines: "Die Datei hat zu viele Zeilen. Erlaubt sind {limit}."
reading.too-deep: "Die Datei ist zu tief verschachtelt. Erlaubt sind {limit} Ebenen."
reading.too-many-values: "Die Datei enthält zu viele Werte. Erlaubt sind {limit}."
reading.too-many-aliases: "Die YAML-Aliasse stehen für zu viel. Erlaubt sind {limit} Aliasse und insgesamt {values} Werte."
reading.text-too-long: "Dieser Text ist zu lang. Erlaubt sind {limit} Zeichen."
reading.name-too-long: "Dieser Name hat {length} Zeichen. Erlaubt sind {limit}."
reading.number-too-long: "Die Zahl {value} ist zu groß."
reading.too-many-items: "Diese Liste hat {length} Einträge. Erlaubt sind {limit}."

reading.expected.whole: "Erwartet: eine ganze Zahl. Gefunden: {found}."
reading.expected.at-least: "Erwartet: eine ganze Zahl ab {least}. Gefunden: {found}."
reading.expected.at-most: "Erwartet: eine ganze Zahl bis {most}. Gefunden: {found}."
reading.expected.truth: "Erwartet: true oder false. Gefunden: {found}."
reading.expected.text: "Erwartet: ein Name oder Text. Gefunden: {found}."
reading.expected.choice: "Erwartet: einer der Werte {choices}. Gefunden: {found}."
reading.expected.mapping: "Erwartet: Felder der Form „Name: Wert“. Gefunden: {found}."
reading.found.value: "„{value}“"
reading.found.list: eine Liste
reading.found.mapping: eine Gruppe von Feldern
reading.found.nothing: nichts

reading.missing: "Das Feld „{field}“ fehlt."
reading.missing-choice: "Das Feld „{field}“ fehlt. Möglich sind: {choices}."
reading.unknown-field: "Unbekanntes Feld „{value}“. {hint}"
reading.unknown-value: "Unbekannter Wert „{value}“. {hint}"
reading.hint.nearest: "Ist „{nearest}“ gemeint?"
reading.hint.nearest-of: "Ist „{nearest}“ gemeint? Möglich sind: {choices}."
reading.hint.none: Hier wird nichts erwartet.
reading.ambiguous: "„{value}“ ist mehrdeutig. Schreibe einen dieser Werte: {choices}."
reading.invalid: "Das passt nicht: {cause}"
