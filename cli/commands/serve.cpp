#include <cstdlib>

#include "flags.hpp"
#include "server/app_files.hpp"
#include "server/hub.hpp"
#include "server/network.hpp"
#include "terminal/console.hpp"
#include "terminal/qr_code.hpp"

namespace rollwise::impl::cli {
namespace {

std::string data_folder(const Flags& flags) {
  if (flags.has("data")) return flags.text_at("data");
  if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && *data == '/')
    return std::string(data) + "/rollwise";
  if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0')
    return std::string(home) + "/.local/share/rollwise";
  throw UsageError("cli.serve.needs-data");
}

Exit run_serve(Flags& flags) {
  // The usual port is fixed because a browser keeps its games by address, port included.
  constexpr int usual_port = 8466;
  constexpr int last_port = 65535;
  const server::Site site{flags.whole_at("port", last_port).value_or(usual_port), flags.has("lan"),
                          flags.texts_at("name"), server::app_files()};
  const std::string folder = data_folder(flags);
  server::Hub hub(folder);
  const auto start = [&](int port) {
    std::vector<std::string> links;
    for (const std::string& address : site.is_on_lan ? server::lan_addresses() : std::vector<std::string>())
      links.push_back(fmt::format("http://{}:{}/", address, port));
    print("{}\n", worded("cli.serve.running", fmt::format("http://localhost:{}/", port), folder));
    for (const std::string& link : links)
      print("\n{}{}\n", qr_code(link), worded("cli.serve.on-network", link));
    flush_output();
    if (site.is_on_lan && links.empty()) note(worded("cli.serve.no-network"));
    if (site.files.empty()) note(worded("cli.serve.no-app"));
    return hub.service(links.empty() ? "" : links[0]);
  };
  server::run_site(site, start, [&] { hub.close(); });
}

}  // namespace

Command serve_command() {
  return {"serve",
          run_serve,
          "",
          {"rollwise serve --lan", "rollwise serve --data /var/lib/rollwise --name dice.example.org"},
          {{"--port", "N"}, {"--data", "FOLDER"}, {"--lan"}, many({"--name", "HOST"})}};
}

}  // namespace rollwise::impl::cli
