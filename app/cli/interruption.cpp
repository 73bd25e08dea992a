#include "app/cli/interruption.h"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace understudy {
namespace {

std::atomic<bool> interrupted = false;

void noteInterruption(int number) {
    interrupted = true;
    std::signal(number, SIG_DFL);
}

} // namespace

void catchInterruption() {
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, noteInterruption);
}

bool isInterrupted() { return interrupted; }

} // namespace understudy
