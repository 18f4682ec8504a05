#include "engine/smpi/worker/replaced.hpp"

#include <link.h>
#include <boost/core/demangle.hpp>

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

#include "core/format.hpp"
#include "core/text.hpp"

namespace linkjam {
namespace {

template <typename Entry>
const Entry* table_of(const link_map& library, int tag) {
  const auto* entry = library.l_ld;
  while (entry->d_tag != DT_NULL && entry->d_tag != tag) {
    ++entry;
  }
  return std::bit_cast<const Entry*>(entry->d_un.d_ptr);
}

// A library reaches a replacement only through a slot that the loader fills by name. With -Bsymbolic, or
// under another name, there is no such slot, or it holds the library's own function.
bool calls_replacement(const link_map& library, const char* name) {
  const auto is_redirected = [&](const ElfW(Rela) & slot) {
    const auto& symbol = table_of<ElfW(Sym)>(library, DT_SYMTAB)[ELF64_R_SYM(slot.r_info)];
    return std::strcmp(table_of<char>(library, DT_STRTAB) + symbol.st_name, name) == 0 &&
           *std::bit_cast<void**>(library.l_addr + slot.r_offset) != original<void>(name);
  };
  const auto is_in = [&](int table, int size) {
    const auto bytes = std::bit_cast<std::size_t>(table_of<void>(library, size));
    return std::ranges::any_of(std::span(table_of<ElfW(Rela)>(library, table), bytes / sizeof(ElfW(Rela))),
                               is_redirected);
  };
  return is_in(DT_JMPREL, DT_PLTRELSZ) || is_in(DT_RELA, DT_RELASZ);
}

}  // namespace

std::string bypassed_replacements() {
  Dl_info file{};
  link_map* simgrid = nullptr;
  dladdr1(original<void>("SMPI_init"), &file, reinterpret_cast<void**>(&simgrid), RTLD_DL_LINKMAP);
  std::vector<std::string> bypassed;
  for (const char* name : {REQUEST_START, MUTEX_LOCK, COUNT_SENT, COUNT_RECEIVED, COMM_CONSTRUCTOR,
                           ABORT_RANKS, LOG_EVENT, EXIT_PROCESS}) {
    if (!calls_replacement(*simgrid, name)) {
      bypassed.push_back(boost::core::demangle(name));
    }
  }
  return bypassed.empty()
             ? ""
             : fmt::format(
                   "{} does not call linkjam's replacement of {}, so a program would be timed wrongly; "
                   "use SimGrid 3.32 or 4, linked without -Bsymbolic",
                   file.dli_fname, join(bypassed, " or "));
}

}  // namespace linkjam
