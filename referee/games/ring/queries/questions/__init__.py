"""The questions that lookup answers, each with the cues of `rulebook/ring/questions.yaml` that ask it."""
