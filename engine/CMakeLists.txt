find_package(absl REQUIRED)

add_subdirectory(rules)
add_subdirectory(eval)
