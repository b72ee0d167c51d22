sequence_library(sequence_opponent SOURCES opponent.cc PRIVATE sequence_api)
add_library(sequence::opponent ALIAS sequence_opponent)

# Its users see the one public header and nothing else of the tree.
set_target_properties(sequence_opponent PROPERTIES
  EXPORT_NAME opponent INTERFACE_INCLUDE_DIRECTORIES "" INTERFACE_COMPILE_FEATURES cxx_std_17)
cmake_path(SET public NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../include)
target_sources(sequence_opponent PUBLIC FILE_SET HEADERS BASE_DIRS ${public} FILES ${public}/sequence/opponent.h)
