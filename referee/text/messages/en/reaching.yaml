serve.other-codes: "If the tablet cannot connect, open {address} on this computer. It has a code for each address."
serve.loopback-only: Without a table key, Table Referee answers only at localhost or 127.0.0.1. For other devices, start it with --lan. Behind a proxy, set REFEREE_LAN=1.
ui.other-address: If it does not open, try another address
