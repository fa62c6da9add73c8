# Writes `output`, a source file that defines shipped_files() from the rule files in `folder`.
function(rollwise_embed_rules folder output)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.toml)
  list(TRANSFORM names REPLACE "\\.toml$" "")
  list(SORT names)
  set(entries "")
  foreach(name IN LISTS names)
    file(READ ${folder}/${name}.toml text)
    string(APPEND entries "    {\"${name}\", R\"toml(${text})toml\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name}.toml)
  endforeach()
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "formats/rules/shipped.hpp"

std::span<const rollwise::impl::ShippedFile> rollwise::impl::shipped_files() {
  static constexpr ShippedFile files[] = {
@entries@  };
  return files;
}
]])
endfunction()
