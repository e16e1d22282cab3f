reading.at-line: "Ligne {line} : {cause}"
reading.at-place: "Dans {place} : {cause}"
reading.at-line-and-place: "Ligne {line}, dans {place} : {cause}"

reading.empty: Le fichier est vide.
reading.not-text: Ce n'est pas un fichier texte. Il faut du YAML ou du JSON en UTF-8, UTF-16 ou Windows-1252.
reading.syntax: "Ce n'est pas du YAML ou du JSON valide : {problem}."
reading.syntax-since: "Ce n'est pas du YAML ou du JSON valide : {problem}, dans le passage qui commence ligne {line}."
reading.tab: Cette ligne est indentée par une tabulation, et d'autres par des espaces. Utilisez des espaces.
reading.several-documents: Un second document commence ici. Mettez chacun dans son propre fichier.
reading.tag: La balise YAML « {tag} » est interdite. Si c'est du texte, mettez-le entre guillemets droits.
reading.unknown-alias: Aucune ancre complète ne précède l'alias « *{alias} ». Si c'est du texte, mettez-le entre guillemets droits.
reading.odd-key: Une clé doit être un simple nom, pas une liste, un groupe de champs ou un alias.
reading.odd-merge: Seuls des groupes de champs se fusionnent avec « << ».
reading.no-value: "« {key} » n'a pas de valeur. Écrivez « {key}: valeur »."
reading.empty-values:
  one: "{names} est vide. Écrivez « null » pour retirer la valeur, ou effacez la ligne pour la garder."
  other: "{names} sont vides. Écrivez « null » pour retirer une valeur, ou effacez sa ligne pour la garder."
reading.more: {one: "{count} autre", other: "{count} autres"}
reading.duplicate: "Clé en double : « {key} » figure deux fois."

reading.too-large: Le fichier est trop gros. La limite est de {megabytes} Mo.
reading.too-many-lines: Le fichier a trop de lignes. La limite est de {limit}.
reading.too-deep: Le fichier est trop imbriqué. La limite est de {limit} niveaux.
reading.too-many-values: Le fichier contient trop de valeurs. La limite est de {limit}.
reading.too-many-aliases: Les alias YAML représentent trop de données. La limite est de {limit} alias et de {values} valeurs en tout.
reading.text-too-long: Ce texte est trop long. La limite est de {limit} caractères.
reading.name-too-long: Ce nom a {length} caractères. La limite est de {limit}.
reading.number-too-long: Le nombre {value} est trop grand.
reading.too-many-items: Cette liste a {length} éléments. La limite est de {limit}.

reading.expected.whole: "Il faut un nombre entier. Trouvé : {found}."
reading.expected.at-least: "Il faut un entier supérieur ou égal à {least}. Trouvé : {found}."
reading.expected.at-most: "Il faut un entier inférieur ou égal à {most}. Trouvé : {found}."
reading.expected.truth: "Il faut true ou false. Trouvé : {found}."
reading.expected.text: "Il faut un nom ou un texte. Trouvé : {found}."
reading.expected.choice: "Il faut une valeur parmi {choices}. Trouvé : {found}."
reading.expected.mapping: "Il faut des champs, sous la forme « nom: valeur ». Trouvé : {found}."
reading.found.value: « {value} »
reading.found.list: une liste
reading.found.mapping: un groupe de champs
reading.found.nothing: rien

reading.missing: Il manque le champ « {field} ».
reading.missing-choice: "Il manque le champ « {field} ». Valeurs possibles : {choices}."
reading.unknown-field: "Champ inconnu : « {value} ». {hint}"
reading.unknown-value: "Valeur inconnue : « {value} ». {hint}"
reading.hint.nearest: Vouliez-vous dire « {nearest} » ?
reading.hint.nearest-of: "Vouliez-vous dire « {nearest} » ? Valeurs possibles : {choices}."
reading.hint.none: Rien n'est attendu ici.
reading.ambiguous: « {value} » peut désigner plusieurs choses. Choisissez parmi {choices}.
reading.invalid: "Cela ne convient pas : {cause}"
