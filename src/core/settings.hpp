#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/value.hpp"

namespace linkjam {

enum class Origin { given, published, assumed, fitted };

std::string_view name_of(Origin origin);

// One value of a machine. Only `value` can change a result; the rest is for telling people about it.
struct Setting {
  Value value;
  std::string written;
  Origin origin = Origin::given;
  std::string note;  // the source, the reason, or what was fitted
  Location where;
  std::string inherited_from;
  std::string fault;       // why it could not be read, which matters only if no later layer replaces it
  bool is_pinned = false;  // a change has set it, and not a file; see machine/layers.hpp
};

// By dotted key, such as "fabric.bandwidth".
using Settings = std::map<std::string, Setting, std::less<>>;

// A key, declared once with its help. A "*" in the name stands for one word of the user's choice.
struct Parameter {
  std::string_view name;
  Kind kind;
  std::string_view fallback;  // empty: there is no default
  std::string_view help;
};

using ParameterList = std::vector<Parameter>;

// Null if no parameter has this key.
const Parameter* find_parameter(const ParameterList& parameters, std::string_view key);

// Settings, with their defaults. Every error names the place where the value was written.
class Values {
 public:
  // `whole` is where to point when a value is missing.
  Values(const Settings& settings, ParameterList parameters, Location whole);

  // Refuses unknown keys, and values that could not be read.
  void check() const;

  [[nodiscard]] bool has(std::string_view key) const;
  [[nodiscard]] bool has_default(std::string_view key) const { return !parameter(key).fallback.empty(); }
  template <typename Type>
  [[nodiscard]] Type get(std::string_view key) const {
    return std::get<Type>(value(key));
  }
  [[nodiscard]] double real(std::string_view key) const { return number_in(value(key)); }
  [[nodiscard]] double real_or(std::string_view key, double otherwise) const;
  [[nodiscard]] std::uint32_t count(std::string_view key) const;
  [[nodiscard]] bool flag(std::string_view key) const { return get<bool>(key); }
  [[nodiscard]] std::string text(std::string_view key) const { return get<std::string>(key); }

  // The different words that follow `prefix` in the keys given.
  [[nodiscard]] Words words_after(std::string_view prefix) const;

  // For messages.
  [[nodiscard]] std::string written(std::string_view key) const;
  [[nodiscard]] Location where(std::string_view key) const;
  [[noreturn]] void reject(std::string_view key, const std::string& why) const;

 private:
  [[nodiscard]] const Parameter& parameter(std::string_view key) const;
  [[nodiscard]] Value value(std::string_view key) const;

  const Settings& settings_;
  ParameterList parameters_;
  Location whole_;
};

}  // namespace linkjam
