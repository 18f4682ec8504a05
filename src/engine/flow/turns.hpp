#pragma once

#include "engine/flow/stream.hpp"

namespace linkjam {

// A sender or a link. Where a cable has several channels in use, there is a stage for its wire and one for
// the buffer of each channel.
struct Stage {
  static constexpr std::uint32_t whole = ~0U;

  double capacity = 0;
  LinkId link = from_sender;
  std::uint32_t channel = whole;
};

// All that goes from one stage to another, and takes its turn there as one.
struct Turn {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  bool joins_port = false;  // it comes from another channel of the same cable as the turn before it
  double weight = 0;
  double flow = 0;
  double growth = 1;  // the solver's: what it would carry if its own link let it, as a multiple of its flow

  [[nodiscard]] double offer() const { return flow * growth; }
};

// The stages that the streams use, and the turns between them. Stage i is the sender of stream i, and the
// links follow. Where they form no cycle, each comes after all that feed it.
class Turns {
 public:
  explicit Turns(const Pipes& pipes) : pipes_(pipes) {}

  void connect(std::span<Stream* const> streams);

  // Sums the turns' flows and the stages' loads. There is a rate for each sender.
  void add_up(std::span<const double> rates);

  // For each sender, the least of capacity / load over its links.
  [[nodiscard]] std::vector<double> headroom() const;

  [[nodiscard]] std::span<Turn> into(std::uint32_t stage) {
    return {turns.data() + first_into_[stage], turns.data() + first_into_[stage + 1]};
  }
  [[nodiscard]] bool has_channels() const { return has_channels_; }
  [[nodiscard]] std::uint32_t senders() const { return senders_; }
  [[nodiscard]] std::uint32_t end() const { return static_cast<std::uint32_t>(stages.size()); }

  std::vector<Stage> stages;
  std::vector<double> loads;  // by stage
  std::vector<Turn> turns;

 private:
  // A pass of one stream, between stages.
  struct Part {
    std::uint32_t sender;
    std::uint32_t from;
    std::uint32_t to;
    std::uint32_t turn;
    double share;
  };
  // The same, by output and without what add_up() does not read: its speed is that of the memory.
  struct Term {
    std::uint32_t sender;
    std::uint32_t turn;
    double share;
  };

  std::uint32_t stage_for(LinkId link, std::uint32_t channel);
  void list_parts(std::span<Stream* const> streams);
  void put_in_order();
  void merge_parts(std::span<Stream* const> streams);
  void merge_parts_into(std::uint32_t to, std::span<std::uint32_t> parts, std::span<Stream* const> streams);

  const Pipes& pipes_;
  std::uint32_t senders_ = 0;
  bool has_channels_ = false;
  // The whole link's and then each channel's, by LinkId. An entry is stale unless that stage agrees.
  std::vector<std::vector<std::uint32_t>> stage_of_;
  std::vector<Part> parts_;
  std::vector<Term> terms_;
  std::vector<std::uint32_t> first_into_;
  std::vector<std::uint32_t> latest_part_;  // from each stage
};

}  // namespace linkjam
