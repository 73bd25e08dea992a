#pragma once

#include <QGuiApplication>
#include <array>
#include <optional>

namespace understudy {

/// While it lives a command can draw pictures and words, which Qt does only in an application, with no
/// display.
class NoDisplay {
public:
    NoDisplay() {
        // Qt would remark that no desktop is running, which is just as expected.
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
        application_.emplace(count_, arguments_.data());
        qInstallMessageHandler(usual);
    }

private:
    std::array<QByteArray, 3> words_{"understudy", "-platform", "offscreen"};
    std::array<char*, 4> arguments_{words_[0].data(), words_[1].data(), words_[2].data(), nullptr};
    int count_ = 3;
    std::optional<QGuiApplication> application_;
};

} // namespace understudy
