// Runs the commands of the manual, page by page, in a folder that starts as a copy of docs/examples.
#include <algorithm>
#include <array>
#include <filesystem>

#include "core/text.hpp"
#include "formats/text_file.hpp"
#include "support/support.hpp"
#include "system/files.hpp"
#include "system/installation.hpp"

namespace linkjam {
namespace {

std::vector<std::string> pages() {
  std::vector<std::string> all = {"README.md", "validation/README.md"};
  for (const std::string& stem : stems_in(data_path("docs"), ".md")) {
    all.push_back("docs/" + stem + ".md");
  }
  return all;
}

// "..." stands for lines that are left out.
void run(const std::string& command, const std::string& shown, const Scratch& scratch) {
  const Finished done = shell(scratch, command);
  INFO(command << "\n" << done.err);
  CHECK(done.succeeded());
  for (const std::string& line : split(shown, "\n")) {
    CHECK_THAT(done.out + "...", Contains(line));
  }
}

// Building and installing are left to tests/ci/installed.
bool sets_up(const std::string& command) {
  return std::ranges::any_of(
      std::array{"scripts/test", "scripts/build", "scripts/package", "cmake ", "sudo "},
      [&](const char* start) { return command.starts_with(start); });
}

// An "sh" block holds commands. A "console" block holds one, after "$ ", and what it prints. A "text" block
// is for elsewhere, such as the reader's cluster. Any other block is a file, if it starts with "# NAME".
int follow_block(const std::string& kind, const std::string& block, const Scratch& scratch) {
  const std::string joined = replaced(block, "\\\n", "");
  const std::size_t first_end = joined.find('\n');
  CHECK(!kind.empty());
  if (kind == "console") {
    run(joined.substr(2, first_end - 2), joined.substr(first_end), scratch);
    return 1;
  }
  if (kind != "sh" && block.starts_with("# ")) {
    scratch.write(block.substr(2, block.find('\n') - 2), block);
  }
  std::vector<std::string> commands = split(kind == "sh" ? joined : "", "\n");
  std::erase_if(commands, sets_up);
  std::ranges::for_each(commands, [&](const std::string& command) { run(command, "", scratch); });
  return static_cast<int>(commands.size());
}

// A command in a sentence or a table is run unless it is a bare name, or has a placeholder such as MACHINE.
int follow_prose(const std::string& prose, const Scratch& scratch) {
  const auto is_placeholder = [](const std::string& word) { return std::isupper(word[0]) != 0; };
  int commands = 0;
  for (std::size_t at = prose.find("`linkjam "); at != std::string::npos;
       at = prose.find("`linkjam ", at + 1)) {
    const std::vector<std::string> words =
        split(prose.substr(at + 1, prose.find('`', at + 1) - at - 1), " \n");
    if (words.size() > 2 && std::ranges::none_of(words, is_placeholder)) {
      run(join(words, " "), "", scratch);
      ++commands;
    }
  }
  return commands;
}

// Returns the number of commands.
int follow(const std::string& page, const Scratch& scratch) {
  std::filesystem::copy(data_path("docs/examples"), scratch.path());
  std::filesystem::create_directory(scratch.path("scripts"));
  std::filesystem::create_symlink(linkjam_path(), scratch.path("scripts/run"));
  const std::string text = read_text(data_path(page));
  int commands = 0;
  std::size_t done = 0;
  for (std::size_t start = text.find("```"); start != std::string::npos; start = text.find("```", done)) {
    const std::size_t body = text.find('\n', start) + 1;
    const std::size_t end = text.find("```", body);
    commands += follow_prose(text.substr(done, start - done), scratch);
    commands +=
        follow_block(text.substr(start + 3, body - start - 4), text.substr(body, end - body), scratch);
    done = end + 3;
  }
  return commands + follow_prose(text.substr(done), scratch);
}

}  // namespace

TEST_CASE("the manual's commands run, and print what it shows", "[simgrid]") {
  int commands = 0;
  for (const std::string& page : pages()) {
    INFO(page);
    commands += follow(page, Scratch());
  }
  CHECK(commands >= 40);
}

TEST_CASE("the example in each command's help runs", "[simgrid]") {
  const Scratch scratch;
  follow("docs/your-cluster.md", scratch);  // it makes the files that they name
  for (const std::string& command : command_names()) {
    const std::string help = output_of(command + " --help");
    run(join(split(help.substr(help.find("Example:") + 8), " \n"), " "), "", scratch);
  }
}

TEST_CASE("the manual's links lead to files, and the README lists every page") {
  const std::string readme = read_text(data_path("README.md"));
  for (const std::string& page : pages()) {
    const std::string text = read_text(data_path(page));
    for (std::size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
      const std::string target = text.substr(at + 2, text.find_first_of("#)", at) - at - 2);
      INFO(page << ": " << target);
      CHECK((target.starts_with("https:") || std::filesystem::exists(beside(data_path(page), target))));
    }
    CHECK_THAT(readme + "(README.md)", Contains("(" + page + ")"));
  }
}

}  // namespace linkjam
