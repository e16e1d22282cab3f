from referee.thrones.variant import Variant

VARIANT = Variant()
