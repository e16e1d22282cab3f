thrones.cards.hearsay.check: Unconfirmed, and its icons are not known. Check it against your card before you save.
thrones.cards.hearsay.use: Start from this
