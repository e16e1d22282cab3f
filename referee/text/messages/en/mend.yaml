mend.change: Changing “{line}”
mend.insert: Inserting before “{line}”
mend.remove: Removing “{line}”
mend.change.button: Change
mend.insert.button: Insert before
mend.remove.button: Remove
mend.hint: The later entries are kept.
mend.title: 'The past: {chapter}'
mend.back: Step back
mend.give-up: Give up
mend.continue: Continue
mend.go-on: That is all
mend.decide: Decide
mend.stop.change: Enter what happened instead of “{line}”
mend.stop.insert: Enter what happened before “{line}”
mend.stop.question: This question now comes before “{line}”
mend.stop.conflict: Waiting at “{line}”
mend.conflict: A later entry no longer fits
mend.keep: Keep it
mend.keep.hint: It happened like that
mend.drop: Drop it
mend.drop-all:
  one: Drop it, with the entry that depends on it
  other: Drop it, with the {count} entries that depend on it
mend.drift: 'It was entered for: {was}. Now it would count for: {now}.'
mend.cancels: This correction would overwrite what you have just mended.
mend.half-done: A mend is half done. {purpose}
mend.overtaken: The line that you were mending has been undone.
mend.differences: Now on the tablet
mend.removed: 'Dropped: {line}'
mend.unneeded: 'No longer needed: {line}'
mend.misfit: 'No longer fits: {line}'
mend.choose-again:
  one: After that change, {seats} must choose again.
  other: After that change, {seats} must choose again.
mend.choose-again.you: The table has put something right, and your choice no longer fits. Please choose again.
mend.mark.changed: Changed later
mend.mark.inserted: Entered late
mend.mark.added: Added to close the step
mend.mark.mended: Mend
story.mended.change: Changed “{line}”
story.mended.insert: 'Entered late: “{line}”'
story.mended.remove: Removed “{line}”
trouble.mend-among-secrets: Secret choices wait here, so nothing can be entered at this point until they are revealed.
ui.log.line: Line {number}
mend.first: Something else happened first
mend.unchanged: That is what was entered before, so nothing has changed.
