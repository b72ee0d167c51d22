add_subdirectory(table)
add_subdirectory(support)
add_subdirectory(trainer)
add_subdirectory(arena)
