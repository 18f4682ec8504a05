#include "machine/mpi_model.hpp"

namespace linkjam {
namespace {

LocalityCosts read_costs(const Values& values, const std::string& prefix, const LocalityCosts& otherwise) {
  if (const std::string key = prefix + "by-size"; values.has(key)) {
    const auto ranges = values.get<SizeRanges>(key);
    for (const SizeRange& range : ranges) {
      if (!range.algorithm.empty()) {
        values.reject(key, "takes times and rates, and \"" + range.algorithm + "\" is neither");
      }
    }
    const double overhead = range_for(ranges, sizeof(double)).time / 2;
    return {overhead, std::max(ranges.back().time - 2 * overhead, 0.0), 0, ranges};
  }
  return {values.real_or(prefix + "overhead", otherwise.overhead),
          values.real_or(prefix + "handshake", otherwise.handshake),
          values.real_or(prefix + "eager-rate", otherwise.eager_rate)};
}

}  // namespace

const ParameterList& mpi_parameters() {
  static const ParameterList parameters = {
      {"mpi.eager-limit", Kind::bytes, "0",
       "messages up to this size leave without waiting for the receiver"},
      {"mpi.within-node.overhead", Kind::time, "0", "software time for a message, at each end"},
      {"mpi.within-node.handshake", Kind::time, "0", "further delay of a message above the eager limit"},
      {"mpi.within-node.eager-rate", Kind::rate, "",
       "the copy of an eager message through a buffer, at each end"},
      {"mpi.between-nodes.overhead", Kind::time, "", "if it differs from that within a node"},
      {"mpi.between-nodes.handshake", Kind::time, "", "if it differs from that within a node"},
      {"mpi.between-nodes.eager-rate", Kind::rate, "", "if it differs from that within a node"},
      {"mpi.within-node.by-size", Kind::size_ranges, "",
       "a message's whole software time, in place of overhead, handshake and eager-rate; calibrate writes "
       "it"},
      {"mpi.between-nodes.by-size", Kind::size_ranges, "",
       "as in \"from 0 B: 1 us; from 16 KiB: 3 us + 20 GB/s\""},
      {"mpi.path-trips", Kind::number, "1",
       "times that a message pays its path's latency, as with shared memory"},
      {"mpi.direct-overhead", Kind::time, "0",
       "software time at each end, in a collective listed in mpi.direct"},
      {"mpi.direct-between-nodes", Kind::flag, "true",
       "false: such a collective uses ordinary messages between nodes"},
  };
  return parameters;
}

MpiModel read_mpi_model(const Values& values) {
  const LocalityCosts within_node = read_costs(values, "mpi.within-node.", {});
  MpiModel model{static_cast<Bytes>(values.real("mpi.eager-limit")),
                 within_node,
                 read_costs(values, "mpi.between-nodes.", within_node),
                 values.real("mpi.direct-overhead"),
                 values.real("mpi.path-trips"),
                 values.flag("mpi.direct-between-nodes")};
  if (model.eager_limit > mebibyte) {  // SMPI really copies each eager message
    values.reject("mpi.eager-limit", "must be at most 1 MiB");
  }
  if (model.path_trips < 1) {
    values.reject("mpi.path-trips", "must be at least 1");
  }
  return model;
}

}  // namespace linkjam
