# Writes OUTPUT, the source file that puts the app in FOLDER into the program. Run it with `cmake -P`.
get_filename_component(work ${OUTPUT} DIRECTORY)
set(work ${work}/app)
file(REMOVE_RECURSE ${work})
if(EXISTS "${FOLDER}/index.html")
  file(COPY ${FOLDER}/ DESTINATION ${work})
  # The same page on a static host offers no live play.
  file(READ ${work}/index.html page)
  string(REPLACE [[name="live-games" content="no"]] [[name="live-games" content="yes"]] page "${page}")
  file(WRITE ${work}/index.html "${page}")
endif()
file(GLOB_RECURSE packed ${work}/*.js ${work}/*.css ${work}/*.wasm)
foreach(path IN LISTS packed)
  file(ARCHIVE_CREATE OUTPUT ${path}.gz PATHS ${path} FORMAT raw COMPRESSION GZip)
endforeach()

file(GLOB_RECURSE names RELATIVE ${work} ${work}/*)
list(LENGTH names count)
set(number 0)
foreach(name IN LISTS names)
  math(EXPR number "${number} + 1")
  file(SIZE ${work}/${name} size)
  string(APPEND bytes "extern \"C\" const char app_file_${number}[];\n"
         "asm(R\"(.pushsection .rodata\napp_file_${number}: .incbin \"${work}/${name}\"\n.popsection)\");\n")
  string(APPEND entries "      {\"${name}\", {app_file_${number}, ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <array>

#include \"server/app_files.hpp\"

${bytes}
std::span<const rollwise::impl::EmbeddedFile> rollwise::impl::server::app_files() {
  static const std::array<EmbeddedFile, ${count}> files{{
${entries}  }};
  return files;
}
")
