# CMake has no file of its own for this platform before 3.31, and needs none.
