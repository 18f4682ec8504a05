#include "cli/completion.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "formats/lesson_file.hpp"
#include "formats/machines/machine_file.hpp"
#include "machine/keys.hpp"
#include "machine/machine.hpp"
#include "topology/families.hpp"
#include "traffic/benchmarks.hpp"

namespace linkjam {
namespace {

using Words = std::vector<std::string>;

Words machines() {
  Words names = shipped_machines();
  for (const Family& family : families()) {
    if (!family.example.empty()) {
      names.emplace_back(family.example);
    }
  }
  return names;
}

// As --set takes them: those of the fabric without their prefix.
Words keys(bool with_options) {
  Words names = with_options ? names_in(request_options()) : Words{};
  std::ranges::for_each(names, [](std::string& name) { name += "="; });
  const auto add = [&](const ParameterList& parameters) {
    for (const Parameter& each : parameters) {
      if (each.name.find('*') == std::string_view::npos) {
        names.push_back(replaced(std::string(each.name), "fabric.", "") + "=");
      }
    }
  };
  add(machine_parameters({}));
  std::ranges::for_each(families(), add, &Family::parameters);
  return names;
}

Words values_of(const Option& option) {
  const std::string_view kind = option.is_positional() ? option.name : option.placeholder;
  if (kind == "MACHINE" || kind == "NETWORK") {
    return machines();
  }
  if (kind == "BENCHMARK") {
    return names_in(benchmarks());
  }
  if (kind == "LESSON") {
    return names_in(shipped_lessons());
  }
  if (kind.starts_with("KEY=")) {
    return keys(option.name == "--vary");
  }
  Words choices = option.name == "--placement" ? names_in(placement_policies()) : split(kind, "|");
  std::erase_if(choices, [](const std::string& each) {
    return std::islower(static_cast<unsigned char>(each[0])) == 0;
  });
  return choices;
}

// The option that the last word is a value of. Null if there is none.
const Option* option_being_given(const Command& command, const Words& words) {
  const Option* open = nullptr;
  std::size_t positionals = 0;
  for (const std::string& word : std::span(words).subspan(1, words.size() - 2)) {
    if (word.starts_with("--")) {
      const auto named = std::ranges::find(command.options, word, &Option::name);
      open = named == command.options.end() || named->takes == Option::Takes::nothing ? nullptr : &*named;
    } else if (open == nullptr) {
      ++positionals;
    } else if (open->takes != Option::Takes::several) {
      open = nullptr;
    }
  }
  for (const Option& each : command.options) {
    if (open == nullptr && each.is_positional() &&
        (each.takes == Option::Takes::several || positionals-- == 0)) {
      open = &each;
    }
  }
  return open;
}

Words candidates(const Command& command, const Words& words) {
  if (std::find(words.begin(), words.end() - 1, "--") != words.end() - 1) {
    return {};  // a user's program, and its arguments
  }
  if (words.back().starts_with('-')) {
    Words names = names_in(command.options);
    names.emplace_back("--help");
    return names;
  }
  const Option* option = option_being_given(command, words);
  return option == nullptr ? Words{} : values_of(*option);
}

}  // namespace

std::string completions(const std::vector<Command>& commands, const std::vector<std::string>& words) {
  if (words.empty()) {
    return "";
  }
  Words all;
  if (words.size() == 1 || (words.size() == 2 && words[0] == "help")) {
    all = names_in(commands);
    all.insert(all.end(), {"help", "--help", "--version"});
  } else if (const auto command = std::ranges::find(commands, words[0], &Command::name);
             command != commands.end()) {
    all = candidates(*command, words);
  }
  std::string lines;
  for (const std::string& each : std::set(all.begin(), all.end())) {
    lines += each.starts_with(words.back()) && (!words.back().empty() || each[0] != '-') ? each + "\n" : "";
  }
  return lines;
}

}  // namespace linkjam
