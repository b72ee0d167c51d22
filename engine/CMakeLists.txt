find_package(absl REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)

# Hidden symbols can be inlined and addressed directly, which position-independent code otherwise forbids.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

add_subdirectory(rules)
add_subdirectory(eval)
add_subdirectory(search)
add_subdirectory(player)
add_subdirectory(reading)
add_subdirectory(tictactoe)
add_subdirectory(embed)
