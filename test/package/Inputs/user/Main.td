include "Tally.td"
