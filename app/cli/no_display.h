#pragma once

#include <QGuiApplication>
#include <array>

namespace understudy {

/// While it lives a command can draw pictures and words, which Qt does only in an application, with no
/// display.
class NoDisplay {
    std::array<QByteArray, 3> words_{"understudy", "-platform", "offscreen"};
    std::array<char*, 4> arguments_{words_[0].data(), words_[1].data(), words_[2].data(), nullptr};
    int count_ = 3;
    QGuiApplication application_{count_, arguments_.data()};
};

} // namespace understudy
