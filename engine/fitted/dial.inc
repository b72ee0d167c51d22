// Written by sequence-fit. Do not edit.
935, 901, 856, 800, 740, 660, 576, 484, 371, 239, 0
