"""What the games say: rules, symbols and components, as schema-checked YAML."""
