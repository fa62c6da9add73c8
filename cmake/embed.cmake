# Writes `output`, a source file that defines `function` of platform/embedded.hpp from the TOML files in `folder`.
# Each is cut off where `stop` first stands, if that is given.
function(rollwise_embed folder function output stop)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.toml)
  list(TRANSFORM names REPLACE "\\.toml$" "")
  list(SORT names)
  set(entries "")
  foreach(name IN LISTS names)
    file(READ ${folder}/${name}.toml text)
    if(stop)
      string(FIND "${text}" "${stop}" end)
      string(SUBSTRING "${text}" 0 ${end} text)
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name}.toml)
    string(APPEND entries "    {\"${name}\", R\"toml(${text})toml\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "platform/embedded.hpp"

std::span<const rollwise::impl::EmbeddedFile> rollwise::impl::@function@() {
  static constexpr EmbeddedFile files[] = {
@entries@  };
  return files;
}
]])
endfunction()
