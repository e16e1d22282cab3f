"""The expansions. Each plugs itself in when it is imported; the base rules name none of them."""
