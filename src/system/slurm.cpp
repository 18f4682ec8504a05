#include "system/slurm.hpp"

#include <algorithm>
#include <filesystem>

#include "core/format.hpp"
#include "core/text.hpp"
#include "system/process.hpp"
#include "system/shell_word.hpp"

namespace linkjam {

// No user's text goes into the #SBATCH lines, and sbatch reads none after the first command.
std::string job_array_script(const std::vector<std::string>& command, std::size_t tasks) {
  std::vector<std::string> words(command.size());
  std::ranges::transform(command, words.begin(), shell_word);
  return fmt::format(
      "#!/bin/sh\n#SBATCH --job-name=linkjam-sweep\n#SBATCH --array=1-{0}\n#SBATCH --ntasks=1\nset -eu\ncd "
      "{1}\n"
      "exec {2} \\\n  --jobs=\"${{SLURM_CPUS_PER_TASK:-1}}\" --task=\"$SLURM_ARRAY_TASK_ID/{0}\"\n",
      tasks, shell_word(std::filesystem::current_path()), join(words, " "));
}

std::string run_job_array(const std::string& script, const std::vector<std::string>& options) {
  const std::filesystem::path path = std::filesystem::absolute(script);
  std::vector<std::string> command = {"sbatch", "--wait", "--parsable",
                                      "--chdir=" + path.parent_path().string()};
  command.insert(command.end(), options.begin(), options.end());
  command.push_back(path);
  const Finished sbatch = run_process(command);
  if (trim(sbatch.out).empty()) {  // it prints the number of the job
    throw SimulationError("Slurm did not take the job: " + std::string(trim(sbatch.err)));
  }
  return std::string(trim(sbatch.err));
}

}  // namespace linkjam
