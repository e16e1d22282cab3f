"""The questions that lookup answers, each with the cues of `rulebook/thrones/questions.yaml` that ask it."""
