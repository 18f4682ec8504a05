#include "engine/packet/events.hpp"

#include <bit>
#include <utility>

namespace linkjam::packet {

void Events::open_next_bucket() {
  if (in_wheel_ == 0) {
    opened_ = bucket_of(now_);
    return;
  }
  const auto used_from = [&](std::uint64_t bucket) {
    return is_used_[bucket % buckets / 64] >> (bucket % 64);
  };
  for (++opened_; used_from(opened_) == 0;) {
    opened_ += 64 - opened_ % 64;
  }
  opened_ += std::countr_zero(used_from(opened_));

  const std::size_t slot = opened_ % buckets;
  is_used_[slot / 64] &= ~(1ULL << (slot % 64));
  bool is_sorted = true;  // as it is when all are of one instant
  for (std::uint32_t place = std::exchange(firsts_[slot], 0); place != 0; --in_wheel_) {
    Event& event = listed_[place];
    is_sorted = is_sorted && (open_.empty() || open_.back().time >= event.time);
    open_.push_back(event);
    place = std::exchange(event.next, std::exchange(spare_, place));
  }
  if (!is_sorted) {
    std::sort(open_.begin(), open_.end());
  }
}

}  // namespace linkjam::packet
