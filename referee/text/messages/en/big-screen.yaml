big.title: Big screen
big.hint: A television or a spare tablet shows the board, who is awaited and the last entry. It can only watch, and gets no secret.
big.give: Show the code
big.open: Scan the code, or type the address into the television's browser. Several screens can use it.
big.end: Shut out the big screens
big.awaited: Waiting for
big.last: Last entry
big.offline: Reconnecting
countdown.minutes: Countdown on every device, in minutes
countdown.minutes.alone: Countdown, in minutes
countdown.label: {one: "Countdown of {count} minute", other: "Countdown of {count} minutes"}
countdown.stop: Stop
countdown.over: Time is up
