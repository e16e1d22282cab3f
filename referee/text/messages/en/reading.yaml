reading.at-line: "Line {line}: {cause}"
reading.at-place: "At {place}: {cause}"
reading.at-line-and-place: "Line {line}, at {place}: {cause}"

reading.empty: The file is empty.
reading.not-text: This is not a text file. Expected YAML or JSON in UTF-8, UTF-16 or Windows-1252.
reading.syntax: "This is not valid YAML or JSON: {problem}."
reading.syntax-since: "This is not valid YAML or JSON: {problem}, in the part that begins on line {line}."
reading.tab: This line is indented with a tab, and others with spaces. Use spaces.
reading.several-documents: A second document begins here. Give each its own file.
reading.tag: The YAML tag “{tag}” is not allowed. If this is text, put it in quotes.
reading.unknown-alias: The alias “*{alias}” has no finished anchor before it. If this is text, put it in quotes.
reading.odd-key: A key must be a plain name, not a list, a mapping or an alias.
reading.odd-merge: Only mappings can be merged with “<<”.
reading.no-value: "“{key}” has no value. Write it as “{key}: value”."
reading.empty-values:
  one: "{names} is empty. Write “null” to remove the value, or drop the line to keep it."
  other: "{names} are empty. Write “null” to remove a value, or drop its line to keep it."
reading.more: "{count} more"
reading.duplicate: "Duplicate key: “{key}” is given twice."

reading.too-large: The file is too large. The limit is {megabytes} MB.
reading.too-many-lines: The file has too many lines. The limit is {limit}.
reading.too-deep: The file is nested too deeply. The limit is {limit} levels.
reading.too-many-values: The file holds too many values. The limit is {limit}.
reading.too-many-aliases: The YAML aliases stand for too much. The limit is {limit} aliases, and {values} values in all.
reading.text-too-long: This text is too long. The limit is {limit} characters.
reading.name-too-long: This name has {length} characters. The limit is {limit}.
reading.number-too-long: The number {value} is too large.
reading.too-many-items: This list has {length} items. The limit is {limit}.

reading.expected.whole: Expected a whole number, but found {found}.
reading.expected.at-least: Expected a whole number of {least} or more, but found {found}.
reading.expected.at-most: Expected a whole number of at most {most}, but found {found}.
reading.expected.truth: Expected true or false, but found {found}.
reading.expected.text: Expected a name or a text, but found {found}.
reading.expected.choice: Expected one of {choices}, but found {found}.
reading.expected.mapping: "Expected fields, written as “name: value”, but found {found}."
reading.found.value: “{value}”
reading.found.list: a list
reading.found.mapping: a group of fields
reading.found.nothing: nothing

reading.missing: The field “{field}” is missing.
reading.missing-choice: The field “{field}” is missing. Expected one of {choices}.
reading.unknown-field: Unknown field “{value}”. {hint}
reading.unknown-value: Unknown value “{value}”. {hint}
reading.hint.nearest: Did you mean “{nearest}”?
reading.hint.nearest-of: Did you mean “{nearest}”? Expected one of {choices}.
reading.hint.none: Nothing is expected here.
reading.ambiguous: "“{value}” can mean more than one thing. Write one of {choices}."
reading.invalid: "This does not fit: {cause}"
