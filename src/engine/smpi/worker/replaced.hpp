#pragma once

#include <dlfcn.h>

#include <string>

// The functions that the worker replaces for every caller, by defining them under their linker names.
#define REQUEST_START "_ZN7simgrid4smpi7Request5startEv"
#define MUTEX_LOCK "_ZN7simgrid3s4u5Mutex4lockEv"
#define COUNT_SENT "_ZN7simgrid4smpi4Comm29increment_sent_messages_countEiii"
#define COUNT_RECEIVED "_ZN7simgrid4smpi4Comm33increment_received_messages_countEiii"
#define COMM_CONSTRUCTOR "_ZN7simgrid4smpi4CommC1EPNS0_5GroupESt10shared_ptrINS0_4TopoEEbi"
#define ABORT_RANKS "PMPI_Abort"
#define LOG_EVENT "_xbt_log_event_log"
#define EXIT_PROCESS "exit"

namespace linkjam {

// The definition that the worker's own hides.
template <typename Function>
Function* original(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

// Says which replacements the loaded SimGrid would bypass. Empty if it calls them all.
std::string bypassed_replacements();

}  // namespace linkjam
