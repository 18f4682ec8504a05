#include "cli/manual_page.hpp"

#include "core/format.hpp"
#include "render/assets.hpp"
#include "system/installation.hpp"

namespace linkjam {
namespace {

// A plain "-" would be set as a hyphen, which no shell takes for a minus.
std::string roff(std::string_view text) {
  return "\\&" + replaced(replaced(std::string(text), "\\", "\\e"), "-", "\\-");
}

std::string section_of(const Command& command) {
  std::string usage = "linkjam " + std::string(command.name);
  std::string options;
  for (const Option& option : command.options) {
    const std::string written = std::string(trim(fmt::format("{} {}", option.name, option.placeholder)));
    if (option.is_positional() || option.is_required) {
      const std::string all = option.takes == Option::Takes::several ? written + "..." : written;
      usage += option.is_required ? " " + all : " [" + all + "]";
    }
    options += fmt::format(".TP\n.B {}\n{}\n", roff(written), roff(option.help));
  }
  return fmt::format(".SS {}\n{}.\n{}.PP\nExample:\n.RS\n{}\n.RE\n", roff(usage), roff(command.help), options,
                     roff(command.example));
}

}  // namespace

std::string manual_page(const std::vector<Command>& commands) {
  std::string sections;
  for (const Command& command : commands) {
    sections += section_of(command);
  }
  return replaced(replaced(asset("manual.roff"), "{{version}}", version()), "{{commands}}\n", sections);
}

}  // namespace linkjam
