// Written by sequence-fit. Do not edit.
86, 95, 107, 125, 144, 174, 210, 255, 324, 429, 875
