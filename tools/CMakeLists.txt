add_subdirectory(table)
