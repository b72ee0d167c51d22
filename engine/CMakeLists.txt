find_package(absl REQUIRED)

# Hidden symbols can be inlined and addressed directly, which position-independent code otherwise forbids.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

add_subdirectory(rules)
add_subdirectory(eval)
add_subdirectory(search)
add_subdirectory(reading)
add_subdirectory(tictactoe)
add_subdirectory(embed)
