#include "app/cli/progress_line.h"

#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace understudy {

ProgressLine::ProgressLine() : onTerminal_(isatty(fileno(stderr)) != 0) {}

void ProgressLine::show(const std::string& label, double share) {
    constexpr std::size_t barWidth = 20;
    std::string bar(static_cast<std::size_t>(share * barWidth), '#');
    bar.resize(barWidth, '.');
    replaceWith("[" + bar + "] " + label);
}

void ProgressLine::clear() {
    if (width_ > 0)
        replaceWith({});
}

void ProgressLine::replaceWith(const std::string& text) {
    if (!onTerminal_)
        return;
    std::string padded = text;
    padded.resize(std::max(width_, text.size()), ' ');
    std::cerr << '\r' + padded + '\r' << std::flush;
    width_ = text.size();
}

} // namespace understudy
