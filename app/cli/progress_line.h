#pragma once

#include <string>

namespace understudy {

/// A line on standard error that is written over and over. Unless that is a terminal, it writes nothing.
class ProgressLine {
public:
    ProgressLine();

    /// `share` is from 0 to 1.
    void show(const std::string& label, double share);
    void clear();

private:
    void replaceWith(const std::string& text);

    bool onTerminal_;
    std::size_t width_ = 0;
};

} // namespace understudy
