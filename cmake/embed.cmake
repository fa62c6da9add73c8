# Writes `output`, a source file that defines `function` of platform/embedded.hpp from the files in `folder` that end in
# `suffix`. A TOML file is cut off where `stop` first stands, if that is given, and any other is taken as
# bytes. If more names follow, only those catalogues are taken so, and of the others just the headings of score sheets.
function(rollwise_embed folder suffix function output stop)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*${suffix})
  list(TRANSFORM names REPLACE "\\${suffix}$" "")
  list(SORT names)
  set(entries "")
  foreach(name IN LISTS names)
    set(path ${folder}/${name}${suffix})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    if(suffix STREQUAL ".toml")
      file(READ ${path} text)
      if(stop)
        string(FIND "${text}" "${stop}" end)
        string(SUBSTRING "${text}" 0 ${end} text)
      endif()
      if(ARGN AND NOT name IN_LIST ARGN)
        string(REGEX MATCH "\\[column\\][^[]*" text "${text}")
      endif()
      string(APPEND entries "    {\"${name}\", R\"toml(${text})toml\"sv},\n")
    else()
      file(READ ${path} digits HEX)
      file(SIZE ${path} size)
      string(REGEX REPLACE "(..)" "\\\\x\\1" text "${digits}")
      string(APPEND entries "    {\"${name}\", {\"${text}\", ${size}}},\n")
    endif()
  endforeach()
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "platform/embedded.hpp"

std::span<const rollwise::impl::EmbeddedFile> rollwise::impl::@function@() {
  // Clang gives up on counting the length of a long text, and this suffix knows it.
  using namespace std::string_view_literals;
  static constexpr EmbeddedFile files[] = {
@entries@  };
  return files;
}
]])
endfunction()
