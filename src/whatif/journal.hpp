#pragma once

#include <set>

#include "linkjam/results.hpp"

namespace linkjam {

// What became of one point of a sweep.
struct PointResult {
  Results results;
  std::string failure;  // empty if there was none
  bool is_of_another_build = false;
};

// The finished points of a sweep: one TOML file each, which appears whole or not at all. A file is named by
// all the inputs of its result, so a changed sweep or machine never takes a stale one. Safe to share between
// threads, processes and hosts.
class Journal {
 public:
  // With an empty folder, it keeps nothing.
  explicit Journal(std::string folder) : folder_(std::move(folder)) {}

  // Empty if the point is missing or damaged. Throws InputError for one from a newer linkjam.
  [[nodiscard]] std::optional<PointResult> find(const std::string& key) const;
  void store(const std::string& key, const PointResult& result) const;
  // Removes these points, and the folder if that leaves it empty.
  void discard(const std::set<std::string>& keys) const;

 private:
  std::string folder_;
};

}  // namespace linkjam
