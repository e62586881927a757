"""Tables of names, sprites and colours, with a row for each thing."""
