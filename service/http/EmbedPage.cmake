# cmake -DFOLDER=... -DOUTPUT=page_files.cc -P EmbedPage.cmake
# Writes the source of PageFiles(): each file under FOLDER, plain and gzipped. An empty FOLDER means no page.
# OUTPUT is touched only if it changes.

function(literal_of hex result)
  string(LENGTH "${hex}" digits)
  math(EXPR size "${digits} / 2")
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(${result} "{\"${escaped}\", ${size}}" PARENT_SCOPE)
endfunction()

set(body "return {};")
if(FOLDER)
  if(NOT EXISTS "${FOLDER}/index.html")
    message(FATAL_ERROR "SEQUENCE_PAGE_DIR has no index.html: ${FOLDER}")
  endif()
  set(body "static constexpr PageFile kFiles[] = {\n")
  file(GLOB_RECURSE names RELATIVE "${FOLDER}" "${FOLDER}/*")
  foreach(name IN LISTS names)
    set(path "${FOLDER}/${name}")
    file(SHA256 "${path}" digest)
    string(SUBSTRING "${digest}" 0 16 digest)
    file(READ "${path}" plain HEX)
    file(REAL_PATH "${path}" path)
    file(ARCHIVE_CREATE OUTPUT "${OUTPUT}.gz" PATHS "${path}" FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    # Bytes 4 to 7 are the time of day, which would make every build differ.
    file(READ "${OUTPUT}.gz" head HEX LIMIT 4)
    file(READ "${OUTPUT}.gz" rest HEX OFFSET 8)
    literal_of("${plain}" plain)
    literal_of("${head}00000000${rest}" gzipped)
    string(APPEND body "{R\"(/${name})\", \"${digest}\", ${plain}, ${gzipped}},\n")
  endforeach()
  string(APPEND body "};\nreturn kFiles;")
endif()

file(WRITE "${OUTPUT}.new" "#include \"service/http/page.h\"
namespace sequence::service {
std::span<const PageFile> PageFiles() {\n${body}\n}
}\n")
file(COPY_FILE "${OUTPUT}.new" "${OUTPUT}" ONLY_IF_DIFFERENT)
file(REMOVE "${OUTPUT}.new" "${OUTPUT}.gz")
