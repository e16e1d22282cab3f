- id: race.run.stride
  title: The stride
  text: A runner goes no further than his stride in one run.
  source: tests
  evidence: printed
